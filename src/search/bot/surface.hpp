#pragma once

#include "search/stack.hpp"

#include <array>

namespace kickwell::bot {

/// The outline of a stack and the holes below it, measured in one pass from the top.
struct Surface {
    using Row = Stack::Row;

    /// Only the entries that the stack's size calls for are meaningful afterwards.
    void measure(const Stack& stack);

    /// Whether a piece there would clear nothing, and either hang over two columns or shut a cell
    /// in. Covering the lowest column does not count, since a spin may open it again.
    [[nodiscard]] bool isRuinedBy(const Shape& shape, Point at) const;

    int width = 0;
    int height = 0;
    std::array<Row, limits::maxRows + limits::maxShapeSize + 1>
        rows{}; ///< Empty just above it too.
    std::array<int, limits::maxWidth> heights{};

    int cavities = 0;  ///< Covered cells that are walled in.
    int overhangs = 0; ///< Covered cells that a piece could slide into.
    int holedRows = 0;
    int cover = 0; ///< Cells above the highest hole of each column, up to a few each.
    int roofs = 0; ///< Holes that lie just under a filled cell.
    int highestHole = -1;
    int lowestOverhang = 0;
    int highestOverhang = -1;
};

} // namespace kickwell::bot
