#pragma once

#include "search/bot/surface.hpp"

#include <array>
#include <optional>
#include <vector>

namespace kickwell::bot {

/// Tells from the undersides of a ruleset's pieces which of them an outline can take without a
/// hole.
class Footprints {
public:
    struct Fit {
        int nowhere = 0; ///< Pieces that have no such place,
        int once = 0;    ///< and only one.
    };

    explicit Footprints(const Ruleset& rules);

    /// Pieces may only stand on the columns whose bits are set.
    [[nodiscard]] Fit fitOn(const Surface& surface, Surface::Row columns) const;

private:
    static constexpr int steepest = 4;

    /// The steps from each column to the next, counted from `-steepest`.
    struct Footprint {
        std::array<std::uint8_t, limits::maxShapeSize> steps{};
        int count = 0;

        friend bool operator==(const Footprint&, const Footprint&) = default;
    };

    [[nodiscard]] static std::optional<Footprint> footprintOf(const Shape& shape);

    std::vector<std::vector<Footprint>> pieces_; ///< Without those that fit anywhere.
};

} // namespace kickwell::bot
