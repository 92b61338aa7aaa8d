#include "fumen/comment.hpp"
#include "fumen/fumen.hpp"

#include <algorithm>

namespace kickwell::fumen {
namespace {

/// The cells other than the pivot in state 0, in the order of `pieceLetters`.
constexpr std::array<std::array<Point, 3>, pieceLetters.size()> tetrominoArms{{
    {{{-1, 0}, {1, 0}, {2, 0}}},
    {{{-1, 0}, {1, 0}, {1, 1}}},
    {{{1, 0}, {0, 1}, {1, 1}}},
    {{{-1, 1}, {0, 1}, {1, 0}}},
    {{{-1, 0}, {1, 0}, {0, 1}}},
    {{{-1, 1}, {-1, 0}, {1, 0}}},
    {{{-1, 0}, {0, 1}, {1, 1}}},
}};

bool isFullRow(const Row& row) { return std::ranges::count(row, 0) == 0; }

void removeFullRows(Page& page) {
    std::ranges::fill(std::ranges::remove_if(page.field, isFullRow), Row{});
}

} // namespace

std::array<Point, 4> Tetromino::cells() const {
    std::array<Point, 4> result{};
    std::ranges::copy(tetrominoArms.at(pieceLetters.find(letter)), result.begin());
    for (Point& cell : result) {
        for (int turn = 0; turn < state; ++turn) cell = {cell.y, -cell.x};
        cell = cell + pivot;
    }
    std::ranges::sort(result);
    return result;
}

Point Tetromino::corner() const {
    const std::array<Point, 4> all = cells();
    return {all.front().x, std::ranges::min(all, {}, &Point::y).y};
}

bool Tetromino::isInsideField() const {
    return std::ranges::all_of(cells(), [](Point cell) {
        return cell.x >= 0 && cell.x < width && cell.y >= 0 && cell.y < height;
    });
}

Page pageAfter(const Page& page) {
    const std::optional<Tetromino> locked = page.lock ? page.piece : std::nullopt;
    Page next{.field = page.field, .garbage = page.garbage, .comment = page.comment};
    if (std::optional<Quiz> quiz = Quiz::parse(page.comment)) {
        if (locked) quiz->place(locked->letter);
        next.comment = quiz->text();
    }
    if (!page.lock) return next;

    if (locked) {
        const auto value = static_cast<std::uint8_t>(cellLetters.find(locked->letter));
        for (const Point cell : locked->cells()) next.field.at(cell.y).at(cell.x) = value;
    }
    removeFullRows(next);
    if (page.rise) {
        std::ranges::rotate(next.field, next.field.end() - 1);
        next.field.front() = next.garbage;
        next.garbage = {};
    }
    if (page.mirror)
        for (Row& row : next.field) std::ranges::reverse(row);
    return next;
}

Page settled(const Page& page) {
    Page next = pageAfter({.field = page.field,
                           .garbage = page.garbage,
                           .piece = page.lock ? page.piece : std::nullopt,
                           .comment = page.comment});
    if (!page.lock) next.piece = page.piece;
    return next;
}

Page withoutFullRows(Page page) {
    if (page.piece) {
        const auto fullRowsBelow = [&page](int y) {
            return static_cast<int>(std::ranges::count_if(
                std::span{page.field}.first(std::clamp(y, 0, height)), isFullRow));
        };
        const int top = std::ranges::max(page.piece->cells(), {}, &Point::y).y;
        const int fall = fullRowsBelow(page.piece->corner().y);
        if (fullRowsBelow(top + 1) != fall) return page;
        page.piece->pivot.y -= fall;
    }
    removeFullRows(page);
    return page;
}

} // namespace kickwell::fumen
