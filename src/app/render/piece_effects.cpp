#include "app/render/piece_effects.hpp"

#include "app/render/easing.hpp"
#include "app/render/marks.hpp"

#include <bitset>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr Seconds dropTrailTime{0.22F};
constexpr Seconds lockLightTime{0.18F};
constexpr Seconds afterImageTime{0.34F};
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

} // namespace

Vec pivotOf(const Ruleset& rules, const Piece& piece) {
    const Vec grid = vecOf(rules.shapeOf(piece).gridSize);
    return vecOf(piece.at) + Vec{grid.x / 2, 1 - grid.y / 2};
}

void PieceEffects::noteDrop(Time now, const Piece& piece, Block block, int rows) {
    drop_ = {now, piece, block, rows};
}

void PieceEffects::noteLock(Time now, const Piece& piece) { lock_ = {now, piece}; }

void PieceEffects::noteKick(Time now, const Ruleset& rules, const Bitboard& stack,
                            const Piece& unkicked, const Piece& kicked, Block block) {
    kick_ = {now, unkicked, kicked.at - unkicked.at, block, std::nullopt};
    for (const Point cell : rules.shapeOf(unkicked).cells)
        if (stack.isFilled(unkicked.at + cell)) kick_->struck = unkicked.at + cell;
}

void PieceEffects::drawTrail(const EffectPen& pen, const Ruleset& rules, const Drop& drop) {
    const float left = 1 - pen.canvas().progress(drop.start, dropTrailTime);
    if (left <= 0 || !pen.mayMove()) return;
    const bool isLight = pen.style().manner == Manner::Light;
    const Color color = colorOf(pen.canvas(), rules, drop.block);
    // Drops come faster than flashes may, so a trail is too faint to be one.
    const float opacity = (isLight ? 0.24F : 0.3F) * left * std::min(1.F, 32 / pen.cell());
    std::bitset<limits::maxShapeSize> columns;
    for (const Point cell : rules.shapeOf(drop.piece).cells) {
        if (columns[cell.x]) continue;
        columns.set(cell.x);
        const Rect top = pen.layout().rectOf(drop.piece.at + cell);
        const float length = std::min({static_cast<float>(drop.rows) * pen.cell(),
                                       top.y - pen.layout().well.y, 12 * pen.cell()});
        const Vec from{top.center().x, top.y};
        if (length > 0)
            pen.bar(from, from - Vec{0, length * left},
                    pen.cell() * (pen.style().manner == Manner::Pixel ? 0.25F : 1),
                    faded(color, opacity));
    }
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
    const float followed = pen.mayMove() ? time * time * time : 0;
    BoardLayout moved = pen.layout();
    moved.well = moved.well.movedBy(Vec{vecOf(kick.offset).x, -vecOf(kick.offset).y} *
                                    (followed * pen.cell()));
    drawContour(pen.canvas(), moved, cellsInSight(moved, rules, kick.unkicked),
                faded(color, (pen.isBehind() ? 0.55F : 1) * (1 - time * time)), 0.25F);
}

void PieceEffects::drawSpark(const EffectPen& pen, const Kick& kick) {
    const float time = pen.canvas().progress(kick.start, sparkTime);
    if (time >= 1 || !kick.struck) return;
    const float away = std::atan2(-vecOf(kick.offset).y, vecOf(kick.offset).x);
    const Vec at =
        pen.layout().rectOf(*kick.struck).center() + directionOf(away) * (pen.cell() / 2);
    const Color color = faded(pen.style().kick, (1 - time) * 2);
    if (pen.mayFlash() && pen.isBehind())
        pen.glow(at, Vec{2, 2} * pen.cell(), faded(color, 0.8F * (1 - time)));
    pen.star(at, pen.cell() * 1.3F * (1 - time), pen.highlightOf(color, 0.6F));
    const int rays = pen.particles(10);
    for (int ray = 0; ray < rays; ++ray) {
        const float turn = (static_cast<float>(ray) + scatter(3, ray)) / static_cast<float>(rays);
        const Vec way =
            directionOf(away + turn * 6.3F) * (pen.cell() * (1.6F + 1.8F * scatter(4, ray)));
        // They start apart, or together they would hide the block.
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
    if (lock_ && exists(lock_->piece) && !pen.isBehind()) drawLockLight(pen, rules, *lock_);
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
