#include "app/render/backdrop.hpp"

#include "engine/random.hpp"

#include <cmath>
#include <utility>

namespace kickwell::app {
namespace {

constexpr Seconds backdropChange{1.4F};

/// One row of the skyline: the size of its blocks, and its heights in blocks.
struct Ridge {
    float block;
    int lowest;
    int variety;
    float strength;
};
constexpr std::array<Ridge, 2> ridges{{{44, 2, 4, 0.07F}, {66, 0, 3, 0.13F}}};

/// `column` counts outwards from the middle, where the skyline is lowest: a valley for the board.
float ridgeHeight(const Ridge& ridge, int stage, int column) {
    Random random{static_cast<std::uint64_t>(stage) * 1000 +
                      static_cast<std::uint64_t>(ridge.block),
                  static_cast<std::uint64_t>(column)};
    const int slope = std::abs(column) * ridge.variety / 11;
    return ridge.block * static_cast<float>(ridge.lowest + slope + random.below(ridge.variety - 1));
}

} // namespace

void Backdrop::draw(Canvas& canvas, int stage) {
    if (stage != stage_) {
        previousStage_ = std::exchange(stage_, stage);
        changedAt_ = canvas.now();
    }
    const std::vector<Color>& tints = canvas.theme().backdrop;
    const auto tintOf = [&](int which) {
        return tints[static_cast<std::size_t>(which) % tints.size()];
    };
    const Color tint =
        mixed(tintOf(previousStage_), tintOf(stage_), canvas.progress(changedAt_, backdropChange));
    const float change = canvas.motion(changedAt_, backdropChange);
    const Color sky = laidOver(tint, canvas.colors().background, 0.06F);
    canvas.clear(sky);

    const Rect bounds = canvas.bounds();
    for (const Ridge& ridge : ridges) {
        const Color color = laidOver(tint, sky, ridge.strength);
        const auto reach = static_cast<int>(std::ceil(bounds.width / 2 / ridge.block));
        for (int column = -reach; column < reach; ++column) {
            const float height = std::lerp(ridgeHeight(ridge, previousStage_, column),
                                           ridgeHeight(ridge, stage_, column), change);
            canvas.fill({bounds.center().x + static_cast<float>(column) * ridge.block,
                         bounds.bottom() - height, ridge.block, height},
                        color);
        }
    }
    canvas.nextLayer();
}

} // namespace kickwell::app
