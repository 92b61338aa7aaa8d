#include "search/finesse_search.hpp"

#include "search/placement.hpp"

#include <algorithm>
#include <bitset>

namespace kickwell {
namespace {

constexpr std::chrono::milliseconds timeBetweenKeys{80};
constexpr std::array<std::string_view, 7> finesseKeyLabels{
    "turn clockwise", "turn anticlockwise", "turn 180", "DAS left", "DAS right", "left", "right"};

/// A piece under gravity.
struct Steered {
    Piece piece;
    Speed fallProgress = 0;
    Ticks rested = 0; ///< Towards its lock.
    int limitedKicks = 0;
};

/// Plays presses on a piece, with the time that they take.
class PathFinder {
public:
    PathFinder(const Ruleset& rules, const Bitboard& stack, const FinessePace& pace)
        : rules_(&rules), movement_(rules, stack), pace_(pace) {}

    /// Returns false if the key does nothing, or if the piece locks first.
    [[nodiscard]] bool press(Steered& steered, FinesseKey key) const {
        const Action action = actionOf(key);
        if (!rules_->allows(action) || !wait(steered, pace_.betweenKeys)) return false;
        if (key <= FinesseKey::TurnHalf) return turn(steered, allTurns[indexOf(key)]);
        const Point step = action == Action::Left ? oneLeft : oneRight;
        if (!shift(steered, step)) return false;
        if (key >= FinesseKey::TapLeft) return pace_.das > 0;

        // The key stays down for as long as there is somewhere to go.
        for (Ticks delay = pace_.das; wait(steered, 0); delay = pace_.arr) {
            if (!movement_.fits(steered.piece.movedBy(step))) return true;
            if (!wait(steered, delay)) return false;
            if (!shift(steered, step)) return true;
        }
        return false;
    }

private:
    [[nodiscard]] bool wait(Steered& steered, Ticks ticks) const {
        if (pace_.gravity == 0) return true;
        const Ticks untilFloor = instantSpeed / pace_.gravity + 1;
        steered.fallProgress += pace_.gravity * std::min(ticks, untilFloor);
        const bool isInstant = pace_.gravity >= rules_->board.height * oneRow;
        const int rows =
            isInstant ? limits::maxRows : static_cast<int>(steered.fallProgress / oneRow);
        steered.fallProgress %= oneRow;
        const Piece fallen = movement_.dropped(steered.piece, rows);
        if (fallen != steered.piece && rules_->lock.reset != LockRules::Reset::Never)
            steered.rested = 0;
        steered.piece = fallen;
        if (movement_.isGrounded(fallen)) steered.rested += ticks;
        return steered.rested == 0 || steered.rested < pace_.lockDelay;
    }

    void moveTo(Steered& steered, const Piece& piece) const {
        steered.piece = piece;
        if (rules_->lock.reset == LockRules::Reset::Move) steered.rested = 0;
    }

    [[nodiscard]] bool shift(Steered& steered, Point step) const {
        if (!movement_.fits(steered.piece.movedBy(step))) return false;
        moveTo(steered, steered.piece.movedBy(step));
        return true;
    }

    [[nodiscard]] bool turn(Steered& steered, Turn direction) const {
        const auto turned = movement_.tryTurn(steered.piece, direction, {steered.limitedKicks});
        if (!turned) return false;
        moveTo(steered, turned->piece);
        if (turned->kick->limit > 0) ++steered.limitedKicks;
        return true;
    }

    const Ruleset* rules_;
    Movement movement_;
    FinessePace pace_;
};

/// The same keys, played by someone who takes no time and by someone who does.
struct FinesseNode {
    Steered quick;
    Steered real;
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
    return {std::max<Ticks>(1, rules.clock.ticksIn(timeBetweenKeys)), state.handling.das,
            state.handling.arr, state.pace.gravity, state.pace.lockDelay};
}

std::optional<FinesseKeys> fewestKeys(const Ruleset& rules, const Bitboard& stack,
                                      const Piece& start, const Piece& target,
                                      const FinessePace& pace) {
    const Movement movement(rules, stack);
    if (!movement.fits(start) || isUnderOverhang(movement, target, rules, start))
        return std::nullopt;
    const Piece goal = canonical(rules, target);
    const auto arrives = [&](const Steered& steered) {
        return canonical(rules, movement.dropped(steered.piece)) == goal;
    };

    // Where a piece is down before the first key, nobody is quick enough to steer it in the air.
    const bool fallsAtOnce = pace.gravity >= rules.board.height * oneRow / pace.betweenKeys;
    const PathFinder real(rules, stack, pace);
    const PathFinder quick(rules, stack, fallsAtOnce ? pace : FinessePace{1, pace.das});
    std::vector<FinesseNode> nodes{{{start}, {start}}};
    VisitedPieces visited;
    visited.add(rules, start);
    for (std::size_t index = 0; index < nodes.size(); ++index) {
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
