#include "app/render/piece_effects.hpp"

#include "app/render/easing.hpp"
#include "app/render/marks.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace kickwell::app {
namespace {

constexpr Seconds trailTime{0.22F};
constexpr Seconds longestGapInSlide{0.06F};
constexpr int longestTrail = 12; ///< In cells.
constexpr Seconds lockLightTime{0.18F};
constexpr Seconds afterImageTime{0.34F};
constexpr float afterImageWait = 0.5F; ///< The share of its time for which it stands still.
constexpr float afterImageWash = 0.25F;
constexpr Seconds sparkTime{0.36F};
constexpr Seconds glintTime{0.25F};

Vec vecOf(Point point) { return {static_cast<float>(point.x), static_cast<float>(point.y)}; }

std::vector<Point> cellsInSight(const BoardLayout& layout, const Ruleset& rules,
                                const Piece& piece) {
    std::vector<Point> cells;
    for (const Point cell : rules.shapeOf(piece).cells)
        if (piece.at.y + cell.y < layout.rowsShown) cells.push_back(piece.at + cell);
    return cells;
}

/// The piece's own cell that is nearest to its pivot, which may be empty.
Vec heartOf(const BoardLayout& layout, const Ruleset& rules, const Piece& piece) {
    const Vec pivot = layout.pointOf(pivotOf(rules, piece));
    const auto middleOf = [&](Point cell) { return layout.rectOf(piece.at + cell).center(); };
    return middleOf(std::ranges::min(rules.shapeOf(piece).cells, {}, [&](Point cell) {
        const Vec away = middleOf(cell) - pivot;
        return away.x * away.x + away.y * away.y;
    }));
}

/// Streaks from the side of a piece that faces `back`, over the `distance` in cells that it came.
/// They shorten as `left` goes from 1 to 0.
void drawWake(const EffectPen& pen, const Ruleset& rules, const Piece& piece, Point back,
              int distance, float left, Color color) {
    const std::vector<Point> cells = cellsInSight(pen.layout(), rules, piece);
    // A large piece has many bright lines.
    const float brightness =
        0.8F * std::min(1.F, 5 / std::max(1.F, static_cast<float>(cells.size())));
    const Vec way{vecOf(back).x, -vecOf(back).y};
    for (const Point cell : cells) {
        const bool isSheltered = std::ranges::any_of(cells, [&](Point other) {
            const Point apart = other - cell;
            return apart.x * back.y == apart.y * back.x && apart.x * back.x + apart.y * back.y > 0;
        });
        const Vec from = pen.layout().rectOf(cell).center() + way * (pen.cell() / 2);
        float length = static_cast<float>(distance) * pen.cell();
        if (back.y > 0) length = std::min(length, from.y - pen.layout().well.y);
        if (isSheltered || length <= 0) continue;
        const Vec reach = way * (length * left);
        // Moves come faster than flashes may, so what is wide is faint, and what is bright is thin.
        const float strength = left * std::min(1.F, 32 / pen.cell());
        if (pen.style().manner == Manner::Pixel) {
            pen.bar(from, from + reach, pen.cell() / 4, faded(color, 0.3F * strength));
            continue;
        }
        const bool isLight = pen.style().manner == Manner::Light;
        pen.bar(from, from + reach, pen.cell(), faded(color, (isLight ? 0.24F : 0.3F) * strength));
        if (isLight && pen.mayFlash())
            pen.bar(from, from + reach * (0.6F + 0.4F * scatter(cell.x, cell.y)),
                    pen.canvas().snapped(pen.cell() / 12),
                    faded(pen.highlightOf(color, 0.4F), brightness * strength));
    }
}

} // namespace

Vec pivotOf(const Ruleset& rules, const Piece& piece) {
    const Vec grid = vecOf(rules.shapeOf(piece).gridSize);
    return vecOf(piece.at) + Vec{grid.x / 2, 1 - grid.y / 2};
}

void PieceEffects::noteDrop(Time now, const Piece& piece, Block block, int rows) {
    drop_ = {now, piece, block, rows};
}

void PieceEffects::noteShift(Time now, const Piece& piece, Block block, int columns) {
    const bool goesOn = slide_ && now - slide_->latest <= longestGapInSlide &&
                        slide_->columns * columns > 0 && slide_->piece.at.x + columns == piece.at.x;
    slide_ = {now, piece, block, columns + (goesOn ? slide_->columns : 0)};
}

void PieceEffects::noteLock(Time now, const Piece& piece) { lock_ = {now, piece}; }

void PieceEffects::noteKick(Time now, const Ruleset& rules, const Bitboard& stack,
                            const Piece& unkicked, const Piece& kicked, Block block) {
    kick_ = {now, unkicked, kicked.at - unkicked.at, block, std::nullopt};
    for (const Point cell : rules.shapeOf(unkicked).cells)
        if (stack.isFilled(unkicked.at + cell)) kick_->struck = unkicked.at + cell;
}

void PieceEffects::drawTrail(const EffectPen& pen, const Ruleset& rules, const Drop& drop) {
    const float left = 1 - pen.canvas().progress(drop.start, trailTime);
    if (left <= 0 || !pen.mayMove()) return;
    drawWake(pen, rules, drop.piece, {0, 1}, std::min(drop.rows, longestTrail), left,
             colorOf(pen.canvas(), rules, drop.block));
}

void PieceEffects::drawTrail(const EffectPen& pen, const Ruleset& rules, const Slide& slide) {
    if (std::abs(slide.columns) < 2 || !pen.mayMove()) return;
    const float left = 1 - pen.canvas().progress(slide.latest, trailTime);
    if (left <= 0) return;
    drawWake(pen, rules, slide.piece, {slide.columns < 0 ? 1 : -1, 0},
             std::min(std::abs(slide.columns), longestTrail), left,
             colorOf(pen.canvas(), rules, slide.block));
}

void PieceEffects::drawLockLight(const EffectPen& pen, const Ruleset& rules, const Lock& lock) {
    const float left = 1 - pen.canvas().progress(lock.start, lockLightTime);
    const std::vector<Point> cells = cellsInSight(pen.layout(), rules, lock.piece);
    // Locks come fast too, so only a small area may light up.
    constexpr float usualArea = 5 * 36 * 36;
    const float area = static_cast<float>(cells.size()) * pen.cell() * pen.cell();
    if (left <= 0 || cells.empty() || !pen.mayFlash()) return;
    for (const Point cell : cells)
        pen.canvas().fill(pen.layout().rectOf(cell),
                          faded(white, 0.8F * left * std::min(1.F, usualArea / area)));
}

void PieceEffects::drawAfterImage(const EffectPen& pen, const Ruleset& rules, const Kick& kick) {
    const float time = pen.canvas().progress(kick.start, afterImageTime);
    if (time >= 1) return;
    const Color color = pen.highlightOf(colorOf(pen.canvas(), rules, kick.block), 0.15F);
    // It waits where the piece was refused, and then follows it.
    const float gone = std::max(0.F, (time - afterImageWait) / (1 - afterImageWait));
    const float followed = pen.mayMove() ? gone * gone : 0;
    BoardLayout moved = pen.layout();
    moved.well = moved.well.movedBy(Vec{vecOf(kick.offset).x, -vecOf(kick.offset).y} *
                                    (followed * pen.cell()));
    drawContour(pen.canvas(), moved, cellsInSight(moved, rules, kick.unkicked),
                faded(color, (pen.isBehind() ? 0.55F : 1) * (1 - time * time)), afterImageWash);
}

void PieceEffects::drawSpark(const EffectPen& pen, const Kick& kick) {
    const float time = pen.canvas().progress(kick.start, sparkTime);
    if (time >= 1 || !kick.struck) return;
    const Color color = faded(pen.style().kick, (1 - time) * 2);
    if (!pen.isBehind()) {
        // A mark fits inside the after-image while that waits, and takes what its wash leaves.
        const float waited = pen.canvas().progress(kick.start, afterImageTime * afterImageWait);
        const float left = 1 - waited * waited * waited;
        const float side = pen.cell() * 0.44F;
        pen.canvas().rotatedFill(pen.layout().rectOf(*kick.struck).center(), {side, side},
                                 std::numbers::pi_v<float> / 4,
                                 faded(pen.highlightOf(color, 0.8F), (1 - afterImageWash) * left));
        return;
    }
    const float away = std::atan2(-vecOf(kick.offset).y, vecOf(kick.offset).x);
    const Vec at =
        pen.layout().rectOf(*kick.struck).center() + directionOf(away) * (pen.cell() / 2);
    if (pen.mayFlash()) pen.glow(at, Vec{2, 2} * pen.cell(), faded(color, 0.8F * (1 - time)));
    pen.star(at, pen.cell() * 1.7F * (1 - time), pen.highlightOf(color, 0.6F));
    const int rays = pen.particles(10);
    for (int ray = 0; ray < rays; ++ray) {
        const float turn = (static_cast<float>(ray) + scatter(3, ray)) / static_cast<float>(rays);
        const Vec way =
            directionOf(away + turn * 6.3F) * (pen.cell() * (1.6F + 1.8F * scatter(4, ray)));
        pen.spark(at + way * mixed(0.35F, 1, easedOut(time)),
                  at + way * mixed(0.2F, 1, time * time), pen.cell() * 0.1F,
                  pen.highlightOf(color, 0.3F));
    }
}

void PieceEffects::draw(const EffectPen& pen, const Ruleset& rules) const {
    // A view may outlive a change of rules.
    const auto exists = [&rules](const Piece& piece) {
        return piece.id < rules.pieces.size() && piece.state < rules.typeOf(piece).states.size();
    };
    if (drop_ && exists(drop_->piece) && pen.isBehind()) drawTrail(pen, rules, *drop_);
    if (slide_ && exists(slide_->piece) && pen.isBehind()) drawTrail(pen, rules, *slide_);
    // Over the blocks only the later of a lock and a kick shows, since they would add up.
    const bool isLockLater = lock_ && (!kick_ || lock_->start >= kick_->start);
    if (isLockLater && !pen.isBehind()) {
        if (exists(lock_->piece)) drawLockLight(pen, rules, *lock_);
        return;
    }
    if (!kick_ || !exists(kick_->unkicked)) return;
    drawAfterImage(pen, rules, *kick_);
    drawSpark(pen, *kick_);
}

void drawPieceGlow(const EffectPen& pen, const Ruleset& rules, const Piece& piece, Color color) {
    constexpr std::size_t mostGlows = 8;
    const std::vector<Point> cells = cellsInSight(pen.layout(), rules, piece);
    if (pen.style().manner != Manner::Light) {
        if (pen.canvas().isDark()) return;
        for (const Point cell : cells)
            pen.canvas().fill(pen.layout().rectOf(cell).movedBy(Vec{0.1F, 0.12F} * pen.cell()),
                              faded(pen.canvas().colors().text, 0.2F));
        return;
    }
    const std::size_t step = (cells.size() + mostGlows - 1) / mostGlows;
    const float radius = pen.cell() * 1.55F * std::sqrt(static_cast<float>(step));
    for (std::size_t index = 0; index < cells.size(); index += step)
        pen.glow(pen.layout().rectOf(cells[index]).center(), {radius, radius}, faded(color, 0.42F));
}

void drawSpinGlint(const EffectPen& pen, const Ruleset& rules, const Piece& piece, Spin spin,
                   Time start) {
    if (piece.at.y >= pen.layout().rowsShown) return;
    const Color color = pen.canvas().isDark() ? white : pen.canvas().colors().well;
    const float settled = pen.canvas().motion(start, glintTime);
    const float size = spin == Spin::Full ? 0.5F : 0.34F;
    drawContour(pen.canvas(), pen.layout(), cellsInSight(pen.layout(), rules, piece),
                faded(color, spin == Spin::Full ? 0.6F : 0.35F), 0.12F);
    pen.star(heartOf(pen.layout(), rules, piece), pen.cell() * size * (0.4F + 0.6F * settled),
             color);
}

void drawSpawnMark(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                   const Piece& next, float opacity) {
    const Color color = faded(canvas.colors().danger, opacity);
    const float thickness = std::max(1.F, layout.cell / 9);
    for (const Point cell : cellsInSight(layout, rules, next)) {
        const Rect box = layout.rectOf(cell).inset(layout.cell * 0.26F);
        canvas.line({box.x, box.y}, {box.right(), box.bottom()}, thickness, color);
        canvas.line({box.x, box.bottom()}, {box.right(), box.y}, thickness, color);
    }
}

} // namespace kickwell::app
