#include "app/screens/title/card_cursor.hpp"

#include "app/ui/menu.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

CardCursor movedAmongGroups(const CardCursor& from, Command command, std::size_t groups) {
    if (command == Command::MenuUp || command == Command::MenuDown)
        return {cycled(from.group, command == Command::MenuUp ? -1 : 1, groups), 0, true};
    if (command == Command::MenuRight || command == Command::Confirm)
        return {from.group, from.card};
    return from;
}

/// Up and down go on into the next group, so that a wheel reaches every row.
CardCursor movedAmongCards(const CardCursor& from, Command command,
                           std::span<const CardGroup> groups, std::size_t columns) {
    const std::size_t count = groups[from.group].cards.size();
    const std::size_t column = from.card % columns;
    const auto lastRowOf = [&](std::size_t group) {
        return (groups[group].cards.size() - 1) / columns;
    };
    const std::size_t before = cycled(from.group, -1, groups.size());
    switch (command) {
    case Command::MenuLeft:
        if (column == 0 && groups.size() > 1) return {from.group, from.card, true};
        return {from.group, cycled(from.card, -1, count)};
    case Command::MenuRight: return {from.group, cycled(from.card, 1, count)};
    case Command::MenuUp:
        if (from.card >= columns) return {from.group, from.card - columns};
        return {before, lastRowOf(before) * columns + column};
    case Command::MenuDown:
        if (from.card / columns < lastRowOf(from.group)) return {from.group, from.card + columns};
        return {cycled(from.group, 1, groups.size()), column};
    default: return from;
    }
}

} // namespace

CardCursor CardCursor::after(Command command, std::span<const CardGroup> groups,
                             std::size_t columns) const {
    CardCursor next = isOnGroups ? movedAmongGroups(*this, command, groups.size())
                                 : movedAmongCards(*this, command, groups, columns);
    next.card = std::min(next.card, groups[next.group].cards.size() - 1);
    return next;
}

std::size_t scrolledTo(std::size_t first, std::size_t wanted, std::size_t shown) {
    return std::clamp(first, wanted - std::min(wanted, shown - 1), wanted);
}

} // namespace kickwell::app
