#include "search/bot/spin_slots.hpp"

#include <algorithm>
#include <bit>
#include <utility>

namespace kickwell::bot {
namespace {

/// The columns in which cells, with their lowest in row y, do not fit.
Surface::Row blockedColumns(const Surface& surface, const std::vector<Point>& cells, int y) {
    if (y < 0) return ~Surface::Row{0};
    Surface::Row blocked = 0;
    for (const Point cell : cells) blocked |= surface.rows[y + cell.y] >> cell.x;
    return blocked;
}

} // namespace

SlotFinder::SlotFinder(const Ruleset& rules, const Payoffs& payoffs)
    : rules_(&rules), payoffs_(payoffs), board_(rules.board) {
    for (std::size_t id = 0; id < rules.pieces.size(); ++id) {
        if (!payoffs.isSpinner(static_cast<PieceId>(id))) continue;
        for (std::size_t state = 0; state < rules.pieces[id].states.size(); ++state)
            addTarget(static_cast<PieceId>(id), static_cast<std::uint8_t>(state));
    }
}

void SlotFinder::addTarget(PieceId id, std::uint8_t state) {
    const PieceType& type = rules_->pieces[id];
    const Shape& shape = type.states[state];
    if (shape.size.x > rules_->board.width) return;
    Target& target = targets_.emplace_back(Target{{id, state, Point{} - shape.low}});
    for (const Point cell : shape.cells) target.cells.push_back(cell - shape.low);
    for (std::size_t index = 0; index < type.states.size(); ++index) {
        const auto from = static_cast<std::uint8_t>(index);
        for (const Turn turn : allTurns) {
            if (!rules_->allows(turn) || type.stateAfter(from, turn) != state) continue;
            for (const Kick& kick : type.testsOf(from, turn))
                target.entrances.push_back({from, turn, &kick});
        }
    }
}

std::optional<SpinSlot> SlotFinder::best(const Surface& surface) {
    if (surface.highestOverhang < 0) return std::nullopt;
    best_.reset();
    bestScore_ = 0;
    boardIsLoaded_ = false;
    for (const Target& target : targets_) {
        const Point size = rules_->shapeOf(target.piece).size;
        const Surface::Row inside = (Surface::Row{1} << (surface.width - size.x + 1)) - 1;
        const int highest = std::min(surface.highestOverhang, board_.rowCount() - size.y);
        // A kick may take the piece wholly below the overhang by which it entered.
        const int lowest = std::max(0, surface.lowestOverhang - size.y);
        Surface::Row below = blockedColumns(surface, target.cells, lowest - 1);
        Surface::Row here = blockedColumns(surface, target.cells, lowest);
        for (int y = lowest; y <= highest; ++y) {
            const Surface::Row above = blockedColumns(surface, target.cells, y + 1);
            for (Surface::Row pinned = inside & ~here & below & above; pinned != 0;
                 pinned &= pinned - 1)
                consider(surface, target, {std::countr_zero(pinned), y});
            below = std::exchange(here, above);
        }
    }
    return best_;
}

void SlotFinder::consider(const Surface& surface, const Target& target, Point low) {
    const Piece piece = target.piece.movedBy(low);
    const Shape& shape = rules_->shapeOf(piece);
    int rows = 0;
    for (int y = 0; y < shape.size.y; ++y)
        if ((surface.rows[low.y + y] | (Surface::Row{shape.rows[y]} << low.x)) == board_.fullRow())
            ++rows;
    const int lines = rules_->linesOf(rows);
    if (best_ && payoffs_.of(lines, Spin::Full) <= bestScore_) return;

    loadBoard(surface);
    // Judging the spin is far quicker than finding a way in, so that comes first.
    const auto spinBy = [&](const Kick& kick) {
        return Movement{*rules_, board_}.spinOf({piece, &kick});
    };
    const Spin kindest = spinBy({.makesSpinFull = true});
    if (!paysLikeFullSpin(kindest)) return;
    const Spin usual = spinBy({});
    Spin spin = Spin::None;
    for (const Entrance& entrance : target.entrances) {
        const Spin offered = entrance.kick->makesSpinFull ? kindest : usual;
        if (offered > spin && paysLikeFullSpin(offered) && leadsIn(surface, entrance, piece))
            spin = offered;
    }
    if (spin == Spin::None) return;
    best_ = {{piece, spin}, lines};
    bestScore_ = payoffs_.of(lines, spin);
}

/// Lesser spins are left for the search to find when they are due.
bool SlotFinder::paysLikeFullSpin(Spin spin) const {
    return spin != Spin::None && payoffs_.of(2, spin) >= payoffs_.of(2, Spin::Full);
}

void SlotFinder::loadBoard(const Surface& surface) {
    if (boardIsLoaded_) return;
    for (int y = 0; y < surface.height; ++y) board_.setRow(y, surface.rows[y]);
    for (int y = surface.height; y < boardHeight_; ++y) board_.setRow(y, 0);
    boardHeight_ = surface.height;
    boardIsLoaded_ = true;
}

bool SlotFinder::isInTheOpen(const Surface& surface, const Piece& piece) const {
    return std::ranges::all_of(rules_->shapeOf(piece).cells, [&](Point offset) {
        const Point cell = piece.at + offset;
        return board_.contains(cell) && cell.y >= surface.heights[cell.x];
    });
}

bool SlotFinder::leadsIn(const Surface& surface, const Entrance& entrance,
                         const Piece& piece) const {
    const Movement movement{*rules_, board_};
    const Piece before{piece.id, entrance.from, piece.at - entrance.kick->offset};
    if (!movement.fits(before) || !movement.isGrounded(before)) return false;
    if (!isInTheOpen(surface, before) && !isInTheOpen(surface, movement.shifted(before, -1)) &&
        !isInTheOpen(surface, movement.shifted(before, 1)))
        return false;
    const std::optional<Kicked> turned = movement.tryTurn(before, entrance.turn);
    return turned && turned->kick == entrance.kick;
}

} // namespace kickwell::bot
