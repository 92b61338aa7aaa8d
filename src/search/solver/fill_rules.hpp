#pragma once

#include "engine/ruleset.hpp"
#include "search/stack.hpp"

#include <span>

namespace kickwell {

/// What counting cells can say of whether some pieces might fill the lowest rows of a stack.
class FillRules {
public:
    FillRules(const Ruleset& rules, std::span<const PieceId> pieces);

    /// The most cells that the pieces can fill.
    [[nodiscard]] int supply() const { return supply_; }

    [[nodiscard]] static int emptyCells(const Stack& stack, int rows);

    /// Whether some of the pieces might add up to this many cells.
    [[nodiscard]] bool mightCover(int cells) const { return cells % commonSize_ == 0; }

    /// Whether the stack walls off a part of those rows that no number of pieces adds up to.
    [[nodiscard]] bool isSplitBadly(const Stack& stack, int rows) const;

private:
    int supply_ = 0;
    int commonSize_ = 0; ///< Divides the number of cells of every shape.
    bool wallsHold_ = true;
};

} // namespace kickwell
