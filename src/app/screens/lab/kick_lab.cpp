#include "app/screens/lab/kick_lab.hpp"

#include "app/screens/lab/kick_example.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

/// The same cells in grey, as far as they lie on a board of this size.
Board greyBoardOf(const Bitboard& stack, const BoardSize& size) {
    Board board{size};
    for (int y = 0; y < std::min(stack.rowCount(), size.rows()); ++y)
        for (int x = 0; x < std::min(stack.width(), size.width); ++x)
            if (stack.isFilled({x, y})) board.set({x, y}, Block{});
    return board;
}

} // namespace

KickLab::KickLab(std::shared_ptr<const Ruleset> rules)
    : rules_(std::move(rules)), board_(rules_->board) {
    piece_ = movement().spawned(0, rules_->pieces.front().usualState());
    showExample();
}

std::optional<Turn> KickLab::latestTurn() const {
    return trial_ ? std::optional{trial_->turn} : std::nullopt;
}

void KickLab::setBoard(const Board& board) {
    const std::optional<Turn> again = latestTurn();
    takeBackTurn();
    board_ = board;
    if (again) turn(*again);
}

void KickLab::setRules(std::shared_ptr<const Ruleset> rules) {
    const std::optional<Turn> again = latestTurn();
    takeBackTurn();
    const std::optional<PieceId> id = rules->findPiece(rules_->typeOf(piece_).name);
    rules_ = std::move(rules);
    board_ = greyBoardOf(board_.bits(), rules_->board);
    piece_.id = id.value_or(0);
    piece_.state = static_cast<std::uint8_t>(piece_.state % rules_->typeOf(piece_).states.size());
    piece_ = keptInside(piece_);
    if (!id || !Bitboard{rules_->board}.fits(rules_->shapeOf(piece_), piece_.at))
        choosePiece(piece_.id);
    else if (again)
        turn(*again);
}

Piece KickLab::keptInside(Piece piece) const {
    const Shape& shape = rules_->shapeOf(piece);
    const Point low = piece.at + shape.low;
    const Point highest = Point{rules_->board.width, rules_->board.rows()} - shape.size;
    piece.at =
        Point{std::max(0, std::min(low.x, highest.x)), std::max(0, std::min(low.y, highest.y))} -
        shape.low;
    return piece;
}

void KickLab::choosePiece(PieceId id) {
    trial_.reset();
    piece_ = keptInside({id, rules_->pieces[id].usualState(), piece_.at});
    for (Piece lifted = piece_; lifted.at.y < rules_->board.height;
         lifted = lifted.movedBy(oneUp)) {
        if (!movement().fits(lifted)) continue;
        piece_ = lifted;
        return;
    }
}

bool KickLab::movePiece(Point by) {
    const Piece moved = keptInside(piece_.movedBy(by));
    if (moved == piece_) return false;
    piece_ = moved;
    trial_.reset();
    return true;
}

void KickLab::dropPiece() { movePiece(movement().dropped(piece_).at - piece_.at); }

bool KickLab::turn(Turn turn) {
    if (!rules_->allows(turn) || !pieceFits()) return false;
    trial_ = trialOf(*rules_, board_.bits(), piece_, turn);
    piece_ = trial_->outcome();
    return true;
}

void KickLab::takeBackTurn() {
    if (trial_) piece_ = trial_->from;
    trial_.reset();
}

bool KickLab::showExample(std::optional<PieceId> id) {
    const std::optional<KickExample> example = findKickExample(*rules_, id);
    if (!example) return false;
    board_ = greyBoardOf(example->stack, rules_->board);
    piece_ = example->piece;
    return turn(example->turn);
}

} // namespace kickwell::app
