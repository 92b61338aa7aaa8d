#include "app/render/clear_effects.hpp"

#include "app/render/easing.hpp"
#include "app/render/fireworks.hpp"
#include "app/render/hud_style.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr Seconds wipeTime{0.3F};
constexpr Seconds shardTime{0.85F};
constexpr Seconds chunkTime{0.55F};
constexpr Seconds bulgeTime{0.35F};
constexpr Seconds barTime{0.6F};
constexpr Seconds spinRingTime{0.55F};
constexpr Seconds emberTime{0.8F};
constexpr int hottestCombo = 10;
constexpr Seconds columnTime{1.9F};
constexpr std::size_t mostClearsShown = 4;
constexpr int mostShards = 60;
constexpr int mostChunks = 16;
/// Effects stop growing with larger cells, since a flash is judged by its area.
constexpr float usualCellSize = 32;

Color spinColorOf(const EffectPen& pen, const Ruleset& rules, const ShownClear& clear) {
    return pen.style().spin.value_or(colorOf(pen.canvas(), rules, clear.block));
}

/// How many columns the wipe has gone each way from the piece.
float reachOfWipe(float time, const BoardLayout& layout) {
    return std::min(1.F, time * 2.2F) * static_cast<float>(layout.columns);
}

template <typename Draw>
void forEachClearedRow(const BoardLayout& layout, const ShownClear& clear, const Draw& draw) {
    for (int row = 0; row < layout.rowsShown; ++row)
        if (clear.lock.clearedRows[row]) draw(row, layout.rectOf({0, row}).center().y);
}

void drawWipe(const EffectPen& pen, const ShownClear& clear, Color color) {
    const float time = pen.canvas().progress(clear.start, wipeTime);
    if (time >= 1 || clear.lock.clearedRows.none()) return;
    const BoardLayout& layout = pen.layout();
    const float reach = reachOfWipe(pen.mayMove() ? time : 1, layout) * pen.cell();
    const float origin = layout.pointOf(clear.pivot).x;
    const float left = std::max(layout.well.x, origin - reach);
    const float right = std::min(layout.well.right(), origin + reach);
    const bool isThick = clear.lock.lines > 1 && clear.isBright && pen.mayFlash();
    const float closing = pen.mayMove() ? 1 - time * time : 1;
    const float thin = 0.26F / static_cast<float>(clear.lock.clearedRows.count());
    const float height = std::max(pen.canvas().pixel(), std::min(pen.cell(), usualCellSize) *
                                                            (isThick ? 0.8F : thin) * closing);
    // The pass over the blocks adds to this one.
    const float opacity = (1 - time) * (pen.isBehind() ? 0.7F : 1) * (pen.mayFlash() ? 1 : 0.5F);
    forEachClearedRow(layout, clear, [&](int /*row*/, float y) {
        pen.band({left, y - height / 2, right - left, height}, faded(color, opacity));
        if (!pen.isBehind() || !pen.mayMove() || (clear.lock.lines > 1 && !isThick)) return;
        for (const float end : {left, right})
            pen.star({end, y}, pen.cell() * 0.7F * (1 - time), color);
    });
}

void drawShards(const EffectPen& pen, const Ruleset& rules, const ShownClear& clear) {
    const bool isQuiet = !clear.isBright;
    const Seconds life = isQuiet ? shardTime * 0.6F : shardTime;
    const float time = pen.canvas().progress(clear.start, life);
    if (time >= 1 || clear.cells.empty()) return;
    const auto cells = static_cast<int>(clear.cells.size());
    const int usual = clear.lock.lines < quadLines ? cells : cells * 3 / 2;
    const int count =
        pen.particles(isQuiet ? 7 : std::min(usual, pen.mayFlash() ? mostShards : mostShards / 4));
    const auto columns = static_cast<float>(pen.layout().columns);
    const float power = 0.8F + 0.08F * static_cast<float>(std::min(clear.lock.lines, 5));
    for (int index = 0; index < count; ++index) {
        const auto chance = [&](int use) { return scatter(clear.seed, index * 8 + use); };
        const ShownClear::Cell& cell = clear.cells[index * cells / count];
        const float side = static_cast<float>(cell.at.x) + chance(0) < columns / 2 ? -1 : 1;
        const Vec speed = isQuiet ? Vec{side * (3 + 9 * chance(1)), -12 - 9 * chance(2)}
                                  : Vec{side * (columns * 0.9F + 4 + 24 * chance(1)),
                                        -6 - 30 * chance(2) * chance(2)} *
                                        power;
        const Vec at =
            pen.layout().rectOf(cell.at).center() + thrown(speed, time * life.count()) * pen.cell();
        const Color color = colorOf(pen.canvas(), rules, cell.block.value_or(clear.block));
        const float size =
            (isQuiet ? 0.26F : 0.3F + 0.36F * chance(3) * chance(3)) * (1 - time * 0.5F);
        pen.shard(at, size * std::min(pen.cell(), usualCellSize),
                  6 * chance(4) + side * time * (4 + 10 * chance(5)), faded(color, (1 - time) * 3));
    }
}

/// From two lines on, lumps of the rows leap up inside the well, where the eyes are, and fall
/// apart.
void drawChunks(const EffectPen& pen, const Ruleset& rules, const ShownClear& clear) {
    if (clear.lock.lines < 2 || !clear.isBright || !pen.mayFlash()) return;
    const float time = pen.canvas().progress(clear.start, chunkTime);
    if (time >= 1) return;
    const auto cells = static_cast<int>(clear.cells.size());
    const int count = pen.particles(std::min(cells * 2 / 5, mostChunks));
    const auto columns = static_cast<float>(pen.layout().columns);
    const auto lines = static_cast<float>(std::min(clear.lock.lines, quadLines));
    for (int index = 0; index < count; ++index) {
        const auto chance = [&](int use) { return scatter(clear.seed + 500, index * 4 + use); };
        const ShownClear::Cell& cell = clear.cells[(2 * index + 1) * cells / (2 * count)];
        const float across = (static_cast<float>(cell.at.x) + 0.5F) / columns - 0.5F;
        const Vec speed{across * 12 + (chance(0) - 0.5F) * 7, -14 - lines * (2 + 4 * chance(1))};
        const Vec at = pen.layout().rectOf(cell.at).center() +
                       thrown(speed, time * chunkTime.count()) * pen.cell();
        // They are never as large as a block, nor upright, so that none passes for one.
        pen.chunk(at,
                  std::min(pen.cell(), usualCellSize) * (0.5F + 0.25F * chance(2)) *
                      (1 - time * time * time),
                  0.4F + chance(3) * 0.8F + across * time * 9,
                  colorOf(pen.canvas(), rules, cell.block.value_or(clear.block)));
    }
}

/// A double or a triple knocks the walls outwards at its rows.
void drawBulges(const EffectPen& pen, const ShownClear& clear, Color color) {
    if (clear.lock.lines < 2 || !pen.mayMove() || !pen.mayFlash()) return;
    const float time = pen.canvas().progress(clear.start, bulgeTime);
    if (time >= 1) return;
    const Rect& well = pen.layout().well;
    const float unit = std::min(pen.cell(), usualCellSize);
    const float out = unit * 0.22F * static_cast<float>(clear.lock.lines) * easedOut(time);
    const float width = unit * 0.4F * (1 - time);
    forEachClearedRow(pen.layout(), clear, [&](int /*row*/, float y) {
        for (const float x : {well.x - out - width, well.right() + out})
            pen.canvas().fill({x, y - pen.cell() * 0.44F, width, pen.cell() * 0.88F},
                              faded(color, (1 - time) * 2));
    });
}

void drawWallBars(const EffectPen& pen, const ShownClear& clear, Color hue) {
    const float time = pen.canvas().progress(clear.start, barTime);
    if (time >= 1 || !pen.mayMove() || !pen.mayFlash() || !clear.isBright) return;
    const Rect& well = pen.layout().well;
    // They pass behind the figures, and bars that overlapped would add up to white there.
    const Color color = faded(hue, (1 - time) * 0.8F);
    forEachClearedRow(pen.layout(), clear, [&](int row, float y) {
        for (const float side : {-1.F, 1.F}) {
            const float wall = side < 0 ? well.x : well.right();
            const float room = side < 0 ? wall - pen.room().x : pen.room().right() - wall;
            const float farthest =
                std::clamp(room, 0.F, 17 * pen.cell()) * (0.7F + 0.3F * scatter(clear.seed, row));
            const Vec head{wall + side * farthest * easedOut(time), y};
            const Vec tail{wall + side * farthest * (time * time * 1.2F - 0.2F), y};
            const Vec end = (tail.x - wall) * side > 0 ? tail : Vec{wall, y};
            pen.ray(head, end, std::min(pen.cell(), usualCellSize) * 1.2F, color);
            pen.glow({wall, y}, Vec{1.2F, 1} * pen.cell(), faded(color, 0.7F * (1 - time)));
        }
    });
}

/// They climb the outside of both walls: more of them, and higher, as a combo grows.
void drawComboEmbers(const EffectPen& pen, const ShownClear& clear) {
    if (clear.combo < 2 || !pen.mayFlash()) return;
    const float time = pen.canvas().progress(clear.start, emberTime);
    if (time >= 1) return;
    const Rect& well = pen.layout().well;
    const int combo = std::min(clear.combo, hottestCombo);
    const float unit = std::clamp(well.height / 20, 4.F, usualCellSize);
    const float climb = well.height * (0.3F + 0.7F * static_cast<float>(combo) / hottestCombo);
    const Color color = pen.canvas().theme().hud->combo;
    // Added to a bright sky, and to each other, they would turn white.
    const Canvas::Scope scope{pen.canvas()};
    pen.canvas().setBlend(Blend::Normal);
    for (int index = 0; index < pen.particles(5 * combo); ++index) {
        const auto chance = [&](int use) { return scatter(~clear.seed, index * 4 + use); };
        const float out = unit * (0.25F + 0.5F * chance(0)) * mixed(0.6F, 1, time);
        const float x = index % 2 == 0 ? well.x - out : well.right() + out;
        const float reached = chance(1);
        const float y =
            well.bottom() - climb * mixed(0.15F, 1, reached) * mixed(0.45F, 1, easedOut(time));
        // As in a flame, the low ones are large and pale, and the high ones small.
        const float size =
            unit * mixed(0.27F, 0.16F, reached) * (0.7F + 0.3F * chance(2)) * (1 - time * time);
        const Color hot = pen.highlightOf(color, 0.5F - reached);
        pen.canvas().fill({x - size / 2, y - size, size, size}, hot);
        pen.canvas().gradient(
            {x - size / 4, y, size / 2, std::min(well.bottom() - y, size * 4 * (1 - time))},
            faded(color, 0.7F), faded(color, 0));
    }
}

void drawSpinRings(const EffectPen& pen, const ShownClear& clear, Color color) {
    const float time = pen.canvas().progress(clear.start, spinRingTime);
    if (time >= 1) return;
    const Vec pivot = pen.layout().pointOf(clear.pivot);
    const bool isFull = clear.lock.spin == Spin::Full;
    const float widest =
        pen.cell() * (isFull ? 3.F + static_cast<float>(std::min(clear.lock.lines, 3)) : 2.4F);
    const float grown = pen.mayMove() ? 0.15F + 0.85F * easedOut(time) : 0.5F;
    pen.ring(pivot, widest * grown, faded(color, 1 - time));
    if (isFull && pen.mayMove())
        pen.ring(pivot, widest * grown * grown * 0.62F, faded(color, 0.7F - time));
}

/// It has a pale heart, since dim amber alone would look brown. No pixel is blended twice.
void drawShaftOfLight(const EffectPen& pen, float height, float heartShare, float light) {
    const Rect& well = pen.layout().well;
    const Color color = pen.style().perfectClear;
    const Color edge = faded(color, 0.3F * light);
    const Color heart = faded(pen.highlightOf(color, 0.44F), 0.8F * light);
    const Color none = faded(color, 0);
    const Vec foot{well.center().x, well.bottom()};
    const Vec up{0, -height};
    for (const float side : {-0.5F, 0.5F}) {
        const Vec inner = foot + Vec{side * well.width * heartShare, 0};
        const Vec wall = foot + Vec{side * well.width, 0};
        pen.canvas().quad({foot, foot + up, inner + up, inner}, {heart, none, none, edge});
        pen.canvas().quad({inner, inner + up, wall + up, wall}, {edge, none, none, edge});
    }
}

void drawColumn(const EffectPen& pen, const ShownClear& clear) {
    const float time = pen.canvas().progress(clear.start, columnTime);
    if (time >= 1) return;
    const Rect& well = pen.layout().well;
    const Color color = pen.style().perfectClear;
    const Vec foot{well.center().x, well.bottom()};
    const float risen = pen.mayMove() ? easedOut(time * 4) : 1;
    const float height = (foot.y - pen.room().y) * risen;
    const float left = std::min(1.F, (1 - time) * 1.5F);
    // Too soon after another flash it swells slowly, and without flashes it also stays dim.
    const float swollen = clear.isBright && pen.mayFlash() ? 1 : std::min(1.F, time * 4);
    const float light = swollen * left * (pen.mayFlash() ? left : 0.12F) *
                        std::min(1.F, usualCellSize / pen.cell());
    if (pen.style().manner == Manner::Light)
        drawShaftOfLight(pen, height * 0.95F, 0.25F + 0.75F * left * left, light);
    else
        pen.bar(foot - Vec{0, pen.cell() / 4}, foot - Vec{0, height * 1.15F}, well.width,
                faded(color, 0.34F * light));
    for (const float side : {-1.F, 1.F}) {
        const Vec wall = foot + Vec{side * well.width / 2, 0};
        pen.bar(wall, wall - Vec{0, height * 1.3F}, pen.cell() * 0.22F,
                faded(pen.highlightOf(color, 0.8F), light));
        pen.glow(wall - Vec{0, height * 0.4F}, {pen.cell() * 2, height * 0.55F},
                 faded(color, 0.5F * light));
    }
    if (!pen.mayMove()) return;
    if (const float wave = time * 2.2F; wave < 1 && pen.mayFlash())
        pen.ring(well.center(), easedOut(wave) * well.height * 0.85F,
                 faded(color, 0.9F * (1 - wave)));
    drawRisingStars(pen, time, color);
}

} // namespace

void drawRisingStars(const EffectPen& pen, float time, Color color) {
    const Rect& well = pen.layout().well;
    for (int index = 0; index < pen.particles(pen.mayFlash() ? 44 : 16); ++index) {
        const auto chance = [index](int use) { return scatter(7, index * 4 + use); };
        const float age = (time - 0.4F * chance(0)) / 0.6F;
        if (age <= 0 || age >= 1) continue;
        const Vec at{well.center().x + (chance(1) - 0.5F) * well.width * (1 + age * 0.9F),
                     well.bottom() - well.height * (0.35F + 0.75F * chance(2)) * easedOut(age)};
        pen.star(at,
                 std::min(pen.cell(), usualCellSize) * (0.25F + 0.6F * chance(3) * chance(3)) *
                     (1 - age * age),
                 pen.highlightOf(color, chance(0)));
    }
}

void ClearEffects::add(ShownClear clear) {
    // On a narrow board each piece may be a perfect clear, and a column that began anew would
    // blink.
    if (const ShownClear* last = latestPerfect();
        last != nullptr && clear.start - last->start < columnTime / 2)
        clear.lock.perfectClear = false;
    const auto isWiping = [&clear](const ShownClear& old) {
        return old.lock.clearedRows.any() && clear.start - old.start < wipeTime * 1.5F;
    };
    if (!clear.isBright && clear.lock.lines > 1 && std::ranges::any_of(clears_, isWiping))
        clear.lock.clearedRows.reset();
    std::erase_if(clears_, [&clear](const ShownClear& old) {
        return clear.start - old.start >= (old.lock.perfectClear ? fireworksTime : shardTime);
    });
    // Quick play after a perfect clear must not cut its fireworks short.
    if (clears_.size() == mostClearsShown)
        clears_.erase(clears_.begin() + (&clears_.front() == latestPerfect() ? 1 : 0));
    clears_.push_back(std::move(clear));
}

const ShownClear* ClearEffects::latestPerfect() const {
    const auto found = std::find_if(clears_.rbegin(), clears_.rend(), [](const ShownClear& clear) {
        return clear.lock.perfectClear;
    });
    return found == clears_.rend() ? nullptr : &*found;
}

bool ClearEffects::showsColumn(Time now) const {
    const ShownClear* perfect = latestPerfect();
    return perfect != nullptr && now - perfect->start < columnTime;
}

void ClearEffects::drawSky(const EffectPen& pen, const Ruleset& rules) const {
    for (const ShownClear& clear : clears_)
        if (clear.lock.perfectClear) drawFireworks(pen, rules, clear.start, clear.seed);
}

void ClearEffects::drawWords(Canvas& canvas, const BoardLayout& layout) const {
    const ShownClear* perfect = latestPerfect();
    const float time = perfect != nullptr ? canvas.progress(perfect->start, columnTime) : 1;
    if (time >= 1) return;
    const Rect& well = layout.well;
    const float pop = canvas.look().motion() * (0.5F * (1 - easedOut(time * 9)) + 0.06F * time);
    // They may reach out of a narrow well, as far as the panels beside it.
    const float width = std::clamp(7 * layout.cell, well.width, well.width + 40);
    TextStyle style{.size =
                        std::round(std::clamp(std::min(width / 5.6F, well.height / 4), 8.F, 60.F)),
                    .color = faded(mixed(canvas.theme().effects->perfectClear, canvas.colors().text,
                                         canvas.isDark() ? 0.75F : 0),
                                   std::min(time * 20, (1 - time) * 4)),
                    .bold = true,
                    .align = Align::Center,
                    .heavy = true,
                    .slanted = true,
                    .scale = 1 + pop};
    style.edge =
        faded(opaque(canvas.colors().well), 0.7F * static_cast<float>(style.color.a) / 255);
    const Vec middle{well.center().x, well.y + well.height * 0.42F};
    const Vec apart{0, style.size * 0.54F * style.scale};
    canvas.text("PERFECT", middle - apart, style);
    canvas.text("CLEAR", middle + apart, style);
}

void ClearEffects::draw(const EffectPen& pen, const Ruleset& rules) const {
    // Columns that added up would outshine the ghost.
    if (const ShownClear* perfect = latestPerfect(); perfect != nullptr && pen.isBehind())
        drawColumn(pen, *perfect);
    for (const ShownClear& clear : clears_) {
        const bool isQuad = clear.lock.lines >= quadLines;
        const bool isSpin = clear.lock.spin != Spin::None;
        const Color quad = pen.style().quad.value_or(colorOf(pen.canvas(), rules, clear.block));
        const Color plain = isQuad ? pen.highlightOf(quad, 0.4F) : pen.style().wipe;
        if (isSpin) drawSpinRings(pen, clear, spinColorOf(pen, rules, clear));
        if (pen.isBehind() || &clear == &clears_.back())
            drawWipe(pen, clear,
                     isSpin ? pen.highlightOf(spinColorOf(pen, rules, clear), 0.3F) : plain);
        if (!pen.isBehind()) continue;
        if (isQuad)
            drawWallBars(pen, clear, quad);
        else
            drawBulges(pen, clear,
                       pen.highlightOf(colorOf(pen.canvas(), rules, clear.block), 0.3F));
        if (&clear == &clears_.back()) drawComboEmbers(pen, clear);
        drawShards(pen, rules, clear);
    }
    // With another clear's effects, or a column of light, they would add up to a flash.
    const bool isAlone = clears_.size() == 1 ||
                         (clears_.size() > 1 &&
                          clears_.back().start - clears_[clears_.size() - 2].start >= wipeTime);
    if (isAlone && pen.isBehind() && !showsColumn(pen.canvas().now()))
        drawChunks(pen, rules, clears_.back());
}

void ClearEffects::drawRemains(Canvas& canvas, const BoardLayout& layout,
                               const Ruleset& rules) const {
    if (clears_.empty() || canvas.look().motion() <= 0) return;
    const ShownClear& clear = clears_.back();
    const float reach = reachOfWipe(canvas.progress(clear.start, wipeTime), layout);
    for (const auto& [at, block] : clear.cells)
        if (block && at.y < layout.rowsShown &&
            std::abs(static_cast<float>(at.x) + 0.5F - clear.pivot.x) > reach)
            drawBlock(canvas, rules, *block, layout.rectOf(at));
}

} // namespace kickwell::app
