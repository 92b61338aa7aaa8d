#pragma once

#include "app/render/theme_fields.hpp"

namespace kickwell::app {

/// What effects are made of.
enum class Manner : std::uint8_t { Light, Ink, Pixel };

/// A theme's "effects". How clears, drops and kicks look.
struct EffectStyle {
    Manner manner = Manner::Light;
    float spring = 4; ///< How far a hard drop pushes the well.
    float twist = 1;  ///< The degrees by which a spin turns it.
    float particles = 1;
    int fireworks = 9;
    Color wipe;
    std::optional<Color> quad; ///< These two are the piece's own unless they are given.
    std::optional<Color> spin;
    Color kick;
    Color perfectClear;
    Color levelUp;
    Color stone;
    std::vector<Color> chain;

    /// For a chain with so many back-to-back clears, from 0.
    [[nodiscard]] Color chainColor(int length) const;
};

/// The field may be absent. `theme` has all but its sections.
[[nodiscard]] EffectStyle readEffectStyle(const json::Field& field, const Theme& theme);

} // namespace kickwell::app
