#pragma once

#include "engine/ruleset.hpp"
#include "search/stack.hpp"

#include <span>

namespace kickwell {

/// What counting cells can say of whether some pieces might empty a stack by clearing an exact
/// number of rows.
class FillRules {
public:
    FillRules(const Ruleset& rules, const Stack& start, std::span<const PieceId> pieces);

    /// The most cells that the pieces can fill.
    [[nodiscard]] int supply() const { return supply_; }

    /// How many they must.
    [[nodiscard]] static int demand(const Stack& stack, int rows);

    /// Whether some of the pieces might add up to this many cells.
    [[nodiscard]] bool mightCover(int cells) const { return cells % commonSize_ == 0; }

    /// No piece may reach above this height.
    [[nodiscard]] int ceiling(int rows) const { return mayHaveGaps_ ? limits::maxRows : rows; }

    /// False if the stack has begun more rows than that, or walls off a part of them that no number
    /// of pieces adds up to.
    [[nodiscard]] bool mightEmpty(const Stack& stack, int rows) const;

private:
    [[nodiscard]] bool isSplitBadly(const Stack& stack) const;

    int supply_ = 0;
    int commonSize_ = 0; ///< Divides the number of cells of every shape.
    bool wallsHold_ = true;
    bool mayHaveGaps_; ///< Empty rows within the stack, which need not be cleared.
};

} // namespace kickwell
