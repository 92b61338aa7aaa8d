#include "app/screens/lab/kick_example.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

// Watching more tests than this fail is no invitation.
constexpr std::size_t mostExampleTests = 6;

// The search runs between two frames, so it stops once it has fitted stacks round this many cells.
constexpr std::size_t mostExampleCells = 20'000;

void emptyCell(Bitboard& stack, Point cell) {
    stack.setRow(cell.y, stack.row(cell.y) & ~(Bitboard::Row{1} << cell.x));
}

Bitboard::Row columnsBetween(int left, int right) {
    return (Bitboard::Row{2} << std::min(right, limits::maxWidth)) -
           (Bitboard::Row{1} << std::max(left, 0));
}

class ExampleSearch {
public:
    explicit ExampleSearch(const Ruleset& rules) : rules_(&rules), empty_(rules.board) {}

    void tryPiece(PieceId id) {
        const PieceType& type = rules_->pieces[id];
        for (std::size_t state = 0; state < type.states.size(); ++state)
            for (const Turn turn : allTurns)
                if (rules_->allows(turn)) tryTurn({id, static_cast<std::uint8_t>(state)}, turn);
    }

    [[nodiscard]] bool hasSeenEnough() const { return cellsTried_ >= mostExampleCells; }
    [[nodiscard]] const std::optional<KickExample>& best() const { return best_; }

private:
    [[nodiscard]] Point lowOf(const Piece& piece) const {
        return piece.at + rules_->shapeOf(piece).low;
    }
    [[nodiscard]] int topOf(const Piece& piece) const {
        return lowOf(piece).y + rules_->shapeOf(piece).size.y;
    }

    void tryTurn(const Piece& piece, Turn turn) {
        const Movement open{*rules_, empty_};
        const std::vector<Kick>& kicks = rules_->typeOf(piece).testsOf(piece.state, turn);
        for (std::size_t test = 0; test < std::min(kicks.size(), mostExampleTests); ++test) {
            const Piece kicked = open.kicked(piece, turn, kicks[test]);
            const int floor = std::min(lowOf(piece).y, lowOf(kicked).y);
            const Point shift{(rules_->board.width - rules_->shapeOf(piece).size.x) / 2 -
                                  lowOf(piece).x,
                              (rules_->board.height >= 12 ? 1 : 0) - floor};
            const Piece from = piece.movedBy(shift);
            const Piece to = kicked.movedBy(shift);
            if (!open.fits(to) || std::max(topOf(from), topOf(to)) > rules_->board.height) continue;
            for (const int slide : {0, -1, 1, -2, 2})
                if (open.fits(from) && open.fits(from.movedBy({slide, 0})))
                    weigh({stackRound(from, to, slide), from, turn}, slide);
        }
    }

    /// Solid rows, with room for the piece to drop in `slide` columns away, tuck across and turn.
    [[nodiscard]] Bitboard stackRound(const Piece& from, const Piece& to, int slide) const {
        Bitboard stack = empty_;
        const int middle = lowOf(from).x + rules_->shapeOf(from).size.x / 2;
        const int top = std::max(topOf(from), topOf(to));
        for (int y = 0; y < top; ++y) {
            const int reach = y >= topOf(to) ? 2 + topOf(from) - y : stack.width();
            stack.setRow(y, stack.fullRow() & columnsBetween(middle - reach, middle + reach));
        }
        for (const Point cell : cellsOf(*rules_, to)) emptyCell(stack, cell);
        for (const Point cell : cellsOf(*rules_, from)) {
            for (int x = std::min(0, slide); x <= std::max(0, slide); ++x)
                emptyCell(stack, cell + Point{x, 0});
            for (int y = cell.y; y < top; ++y) emptyCell(stack, {cell.x + slide, y});
        }
        for (int y = 0; y < top; ++y)
            if (stack.row(y) == stack.fullRow()) emptyCell(stack, {0, y});
        return stack;
    }

    void weigh(const KickExample& example, int slide) {
        cellsTried_ += rules_->shapeOf(example.piece).cells.size();
        const Movement movement{*rules_, example.stack};
        const std::optional<Kicked> turned = movement.tryTurn(example.piece, example.turn);
        if (!turned) return;
        Bitboard after = example.stack;
        after.stamp(rules_->shapeOf(turned->piece), turned->piece.at);
        const int score = 40 * static_cast<int>(movement.spinOf(*turned)) +
                          20 * turned->kick->number +
                          6 * static_cast<int>(after.clearFullRows().count()) +
                          (movement.isGrounded(turned->piece) ? 10 : 0) - std::abs(slide);
        if (best_ && score <= bestScore_) return;
        best_ = example;
        bestScore_ = score;
    }

    const Ruleset* rules_;
    Bitboard empty_;
    std::optional<KickExample> best_;
    int bestScore_ = 0;
    std::size_t cellsTried_ = 0;
};

} // namespace

std::optional<KickExample> findKickExample(const Ruleset& rules, std::optional<PieceId> only) {
    ExampleSearch search{rules};
    for (int id = 0; id < pieceCount(rules) && !search.hasSeenEnough(); ++id)
        if (!only || id == *only) search.tryPiece(static_cast<PieceId>(id));
    return search.best();
}

} // namespace kickwell::app
