#include "search/bot/footprints.hpp"

#include <algorithm>
#include <cstdlib>

namespace kickwell::bot {

Footprints::Footprints(const Ruleset& rules) {
    for (const PieceType& type : rules.pieces) {
        std::vector<Footprint> prints;
        for (const Shape& shape : type.states)
            if (const auto print = footprintOf(shape);
                print && std::ranges::count(prints, *print) == 0)
                prints.push_back(*print);
        if (!prints.empty() && std::ranges::count(prints, 0, &Footprint::count) == 0)
            pieces_.push_back(std::move(prints));
    }
}

std::optional<Footprints::Footprint> Footprints::footprintOf(const Shape& shape) {
    const auto bottomOf = [&shape](int x) {
        int y = 0;
        while (y < shape.size.y && ((shape.rows[y] >> x) & 1) == 0) ++y;
        return y;
    };
    Footprint print;
    for (int x = 1; x < shape.size.x; ++x) {
        const int step = bottomOf(x) - bottomOf(x - 1);
        if (bottomOf(x) == shape.size.y || std::abs(step) > steepest) return std::nullopt;
        print.steps[print.count++] = static_cast<std::uint8_t>(step + steepest);
    }
    return print;
}

Footprints::Fit Footprints::fitOn(const Surface& surface, Surface::Row columns) const {
    // Where each step begins. The last entry takes those that are too steep.
    std::array<Surface::Row, 2 * steepest + 2> starts{};
    for (int x = 0; x + 1 < surface.width; ++x) {
        const int step = surface.heights[x + 1] - surface.heights[x] + steepest;
        starts[std::min(static_cast<std::size_t>(step), starts.size() - 1)] |= Surface::Row{1} << x;
    }
    for (Surface::Row& row : starts) row &= columns & (columns >> 1U);

    Fit fit;
    for (const std::vector<Footprint>& prints : pieces_) {
        Surface::Row places = 0;
        for (const Footprint& print : prints) {
            Surface::Row here = starts[print.steps[0]];
            for (int x = 1; x < print.count; ++x) here &= starts[print.steps[x]] >> x;
            places |= here;
        }
        fit.nowhere += places == 0 ? 1 : 0;
        fit.once += places != 0 && (places & (places - 1)) == 0 ? 1 : 0;
    }
    return fit;
}

} // namespace kickwell::bot
