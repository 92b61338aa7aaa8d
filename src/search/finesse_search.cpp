#include "search/finesse_search.hpp"

#include "search/placement.hpp"

#include <algorithm>
#include <bitset>

namespace kickwell {
namespace {

constexpr std::chrono::milliseconds timeBetweenKeys{80};
constexpr std::array<std::string_view, 7> finesseKeyLabels{
    "rotate clockwise", "rotate anticlockwise", "rotate 180", "DAS left", "DAS right", "tap left",
    "tap right"};

/// A piece under gravity.
struct FallingPiece {
    Piece piece;
    Speed fallProgress = 0;
    Ticks rested = 0; ///< Towards its lock.
    int limitedKicks = 0;
    /// Since it first touched down. None is ever given back, so that keys are sure to work.
    bool hasTouchedDown = false;
    int shifts = 0;
    int rotations = 0;
};

/// Plays presses on a piece, with the time that they take.
class KeyPlayer {
public:
    KeyPlayer(const Ruleset& rules, const Bitboard& stack, const FinessePace& pace, int& testsLeft)
        : rules_(&rules), movement_(rules, stack), pace_(pace),
          fallsInSlide_(pace.arr == 0 && pace.gravity >= slideFallSpeed(rules)),
          testsLeft_(&testsLeft) {}

    /// Returns false if the key does nothing, or if the piece locks first.
    [[nodiscard]] bool press(FallingPiece& falling, FinesseKey key) const {
        const Action action = actionOf(key);
        if (!rules_->allows(action) || !wait(falling, pace_.betweenKeys) || isOutOfMoves(falling))
            return false;
        if (key <= FinesseKey::TurnHalf) return turn(falling, allTurns[indexOf(key)]);
        const int step = action == Action::Left ? -1 : 1;
        if (!shift(falling, step)) return false;
        if (key >= FinesseKey::TapLeft) return pace_.das > 0;

        // The key stays down for as long as there is somewhere to go.
        for (Ticks delay = pace_.das; wait(falling, 0, delay == 0 && fallsInSlide_);
             delay = pace_.arr) {
            if (!movement_.fits(movement_.shifted(falling.piece, step))) return true;
            if (!wait(falling, delay) || isOutOfMoves(falling)) return false;
            if (!shift(falling, step)) return true;
        }
        return false;
    }

    [[nodiscard]] Piece dropped(const Piece& piece, int rows = limits::maxRows) const {
        const Piece fallen = movement_.dropped(piece, rows);
        *testsLeft_ -= 1 + piece.at.y - fallen.at.y;
        return fallen;
    }

private:
    [[nodiscard]] bool wait(FallingPiece& falling, Ticks ticks, bool fallsAtOnce = false) const {
        if (pace_.gravity == 0) return true;
        const Ticks untilFloor = instantSpeed / pace_.gravity + 1;
        falling.fallProgress += pace_.gravity * std::min(ticks, untilFloor);
        const bool isInstant = fallsAtOnce || pace_.gravity >= rules_->board.height * oneRow;
        const int rows =
            isInstant ? limits::maxRows : static_cast<int>(falling.fallProgress / oneRow);
        falling.fallProgress %= oneRow;
        const Piece fallen = dropped(falling.piece, rows);
        if (fallen != falling.piece && rules_->lock.reset != LockRules::Reset::Never)
            falling.rested = 0;
        falling.piece = fallen;
        if (movement_.isGrounded(fallen)) {
            falling.rested += ticks;
            falling.hasTouchedDown = true;
        }
        return falling.rested == 0 || falling.rested < pace_.lockDelay;
    }

    [[nodiscard]] bool isOutOfMoves(const FallingPiece& falling) const {
        const LockRules& lock = rules_->lock;
        const auto reaches = [](int made, std::optional<int> limit) {
            return limit && made > 0 && made >= *limit;
        };
        const bool capsMoves = lock.delay && lock.reset == LockRules::Reset::Move;
        return pace_.limitsMoves &&
               (reaches(falling.shifts, lock.maxShifts) ||
                reaches(falling.rotations, lock.maxRotations) ||
                (capsMoves && reaches(falling.shifts + falling.rotations, lock.maxResets)));
    }

    /// `made` counts the moves of this kind.
    void moveTo(FallingPiece& falling, const Piece& piece, int& made) const {
        falling.hasTouchedDown |= movement_.isGrounded(falling.piece);
        if (falling.hasTouchedDown) ++made;
        falling.piece = piece;
        if (rules_->lock.reset == LockRules::Reset::Move) falling.rested = 0;
    }

    [[nodiscard]] bool shift(FallingPiece& falling, int direction) const {
        *testsLeft_ -= 2;
        const Piece shifted = movement_.shifted(falling.piece, direction);
        if (!movement_.fits(shifted)) return false;
        moveTo(falling, shifted, falling.shifts);
        return true;
    }

    [[nodiscard]] bool turn(FallingPiece& falling, Turn direction) const {
        const Piece& piece = falling.piece;
        *testsLeft_ -=
            static_cast<int>(rules_->typeOf(piece).testsOf(piece.state, direction).size());
        const auto turned = movement_.tryTurn(piece, direction, {falling.limitedKicks});
        if (!turned) return false;
        moveTo(falling, turned->piece, falling.rotations);
        falling.hasTouchedDown |= turned->kick->rises;
        if (turned->kick->limit > 0) ++falling.limitedKicks;
        return true;
    }

    const Ruleset* rules_;
    Movement movement_;
    FinessePace pace_;
    bool fallsInSlide_; ///< After each column, though no time passes.
    int* testsLeft_;
};

/// The same keys, played by someone who takes no time and by someone who does.
struct FinesseNode {
    FallingPiece quick;
    FallingPiece real;
    std::size_t parent = 0;
    FinesseKey key = FinesseKey::TapLeft;
};

class VisitedPieces {
public:
    /// Returns whether the piece, which must lie inside the board, is new.
    bool add(const Ruleset& rules, const Piece& piece) {
        const Point low = piece.at + rules.shapeOf(piece).low;
        const int index = (piece.state * limits::maxRows + low.y) * limits::maxWidth + low.x;
        const bool isNew = !seen_[index];
        seen_[index] = true;
        return isNew;
    }

private:
    std::bitset<stateNames.size() * limits::maxRows * limits::maxWidth> seen_;
};

bool isUnderOverhang(const Movement& movement, Piece piece, const Ruleset& rules,
                     const Piece& start) {
    const auto topOf = [&rules](const Piece& placed) {
        return placed.at.y + rules.shapeOf(placed).low.y + rules.shapeOf(placed).size.y;
    };
    for (; topOf(piece) <= topOf(start); piece = piece.movedBy(oneUp))
        if (!movement.fits(piece)) return true;
    return false;
}

FinesseKeys keysLeadingTo(const std::vector<FinesseNode>& nodes, std::size_t index) {
    FinesseKeys keys;
    for (; index > 0; index = nodes[index].parent) keys.push_back(nodes[index].key);
    std::ranges::reverse(keys);
    return keys;
}

} // namespace

Action actionOf(FinesseKey key) {
    if (key <= FinesseKey::TurnHalf) return actionOf(allTurns[indexOf(key)]);
    return key == FinesseKey::DasLeft || key == FinesseKey::TapLeft ? Action::Left : Action::Right;
}

std::string_view labelOf(FinesseKey key) { return finesseKeyLabels[indexOf(key)]; }

FinessePace finessePaceOf(const Ruleset& rules, const EngineState& state) {
    return {std::max<Ticks>(1, rules.clock.ticksIn(timeBetweenKeys)),
            state.handling.das,
            state.handling.arr,
            state.pace.gravity,
            state.pace.lockDelay,
            state.overrides.gravity};
}

std::optional<FinesseKeys> fewestKeys(const Ruleset& rules, const Bitboard& stack,
                                      const Piece& start, const Piece& target,
                                      const FinessePace& pace, int& testsLeft) {
    const Movement movement(rules, stack);
    if (!movement.fits(start) || isUnderOverhang(movement, target, rules, start))
        return std::nullopt;
    const Piece goal = canonical(rules, target);

    // Where a piece is down before the first key, nobody is quick enough to steer it in the air.
    const bool fallsAtOnce = pace.gravity >= rules.board.height * oneRow / pace.betweenKeys;
    const KeyPlayer real(rules, stack, pace, testsLeft);
    const KeyPlayer quick(rules, stack, fallsAtOnce ? pace : FinessePace{1, pace.das}, testsLeft);
    const auto arrives = [&](const FallingPiece& falling) {
        const Piece cells = canonical(rules, falling.piece);
        return cells.state == goal.state && cells.at.x == goal.at.x && real.dropped(cells) == goal;
    };
    std::vector<FinesseNode> nodes{{{start}, {start}}};
    VisitedPieces visited;
    visited.add(rules, start);
    for (std::size_t index = 0; index < nodes.size() && testsLeft >= 0; ++index) {
        if (arrives(nodes[index].quick) && arrives(nodes[index].real))
            return keysLeadingTo(nodes, index);
        for (std::size_t number = 0; number < finesseKeyLabels.size(); ++number) {
            FinesseNode next{nodes[index].quick, nodes[index].real, index,
                             static_cast<FinesseKey>(number)};
            if (!quick.press(next.quick, next.key) || !real.press(next.real, next.key)) continue;
            const bool agree = next.quick.piece.at.x == next.real.piece.at.x;
            if (agree && visited.add(rules, next.quick.piece)) nodes.push_back(next);
        }
    }
    return std::nullopt;
}

} // namespace kickwell
