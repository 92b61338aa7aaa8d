#pragma once

#include "fumen/position.hpp"

namespace kickwell::app {

/// The pages of a pasted fumen, one of which is open.
struct FumenBook {
    std::vector<fumen::Page> pages;
    std::size_t open = 0;

    /// Without a quiz, the pieces of this page and the next ones make the queue, so that the fumen
    /// can be played along. Throws `fumen::Error`.
    [[nodiscard]] Position positionAt(const Ruleset& rules, std::size_t page) const;

    /// The open page's comment, fit for the screen. A quiz is left out, as the queue shows it.
    [[nodiscard]] std::string comment() const;

    /// Of the open page's piece, if it has one.
    [[nodiscard]] std::vector<Point> pieceCells() const;
};

} // namespace kickwell::app
