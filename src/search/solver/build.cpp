#include "search/solver/build.hpp"

#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>

namespace kickwell {
namespace {

constexpr int mostReadingSteps = 1'000'000;
constexpr std::size_t mostReadings = 1000;

/// Finds each way to cut the coloured blocks of a board into whole pieces.
class DrawingReader {
public:
    DrawingReader(const Ruleset& rules, const Board& board)
        : rules_(&rules), board_(&board), height_(board.bits().stackHeight()), build_{board.bits()},
          unread_(rules.board) {
        for (int y = 0; y < height_; ++y) {
            for (int x = 0; x < rules.board.width; ++x)
                if (board.at({x, y}).value_or(Block{}).piece != Block::garbage)
                    unread_.setRow(y, unread_.row(y) | (Bitboard::Row{1} << x));
            build_.field.setRow(y, board.bits().row(y) & ~unread_.row(y));
        }
    }

    Build read() {
        if (unread_.stackHeight() == 0) throw Unanswerable("it has no pieces, only grey blocks");
        if (height_ > Tile::maxRows)
            throw Unanswerable(fmt::format("it is higher than the limit of {rows} rows",
                                           fmt::arg("rows", Tile::maxRows)));
        readNextPiece(0);
        if (build_.pictures.empty())
            throw Unanswerable(fmt::format(
                "the blocks of {piece} at column {column} of row {row} make no whole piece",
                fmt::arg("piece", inQuotes(rules_->pieces[pieceAt(furthest_)].name)),
                fmt::arg("column", furthest_.x + 1), fmt::arg("row", furthest_.y + 1)));
        std::ranges::sort(build_.pictures);
        build_.pictures.erase(std::ranges::unique(build_.pictures).begin(), build_.pictures.end());
        return std::move(build_);
    }

private:
    [[nodiscard]] PieceId pieceAt(Point cell) const {
        return board_->at(cell).value_or(Block{}).piece;
    }

    /// The rows below `y` have been read.
    void readNextPiece(int y) {
        while (y < height_ && unread_.row(y) == 0) ++y;
        if (y == height_) {
            build_.pictures.push_back(picture_);
            return;
        }
        const Point cell{std::countr_zero(unread_.row(y)), y};
        if (std::pair{cell.y, cell.x} > std::pair{furthest_.y, furthest_.x}) furthest_ = cell;
        const PieceId id = pieceAt(cell);
        const std::vector<Shape>& states = rules_->pieces[id].states;
        for (std::uint8_t state = 0; state < static_cast<std::uint8_t>(states.size()); ++state) {
            const int x = cell.x - std::countr_zero(states[state].rows[0]);
            if (x >= 0 && canonical(*rules_, {id, state, {}}).state == state)
                readRow({0, static_cast<std::uint8_t>(x), id, state}, 0, y);
        }
    }

    /// Takes a row of the tile's shape out of row `y`, if it is drawn there, and goes on.
    void readRow(Tile tile, int shapeRow, int y) {
        if (++steps_ > mostReadingSteps || build_.pictures.size() > mostReadings ||
            picture_.size() >= QueueList::maxLength)
            throw Unanswerable("it has too many pieces, or too many alike that touch");
        const Shape& shape = rules_->pieces[tile.id].states[tile.state];
        const Bitboard::Row before = unread_.row(y);
        const Bitboard::Row cells = Bitboard::Row{shape.rows[shapeRow]} << tile.x;
        if ((cells & ~before) != 0) return;
        for (Bitboard::Row rest = cells; rest != 0; rest &= rest - 1)
            if (pieceAt({std::countr_zero(rest), y}) != tile.id) return;

        unread_.setRow(y, before & ~cells);
        if (cells != 0) tile.rows |= std::uint64_t{1} << y;
        if (shapeRow + 1 == shape.size.y) {
            picture_.push_back(tile);
            readNextPiece(std::countr_zero(tile.rows));
            picture_.pop_back();
        } else {
            for (int above = y + 1; above < height_; ++above) {
                readRow(tile, shapeRow + 1, above);
                if (board_->bits().row(above) != unread_.fullRow()) break;
            }
        }
        unread_.setRow(y, before);
    }

    const Ruleset* rules_;
    const Board* board_;
    int height_;
    Build build_;
    Bitboard unread_;
    Picture picture_;
    Point furthest_; ///< The last cell at which a piece was looked for.
    int steps_ = 0;
};

} // namespace

Build Build::ofMoves(const Ruleset& rules, const Bitboard& field, std::span<const Piece> pieces) {
    return {field, {pictureOf(rules, field, pieces)}};
}

Build Build::drawnOn(const Ruleset& rules, const Board& board) {
    return DrawingReader{rules, board}.read();
}

QueueNumbers queuesThatBuild(const Reach& reach, const Build& build, const QueueList& queues,
                             const Effort& effort) {
    int height = build.field.stackHeight();
    std::vector<CoveredPicture> covered;
    for (const Picture& picture : build.pictures) {
        for (const Tile& tile : picture)
            height = std::max(height, static_cast<int>(std::bit_width(tile.rows)));
        if (picture.size() <= queues.length()) covered.push_back({picture});
    }
    reach.requireRoom(height, queues.kinds());
    coverPictures(reach, {build.field}, queues, covered, effort);

    QueueNumbers able;
    for (const CoveredPicture& each : covered) {
        QueueNumbers either;
        std::ranges::set_union(able, each.queues, std::back_inserter(either));
        able = std::move(either);
    }
    return able;
}

} // namespace kickwell
