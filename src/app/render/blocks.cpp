#include "app/render/blocks.hpp"

#include "app/render/tile_style.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr float largestCell = 52;

int hiddenRowsShown(const Ruleset& rules) {
    int rows = 2;
    for (const PieceType& type : rules.pieces) {
        const Shape& shape = type.states[type.usualState()];
        const int sinks = rules.spawn.drop ? 1 : 0;
        rows =
            std::max(rows, shape.spawn.y + shape.low.y + shape.size.y - sinks - rules.board.height);
    }
    return std::min({rows, rules.board.buffer, limits::maxShapeSize});
}

/// In blocks: a preview shows a big piece at its ordinary size.
Vec sizeOf(const Shape& shape) {
    const Point blocks{shape.size.x / shape.scale, shape.size.y / shape.scale};
    return {static_cast<float>(blocks.x), static_cast<float>(blocks.y)};
}

std::vector<Rect> areasOf(const BoardLayout& layout, std::span<const Bitboard::Row> rows) {
    std::vector<Rect> areas;
    for (int y = 0; y < std::min(static_cast<int>(rows.size()), layout.rowsShown); ++y)
        for (int x = 0; x < layout.columns; ++x)
            if (((rows[y] >> x) & 1U) != 0) areas.push_back(layout.rectOf({x, y}));
    return areas;
}

Color wellAsSeen(const ThemeColors& colors) { return laidOver(colors.well, colors.background); }

/// A ruleset cannot know the theme: black would vanish in a dark well, and white in a light one.
Color toldApartFromWell(Color color, const ThemeColors& colors) {
    constexpr int leastDifference = 56;
    const Color well = wellAsSeen(colors);
    const int difference = std::max(
        {std::abs(color.r - well.r), std::abs(color.g - well.g), std::abs(color.b - well.b)});
    return difference < leastDifference ? mixed(color, colors.text, 0.35F) : color;
}

Rgb ownColorOf(const Ruleset& rules, Block block) {
    return rules.palette.empty() ? rules.pieces[block.piece].color
                                 : rules.palette[block.tint % rules.palette.size()];
}

/// Pieces that share a colour in the ruleset share one in a theme's palette.
std::size_t paletteSlotOf(const Ruleset& rules, Block block) {
    if (!rules.palette.empty()) return block.tint;
    const auto firstWith = [&rules](Rgb color) {
        return std::ranges::find(rules.pieces, color, &PieceType::color);
    };
    std::size_t slot = 0;
    for (auto type = rules.pieces.begin(); type != firstWith(ownColorOf(rules, block)); ++type)
        if (firstWith(type->color) == type) ++slot;
    return slot;
}

/// What a block of the stack is multiplied by. In a light well, dimmer is paler.
Color stackShadeOf(const Canvas& canvas) {
    const float dimming = canvas.theme().tiles->stackDimming;
    return canvas.isDark() ? mixed(white, {0, 0, 0}, dimming) : faded(white, 1 - dimming);
}

Color multiplied(Color color, Color by) {
    const auto times = [](int left, int right) {
        return static_cast<std::uint8_t>(left * right / 255);
    };
    return {times(color.r, by.r), times(color.g, by.g), times(color.b, by.b), times(color.a, by.a)};
}

void drawPattern(Canvas& canvas, Block block, const Rect& area, float dimming) {
    const Theme& theme = canvas.theme();
    const std::vector<int>& patterns = theme.atlas.patterns;
    if (patterns.empty() || !(theme.patterns || canvas.look().patterns)) return;
    // With more pieces than patterns, each further round lays a second pattern over the first.
    const std::size_t first = block.piece % patterns.size();
    const std::size_t round = block.piece / patterns.size();
    const Color ink = faded(wellAsSeen(theme.colors), theme.pieceColor ? 1 : 0.75F - dimming / 2);
    canvas.tile(patterns[first], area, ink);
    if (round > 0) canvas.tile(patterns[(first + round) % patterns.size()], area, ink);
}

} // namespace

BoardLayout BoardLayout::fit(const Canvas& canvas, const Ruleset& rules, const Rect& area) {
    const int rowsShown = rules.board.height + hiddenRowsShown(rules);
    const auto columns = static_cast<float>(rules.board.width);
    const auto rows = static_cast<float>(rowsShown);
    const float cell =
        canvas.snapped(std::min({area.width / columns, area.height / rows, largestCell}));
    Rect box = area.centered({columns * cell, rows * cell});
    box.x = canvas.snapped(box.x);
    box.y = canvas.snapped(box.y);
    return {box.cutBottom(static_cast<float>(rules.board.height) * cell), cell, rules.board.width,
            rowsShown};
}

std::optional<Point> BoardLayout::cellAt(Vec point) const {
    const Point at{static_cast<int>(std::floor((point.x - well.x) / cell)),
                   static_cast<int>(std::floor((well.bottom() - point.y) / cell))};
    if (at.x < 0 || at.x >= columns || at.y < 0 || at.y >= rowsShown) return std::nullopt;
    return at;
}

Color colorOf(const Canvas& canvas, const Ruleset& rules, Block block) {
    const Theme& theme = canvas.theme();
    if (block.piece >= rules.pieces.size()) return theme.colors.garbage;
    if (theme.pieceColor) return *theme.pieceColor;
    if (canvas.look().colorBlind)
        return theme.colorBlindPieces[block.piece % theme.colorBlindPieces.size()];
    const std::vector<std::vector<Color>>& palettes = theme.tiles->palettes;
    if (palettes.empty()) return toldApartFromWell(colorOf(ownColorOf(rules, block)), theme.colors);
    const std::vector<Color>& palette = palettes[std::max(0, canvas.stage()) % palettes.size()];
    return palette[paletteSlotOf(rules, block) % palette.size()];
}

void drawBlock(Canvas& canvas, const Ruleset& rules, Block block, const Rect& area,
               const BlockLook& look) {
    const Atlas& atlas = canvas.theme().atlas;
    const Color shade = look.isInStack ? stackShadeOf(canvas) : white;
    const auto dimmed = [&](Color color) {
        return multiplied(mixed(color, canvas.colors().well, look.dimming), shade);
    };
    const Color color = colorOf(canvas, rules, block);
    if (block.piece >= rules.pieces.size()) {
        canvas.tile(atlas.garbage, area, dimmed(color));
        return;
    }
    const Joins joins = atlas.joined.contains(atlas.block) ? look.joins : Joins{};
    if (const auto own = atlas.pieces.find(rules.pieces[block.piece].name);
        own != atlas.pieces.end()) {
        drawJoinedTile(canvas, own->second, look.joins, area,
                       dimmed(atlas.tintsPieces ? color : white));
    } else if (atlas.shine && look.dimming == 0) {
        drawGlazedBlock(canvas, joins, area, color, shade);
    } else {
        drawJoinedTile(canvas, atlas.block, joins, area, dimmed(color));
        if (atlas.shine)
            drawJoinedTile(canvas, *atlas.shine, joins, area, faded(shade, 1 - look.dimming));
    }
    drawPattern(canvas, block, area, look.dimming);
}

void drawStack(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules, const Board& board,
               const RowSet& gaps, float dimming, const std::function<float(Point)>& opacityAt) {
    const float usualOpacity = canvas.opacity();
    int source = 0;
    for (int y = 0; y < layout.rowsShown; ++y) {
        if (gaps[y]) continue;
        for (int x = 0; x < layout.columns; ++x) {
            const std::optional<Block> block = board.at({x, source});
            const float opacity = block && opacityAt ? opacityAt({x, source}) : 1;
            if (!block || opacity <= 0) continue;
            canvas.setOpacity(usualOpacity * opacity);
            drawBlock(canvas, rules, *block, layout.rectOf({x, y}),
                      {dimming, joinsOf(board, {x, source}), true});
        }
        ++source;
    }
    canvas.setOpacity(usualOpacity);
}

void drawMarks(Canvas& canvas, const BoardLayout& layout, std::span<const Bitboard::Row> rows) {
    const Color color = canvas.colors().accent;
    for (const Rect& area : areasOf(layout, rows)) {
        const Vec at = area.center();
        const Vec across{layout.cell * 0.3F, 0};
        const Vec up{0, -layout.cell * 0.36F};
        for (const auto& [size, shade] :
             {std::pair{1.3F, wellAsSeen(canvas.colors())}, {1.F, color}})
            canvas.polygon(
                std::array{at - across * size, at + up * size, at + across * size, at - up * size},
                shade);
        canvas.polygon(std::array{at - across, at + up, at}, mixed(color, white, 0.55F));
    }
}

void drawTarget(Canvas& canvas, const BoardLayout& layout, std::span<const Bitboard::Row> rows) {
    const float cell = layout.cell;
    const float thickness = std::max(1.F, cell * 0.07F);
    for (const Rect& area : areasOf(layout, rows)) {
        // The inner line keeps it in sight on a block of the same colour.
        canvas.outline(area.inset(cell * 0.1F + thickness), cell * 0.08F, thickness,
                       faded(canvas.colors().well, 0.8F));
        canvas.outline(area.inset(cell * 0.1F), cell * 0.12F, thickness, canvas.colors().accent);
    }
}

void drawPiece(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules, const Piece& piece,
               std::uint8_t tint, float dimming) {
    const Shape& shape = rules.shapeOf(piece);
    for (const Point cell : shape.cells)
        if (piece.at.y + cell.y < layout.rowsShown)
            drawBlock(canvas, rules, {piece.id, tint}, layout.rectOf(piece.at + cell),
                      {dimming, joinsOf(shape, cell)});
}

void drawGhost(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules, const Piece& piece,
               std::uint8_t tint, std::optional<Color> color) {
    const Atlas& atlas = canvas.theme().atlas;
    const float opacity = atlas.ghost == atlas.block ? 0.3F : 1;
    // A thin line in a bright colour would be lost in a light well.
    const Color own = mixed(colorOf(canvas, rules, {piece.id, tint}), canvas.colors().text,
                            canvas.isDark() ? 0 : 0.3F);
    const Color shown = faded(color.value_or(own), opacity);
    const Shape& shape = rules.shapeOf(piece);
    for (const Point cell : shape.cells)
        if (piece.at.y + cell.y < layout.rowsShown)
            drawJoinedTile(canvas, atlas.ghost, joinsOf(shape, cell),
                           layout.rectOf(piece.at + cell), shown);
}

Vec largestPreview(const Ruleset& rules) {
    Vec largest{1, 1};
    for (const PieceType& type : rules.pieces) {
        for (std::size_t state = 0; state < type.states.size(); ++state) {
            if (type.spawn.state && *type.spawn.state % type.states.size() != state) continue;
            const Vec size = sizeOf(type.states[state]);
            largest = {std::max(largest.x, size.x), std::max(largest.y, size.y)};
        }
    }
    return largest;
}

void drawPreview(Canvas& canvas, const Ruleset& rules, const QueuedPiece& dealt, const Rect& area,
                 float maxCell, float dimming) {
    const Shape& shape = rules.pieces[dealt.block.piece].states[dealt.state];
    const Vec largest = largestPreview(rules);
    const float cell =
        canvas.snapped(std::min({area.width / largest.x, area.height / largest.y, maxCell}));
    const Rect box = area.centered(sizeOf(shape) * cell);
    const BoardLayout layout{{canvas.snapped(box.x), canvas.snapped(box.y), box.width, box.height},
                             cell};
    for (const Point each : shape.cells) {
        const Point at = each - shape.low;
        if (at.x % shape.scale != 0 || at.y % shape.scale != 0) continue;
        drawBlock(canvas, rules, dealt.block,
                  layout.rectOf({at.x / shape.scale, at.y / shape.scale}),
                  {dimming, joinsOf(shape, each, shape.scale)});
    }
}

void drawPieceSet(Canvas& canvas, const Ruleset& rules, const Rect& area) {
    const int count = pieceCount(rules);
    const Vec slot = largestPreview(rules) + Vec{1, 1};
    int columns = 1;
    float cell = 0;
    for (int rows = 1; rows <= count; ++rows) {
        const int across = (count + rows - 1) / rows;
        const float fitting = std::min({area.width / (static_cast<float>(across) * slot.x),
                                        area.height / (static_cast<float>(rows) * slot.y), 24.F});
        if (fitting <= cell) continue;
        cell = fitting;
        columns = across;
    }

    const int rows = (count + columns - 1) / columns;
    Rect grid = area.centered({area.width, static_cast<float>(rows) * slot.y * cell});
    for (int first = 0; first < count; first += columns) {
        const int inRow = std::min(columns, count - first);
        Rect row = grid.cutTop(slot.y * cell)
                       .centered({static_cast<float>(inRow) * slot.x * cell, area.height});
        for (int index = first; index < first + inRow; ++index) {
            const PieceType& type = rules.pieces[index];
            const auto id = static_cast<PieceId>(index);
            const auto state = type.usualState();
            drawPreview(canvas, rules, {{id, id}, state}, row.cutLeft(slot.x * cell), cell);
        }
    }
}

} // namespace kickwell::app
