#include "app/render/joined_tiles.hpp"

#include <algorithm>
#include <bit>

namespace kickwell::app {
namespace {

constexpr std::array<Point, 4> quarterWays{{{-1, 1}, {1, 1}, {-1, -1}, {1, -1}}};

/// `areJoined` is asked about two cells that share a side.
template <typename AreJoined>
Joins joinsAround(Point cell, int step, const AreJoined& areJoined) {
    Joins joins{};
    for (std::size_t quarter = 0; quarter < joins.size(); ++quarter) {
        const Point beside = cell + Point{quarterWays[quarter].x * step, 0};
        const Point beyond = cell + Point{0, quarterWays[quarter].y * step};
        const Point corner{beside.x, beyond.y};
        const bool across = areJoined(cell, beside);
        if (!areJoined(cell, beyond))
            joins[quarter] = across ? Join::Across : Join::None;
        else if (!across)
            joins[quarter] = Join::Upright;
        else
            joins[quarter] = areJoined(beside, corner) ? Join::Solid : Join::Both;
    }
    return joins;
}

Image joinedPicture(const Atlas& atlas, int lone, Joins joins, int side) {
    const auto joined = atlas.joined.find(lone);
    const int size = atlas.tileSize;
    Image whole{size, size, std::vector<std::uint8_t>(std::size_t{4} * size * size)};
    for (int y = 0; y < size; ++y) {
        for (const int half : {0, 1}) {
            const Join join = joins[(y < size / 2 ? 0 : 2) + half];
            const int tile = join == Join::None || joined == atlas.joined.end()
                                 ? lone
                                 : joined->second + static_cast<int>(join) - 1;
            const int x = half * (size / 2);
            const int width = half == 0 ? size / 2 : size - x;
            const std::ptrdiff_t row = tile / atlas.columns() * size + y;
            const std::ptrdiff_t column = tile % atlas.columns() * size + x;
            std::copy_n(atlas.image->rgba.begin() + (row * atlas.image->width + column) * 4,
                        width * 4, whole.rgba.begin() + (std::ptrdiff_t{y} * size + x) * 4);
        }
    }
    return resampled(whole, {0, 0, static_cast<float>(size), static_cast<float>(size)}, side);
}

/// Seven bytes, under the one that `Canvas::stamp` keeps for tiles.
std::uint64_t stampKeyOf(bool isGlazed, Joins joins, std::uint32_t detail) {
    std::uint64_t key = isGlazed ? 1 : 0;
    for (const Join join : joins) key = key << 4U | static_cast<std::uint64_t>(join);
    return std::uint64_t{1} << 56U | key << 32U | detail;
}

} // namespace

Joins joinsOf(const Board& board, Point cell) {
    return joinsAround(cell, 1, [&board](Point from, Point to) { return board.joins(from, to); });
}

Joins joinsOf(const Shape& shape, Point cell, int step) {
    return joinsAround(cell, step, [&shape](Point /*from*/, Point to) {
        const Point at = to - shape.low;
        return at.x >= 0 && at.x < shape.size.x && at.y >= 0 && at.y < shape.size.y &&
               ((shape.rows[at.y] >> at.x) & 1U) != 0;
    });
}

void drawJoinedTile(Canvas& canvas, int tile, Joins joins, const Rect& area, Color tint) {
    const Atlas& atlas = canvas.theme().atlas;
    if (!atlas.joined.contains(tile)) {
        canvas.tile(tile, area, tint);
        return;
    }
    canvas.stamp(stampKeyOf(false, joins, tile), area, tint,
                 [&atlas, tile, joins](int side, int /*height*/) {
                     return joinedPicture(atlas, tile, joins, side);
                 });
}

void drawGlazedBlock(Canvas& canvas, Joins joins, const Rect& area, Color tint, Color shade) {
    const Atlas& atlas = canvas.theme().atlas;
    if (!atlas.joined.contains(atlas.block)) joins = {};
    canvas.stamp(stampKeyOf(true, joins, std::bit_cast<std::uint32_t>(tint)), area, shade,
                 [&atlas, tint, joins](int side, int /*height*/) {
                     return glazed(joinedPicture(atlas, atlas.block, joins, side), tint,
                                   joinedPicture(atlas, atlas.shine.value_or(0), joins, side));
                 });
}

} // namespace kickwell::app
