#include "app/screens/results/confetti.hpp"

#include "app/render/blocks.hpp"
#include "app/render/easing.hpp"
#include "app/render/effect_style.hpp"

#include <cmath>

namespace kickwell::app {

void drawConfetti(Canvas& canvas, const Ruleset& rules, Time start) {
    constexpr Seconds lifetime{3.6F};
    constexpr float drag = 2.6F;
    const EffectStyle& effects = *canvas.theme().effects;
    const auto count = static_cast<int>(170 * canvas.look().motion() * effects.particles);
    const float progress = count > 0 ? canvas.progress(start, lifetime) : 1;
    if (progress <= 0 || progress >= 1) return;
    const Rect bounds = canvas.bounds();
    for (int index = 0; index < count; ++index) {
        const auto chance = [index](std::uint32_t which) { return scatter(which + 1, index); };
        const float time = progress * lifetime.count() - 0.35F * chance(0);
        if (time <= 0) continue;
        const float way = index % 2 == 0 ? 1 : -1;
        const float flown = 1 - std::exp(-drag * time);
        const float sway = std::sin(time * (3 + 3 * chance(1)) + 6 * chance(2)) * 14 * flown;
        const Vec at{bounds.center().x - way * bounds.width * (0.5F - 0.55F * chance(3) * flown) +
                         sway,
                     bounds.height * (1 - (0.45F + 0.75F * std::sqrt(chance(4))) * flown +
                                      (0.1F + 0.09F * chance(5)) * time)};
        const auto piece =
            static_cast<PieceId>(static_cast<std::size_t>(index) % rules.pieces.size());
        const Color color = faded(colorOf(canvas, rules, Block{piece}), (1 - progress) * 4);
        const float side = 6 + 5 * chance(6);
        if (effects.manner == Manner::Pixel)
            canvas.fill({at.x, at.y, side * 0.8F, side * 0.8F}, color);
        else
            canvas.rotatedFill(
                at, {side, side * (0.25F + 0.75F * std::abs(std::cos(time * (4 + 5 * chance(7)))))},
                time * (chance(8) - 0.5F) * 9, color);
    }
}

} // namespace kickwell::app
