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

    /// Whether this is the page's stack, on which its piece belongs.
    [[nodiscard]] bool shows(std::size_t page, const Bitboard& stack) const;

    /// The page that follows the fumen's next piece, if playing that piece leaves this stack.
    [[nodiscard]] std::optional<std::size_t> pageAfterPlaying(const Bitboard& stack) const;

    /// Whether a game that has come to this stack cannot go on as that page does, because the page
    /// draws another stack or sets a new quiz.
    [[nodiscard]] bool startsAnew(std::size_t page, const Bitboard& stack) const;

    /// Opens the nearest page that shows this stack, if any does.
    void turnTo(const Bitboard& stack);
};

} // namespace kickwell::app
