#include "scenario/puzzles/slot.hpp"

#include <algorithm>
#include <utility>

namespace kickwell {
namespace {

constexpr int mostBackwardMoves = 3;

void clearCell(Bitboard& stack, Point cell) {
    stack.setRow(cell.y, stack.row(cell.y) & ~(Bitboard::Row{1} << cell.x));
}

int topOf(const Ruleset& rules, const Piece& piece) {
    const Shape& shape = rules.shapeOf(piece);
    return piece.at.y + shape.low.y + shape.size.y;
}

RowSet rowsClearedBy(const Ruleset& rules, Bitboard stack, const Piece& piece) {
    stack.stamp(rules.shapeOf(piece), piece.at);
    return stack.clearFullRows();
}

bool isOpenAbove(const Ruleset& rules, const Bitboard& stack, const Piece& piece) {
    const int height = stack.stackHeight();
    for (Point cell : cellsOf(rules, piece))
        for (; cell.y < height; ++cell.y)
            if (stack.isFilled(cell)) return false;
    return true;
}

/// Whether a player might have built it: no row is full, and no block hangs in the air.
bool isPlausible(const Bitboard& stack) {
    Bitboard::Row below = stack.fullRow();
    for (int y = 0; y < stack.stackHeight(); ++y) {
        const Bitboard::Row row = stack.row(y);
        Bitboard::Row held = row & below;
        for (int reach = 0; reach < 2; ++reach) held |= ((held << 1U) | (held >> 1U)) & row;
        if (row == stack.fullRow() || held != row) return false;
        below = row;
    }
    return true;
}

} // namespace

SlotCarver::SlotCarver(const MoveGenerator& generator, Fall fall, std::uint64_t seed)
    : generator_(&generator), rules_(&generator.rules()), fall_(fall), random_(seed),
      found_(generator.rules()) {}

std::optional<Piece> SlotCarver::randomTarget() {
    const auto id = static_cast<PieceId>(random_.below(pieceCount(*rules_)));
    const std::vector<Shape>& states = rules_->pieces[id].states;
    const auto state = static_cast<std::uint8_t>(random_.below(static_cast<int>(states.size())));
    const Shape& shape = states[state];
    const int room = rules_->board.width - shape.size.x;
    if (room < 0) return std::nullopt;
    const int column = random_.below(room + 1);
    const Point low{column - column % rules_->columnsPerShift(), rules_->scale * random_.below(2)};
    const Piece target{id, state, low - shape.low};
    if (!Bitboard{rules_->board}.fits(shape, target.at)) return std::nullopt;
    return target;
}

/// Where the piece might have been one shift or one rotation ago, by any of its kicks.
std::optional<Piece> SlotCarver::beforeRandomMove(const Piece& piece) {
    const Bitboard empty{rules_->board};
    const Movement movement{*rules_, empty};
    std::vector<Piece> earlier{movement.shifted(piece, -1), movement.shifted(piece, 1)};
    const PieceType& type = rules_->typeOf(piece);
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        const Piece origin{piece.id, static_cast<std::uint8_t>(state)};
        for (const Turn turn : allTurns) {
            if (!rules_->allows(turn)) continue;
            for (const Kick& kick : type.testsOf(origin.state, turn))
                if (const Piece to = movement.kicked(origin, turn, kick); to.state == piece.state)
                    earlier.push_back(origin.movedBy(piece.at - to.at));
        }
    }
    const Piece chosen = earlier[random_.below(static_cast<int>(earlier.size()))];
    return movement.fits(chosen) ? std::optional{chosen} : std::nullopt;
}

std::optional<Bitboard> SlotCarver::digTo(const Piece& target) {
    std::vector<Piece> way{target};
    int top = topOf(*rules_, target);
    for (int moves = 1 + random_.below(mostBackwardMoves); moves > 0; --moves) {
        const std::optional<Piece> earlier = beforeRandomMove(way.back());
        if (!earlier) return std::nullopt;
        way.push_back(*earlier);
        top = std::max(top, topOf(*rules_, *earlier));
    }
    top += rules_->scale;
    if (top >= rules_->board.height) return std::nullopt;

    Bitboard stack{rules_->board};
    for (int y = 0; y < top; ++y) stack.setRow(y, stack.fullRow());
    for (const Piece& piece : way)
        for (const Point cell : cellsOf(*rules_, piece)) clearCell(stack, cell);
    for (Point cell : cellsOf(*rules_, way.back()))
        for (; cell.y < top; ++cell.y) clearCell(stack, cell);
    // A row below the slot gets its hole where the clear will open it.
    const int column = cellsOf(*rules_, target).front().x;
    for (int y = 0; y < top && stack.row(y) == stack.fullRow(); ++y) clearCell(stack, {column, y});
    return stack;
}

std::optional<Placement> SlotCarver::bestWayTo(const Bitboard& stack, const Piece& target) {
    generator_->generate(Stack{stack}, target.id, found_, {.fall = fall_});
    std::optional<Placement> best;
    for (const Placement& placement : found_)
        if (placement.piece == target && (!best || placement.spin > best->spin)) best = placement;
    return best;
}

bool SlotCarver::dropClears(const Bitboard& stack, PieceId id, int rows) {
    generator_->generate(Stack{stack}, id, found_, {.fall = fall_, .spins = false});
    return std::ranges::any_of(found_, [&](const Placement& placement) {
        return std::cmp_greater_equal(rowsClearedBy(*rules_, stack, placement.piece).count(),
                                      rows) &&
               isOpenAbove(*rules_, stack, placement.piece);
    });
}

bool SlotCarver::stillHolds(const Slot& slot) {
    return bestWayTo(slot.stack, slot.target.piece) == slot.target &&
           !isOpenAbove(*rules_, slot.stack, slot.target.piece);
}

/// Takes blocks off the top for as long as the slot stays what it is, which leaves its roof.
void SlotCarver::pare(Slot& slot, int lowestSpareRow) {
    for (int y = slot.stack.stackHeight() - 1; y >= lowestSpareRow; --y) {
        const int first = random_.below(slot.stack.width());
        for (int index = 0; index < slot.stack.width(); ++index) {
            const Point cell{(first + index) % slot.stack.width(), y};
            if (!slot.stack.isFilled(cell) || slot.stack.isFilled(cell + oneUp)) continue;
            Slot barer = slot;
            clearCell(barer.stack, cell);
            if (isPlausible(barer.stack) && stillHolds(barer)) slot = barer;
        }
    }
}

std::optional<Slot> SlotCarver::carve(bool asSpin) {
    const std::optional<Piece> target = randomTarget();
    const std::optional<Bitboard> stack = target ? digTo(*target) : std::nullopt;
    if (!stack || !isPlausible(*stack) || isOpenAbove(*rules_, *stack, *target))
        return std::nullopt;
    const RowSet cleared = rowsClearedBy(*rules_, *stack, *target);
    if (cleared.none()) return std::nullopt;
    const std::optional<Placement> way = bestWayTo(*stack, canonical(*rules_, *target));
    if (!way || (way->spin != Spin::None) != asSpin) return std::nullopt;

    Slot slot{*stack, *way, static_cast<int>(cleared.count())};
    int lowestSpareRow = topOf(*rules_, *target);
    while (!cleared[lowestSpareRow - 1]) --lowestSpareRow;
    pare(slot, lowestSpareRow);
    if (!asSpin && dropClears(slot.stack, target->id, slot.rows)) return std::nullopt;
    return slot;
}

} // namespace kickwell
