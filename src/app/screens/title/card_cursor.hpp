#pragma once

#include "app/input/command.hpp"
#include "app/screens/title/card.hpp"

#include <span>

namespace kickwell::app {

/// What is selected on a page of cards.
struct CardCursor {
    std::size_t group = 0;
    std::size_t card = 0;
    bool isOnGroups = false; ///< In the list of their names, and not in the grid.

    /// Where a command leads, in a grid of so many columns. There must be a group.
    [[nodiscard]] CardCursor after(Command command, std::span<const CardGroup> groups,
                                   std::size_t columns) const;

    bool operator==(const CardCursor&) const = default;
};

/// The first of `shown` things among which `wanted` is, moved from `first` as little as can be.
[[nodiscard]] std::size_t scrolledTo(std::size_t first, std::size_t wanted, std::size_t shown);

} // namespace kickwell::app
