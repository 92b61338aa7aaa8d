#include "app/render/ceremony.hpp"

#include "app/render/clear_effects.hpp"
#include "app/render/easing.hpp"
#include "app/render/hud_style.hpp"

#include <fmt/format.h>

#include <cmath>

namespace kickwell::app {
namespace {

constexpr Seconds levelBandTime{0.8F};
constexpr Seconds levelNumberTime{1.4F};
constexpr Seconds spikeTime{1.6F};
constexpr int smallestSpike = 4;
constexpr int fiercestSpike = 14;
constexpr Seconds endingTime{1.45F};
constexpr float petrifyingSeconds = 0.45F;
constexpr float crumblingSeconds = 0.5F;
constexpr float traceOpacity = 0.2F;
constexpr int mostDebris = 240;

/// How far up the stack a cell is, from 0 to 1.
float heightInStack(Point cell, int stackHeight) {
    return static_cast<float>(cell.y) / static_cast<float>(stackHeight);
}

/// The seconds after which a cell leaves the stack.
float breakingTime(Point cell, int stackHeight, Ending ending) {
    const float height = heightInStack(cell, stackHeight);
    if (ending == Ending::Won) return 0.12F + 0.12F * height;
    return petrifyingSeconds + 0.1F + 0.28F * (1 - height) + 0.12F * scatter(cell.x, cell.y);
}

template <typename Draw>
void forEachBlockShown(const BoardLayout& layout, const Board& board, const Draw& draw) {
    for (int y = 0; y < layout.rowsShown; ++y)
        for (int x = 0; x < layout.columns; ++x)
            if (const std::optional<Block> block = board.at({x, y})) draw(Point{x, y}, *block);
}

void drawRubble(const EffectPen& pen, Point cell, float age) {
    const float left = 1 - age / crumblingSeconds;
    if (left <= 0) return;
    const auto chance = [cell](int use) { return scatter(cell.x, cell.y * 4 + use + 200); };
    const Vec at = pen.layout().rectOf(cell).center() +
                   Vec{(chance(0) - 0.5F) * 2 * age, 22 * age * age} * pen.cell();
    const float side = pen.cell() * (0.35F + 0.55F * left);
    const float angle = pen.style().manner == Manner::Pixel ? 0 : (chance(1) - 0.5F) * 7 * age;
    const Color color = mixed(pen.style().stone, {0, 0, 0}, 0.1F + 0.25F * chance(2));
    if (at.y < pen.layout().well.bottom() - side / 2 + pen.cell() / 4)
        pen.canvas().rotatedFill(at, {side, side}, angle, faded(color, left * 3));
}

void drawBurstShard(const EffectPen& pen, Point cell, float age, Color color) {
    const float left = 1 - age / 1.1F;
    if (left <= 0) return;
    const auto chance = [cell](int use) { return scatter(cell.x, cell.y * 4 + use + 200); };
    const Vec start = pen.layout().rectOf(cell).center();
    const float across = (start.x - pen.layout().well.center().x) / pen.layout().well.width;
    const Vec speed{across * 50 + (chance(0) - 0.5F) * 24, -14 - 44 * chance(1)};
    pen.shard(start + thrown(speed, age) * pen.cell(),
              pen.cell() * (0.3F + 0.5F * left * chance(3)), 6 * chance(2) + age * 9,
              faded(color, left * 3));
}

} // namespace

void drawLevelUp(const EffectPen& pen, const LevelUp& levelUp) {
    Canvas& canvas = pen.canvas();
    const Rect& well = pen.layout().well;
    const Color color = pen.style().levelUp;
    if (const float time = canvas.progress(levelUp.start, levelBandTime);
        time < 1 && pen.mayMove()) {
        const Vec edge{well.center().x, well.bottom() - well.height * time * (2 - time)};
        const float left = std::min(1.F, (1 - time) * 3);
        const float depth = std::min(pen.cell() * 4, well.bottom() - edge.y);
        // Too soon after a flash, it lies only behind the blocks, and is too dim to be another.
        if (pen.mayFlash() && levelUp.hasBand && (levelUp.isBright || pen.isBehind()))
            pen.bar(edge, edge + Vec{0, depth}, well.width,
                    faded(color, (pen.isBehind() ? 0.26F : 0.7F) * left));
        canvas.fill({well.x, edge.y - pen.cell() * 0.1F, well.width, pen.cell() * 0.1F},
                    faded(color, left));
    }

    const float time = canvas.progress(levelUp.start, levelNumberTime);
    if (time >= 1 || !pen.isBehind() || well.width < 120) return;
    const float risen = pen.mayMove() ? easedOut(time * 2) : 1;
    canvas.text(fmt::format("Level {level}", fmt::arg("level", levelUp.level)),
                {well.center().x, well.y + well.height * 0.22F + pen.cell() * (1 - risen)},
                {.size = std::round(std::min(well.width / 6, 52.F)),
                 .color = faded(color, 0.9F * std::min({1.F, time * 8, (1 - time) * 3})),
                 .bold = true,
                 .align = Align::Center,
                 .heavy = true,
                 .slanted = true});
}

void Spike::add(Time now, int attack) {
    if (attack <= 0) return;
    rows = (now - latest < spikeTime ? rows : 0) + attack;
    latest = now;
}

void drawSpike(const EffectPen& pen, const Spike& spike) {
    if (spike.rows < smallestSpike) return;
    Canvas& canvas = pen.canvas();
    const float time = canvas.progress(spike.latest, spikeTime);
    if (time >= 1) return;
    const Rect& well = pen.layout().well;
    const float heat = std::min(1.F, static_cast<float>(spike.rows - smallestSpike) /
                                         (fiercestSpike - smallestSpike));
    const float pop = 0.4F * canvas.look().motion() * (1 - easedOut(time * 10));
    TextStyle style{.size = std::round(std::clamp(well.height / 7, 20.F, 72.F)),
                    .color = faded(mixed(canvas.colors().accent, canvas.colors().danger, heat),
                                   std::min(1.F, (1 - time) * 3)),
                    .bold = true,
                    .align = Align::Center,
                    .heavy = true,
                    .slanted = canvas.theme().hud->isSlanted,
                    .scale = (0.75F + 0.25F * heat) * (1 + pop)};
    const Vec at{well.center().x, well.y + well.height * 0.2F};
    canvas.text(fmt::to_string(spike.rows), at, style);
    // Alone, the number could be a countdown, or garbage on its way.
    const Vec below = at + Vec{0, style.size * 0.38F + 12};
    style.size = 15;
    style.scale = 1;
    canvas.text("Spike", below, style);
}

bool drawLastSeconds(Canvas& canvas, const BoardLayout& layout, std::chrono::microseconds left) {
    const auto digit = std::chrono::ceil<std::chrono::seconds>(left);
    if (digit.count() < 1 || digit.count() > 10) return false;
    const float gone = Seconds{digit - left}.count();
    const Rect& well = layout.well;
    const Color color = digit.count() <= 3 ? canvas.colors().danger : canvas.colors().text;
    const float pulse = canvas.look().flash() * (1 - easedOut(gone));
    canvas.text(fmt::to_string(digit.count()), {well.center().x, well.y + well.height * 0.36F},
                {.size = std::round(std::min({well.width * 0.62F, well.height * 0.6F, 190.F})),
                 .color = faded(color, (digit.count() <= 3 ? 0.24F : 0.13F) + 0.12F * pulse),
                 .bold = true,
                 .align = Align::Center,
                 .scale = 1 + 0.16F * canvas.look().motion() * (1 - easedOut(gone * 5))});
    return true;
}

void drawEndedStack(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                    const Board& board, Ending ending, Time start) {
    const float seconds = canvas.progress(start, endingTime) * endingTime.count();
    const bool breaks = canvas.look().motion() > 0;
    const int height = std::clamp(board.bits().stackHeight(), 1, layout.rowsShown);
    const float opacity = canvas.opacity();
    const Canvas::Scope scope{canvas};
    forEachBlockShown(layout, board, [&](Point cell, Block block) {
        const float wait = breaks ? heightInStack(cell, height) * 0.75F : 0;
        const float petrified = (seconds / petrifyingSeconds - wait) * (breaks ? 4 : 1);
        const float stone = ending == Ending::Lost ? std::clamp(petrified, 0.F, 1.F) : 0;
        const bool isGone = breaks && seconds >= breakingTime(cell, height, ending);
        canvas.setOpacity(opacity * (isGone ? traceOpacity : 1));
        const Rect area = layout.rectOf(cell);
        if (stone < 1)
            drawBlock(canvas, rules, block, area,
                      {.joins = joinsOf(board, cell), .isInStack = true});
        canvas.tile(
            canvas.theme().atlas.garbage, area,
            faded(mixed(canvas.theme().effects->stone, {0, 0, 0}, 0.16F * scatter(cell.y, cell.x)),
                  stone));
    });
}

void drawEndingDebris(const EffectPen& pen, const Ruleset& rules, const Board& board, Ending ending,
                      Time start) {
    const float time = pen.canvas().progress(start, endingTime);
    if (time >= 1 || !pen.mayMove()) return;
    const BoardLayout& layout = pen.layout();
    const int height = std::clamp(board.bits().stackHeight(), 1, layout.rowsShown);
    if (ending == Ending::Won) {
        const Color color = pen.style().perfectClear;
        if (pen.mayFlash())
            pen.ring(layout.well.center(), easedOut(time * 1.6F) * layout.well.height * 0.7F,
                     faded(color, 1 - time * 1.6F));
        drawRisingStars(pen, time, color);
    }
    const float share =
        static_cast<float>(pen.particles(mostDebris)) / static_cast<float>(height * layout.columns);
    const Canvas::Scope scope{pen.canvas()};
    pen.canvas().setBlend(Blend::Normal);
    forEachBlockShown(layout, board, [&](Point cell, Block block) {
        const float age = time * endingTime.count() - breakingTime(cell, height, ending);
        if (age < 0 || scatter(cell.y + 500, cell.x) >= share) return;
        if (ending == Ending::Won)
            drawBurstShard(pen, cell, age, colorOf(pen.canvas(), rules, block));
        else
            drawRubble(pen, cell, age);
    });
}

} // namespace kickwell::app
