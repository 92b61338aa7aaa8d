#include "app/screens/lab/kick_trial.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

std::string obstacleText(const Bitboard& stack, Point cell) {
    const std::string place = pointText(cell);
    if (stack.contains(cell)) return fmt::format("Blocked at {place}", fmt::arg("place", place));
    if (cell.y < 0) return fmt::format("Hits the floor at {place}", fmt::arg("place", place));
    if (cell.y < stack.rowCount())
        return fmt::format("Hits the wall at {place}", fmt::arg("place", place));
    return fmt::format("Hits the ceiling at {place}", fmt::arg("place", place));
}

const char* unmetText(KickCondition condition) {
    switch (condition) {
    case KickCondition::Grounded: break;
    case KickCondition::TouchingSide: return "Skipped: touches no side";
    case KickCondition::CenterFree: return "Skipped: centre is blocked";
    case KickCondition::Airborne: return "Skipped: not in the air";
    case KickCondition::BlockedByWall: return "Skipped: no wall in the way";
    case KickCondition::BlockedOffCenter: return "Skipped: sides are free";
    }
    return "Skipped: not grounded";
}

} // namespace

std::vector<Point> blockersOf(const Ruleset& rules, const Bitboard& stack, const Piece& piece) {
    std::vector<Point> blockers;
    for (const Point cell : rules.shapeOf(piece).cells)
        if (stack.isFilled(piece.at + cell)) blockers.push_back(piece.at + cell);
    return blockers;
}

TurnTrial trialOf(const Ruleset& rules, const Bitboard& stack, const Piece& piece, Turn turn) {
    const Movement movement{rules, stack};
    const KickBudget budget{.mayRise = rules.lock.maxResets != 0 || !movement.isGrounded(piece)};
    TurnTrial trial{piece, turn};
    for (const Kick& kick : rules.typeOf(piece).testsOf(piece.state, turn)) {
        const Piece kicked = movement.kicked(piece, turn, kick);
        const KickVerdict verdict = movement.judge(piece, turn, kick, budget);
        if (verdict == KickVerdict::Fits && !trial.winner) {
            trial.winner = trial.tests.size();
            trial.spin = movement.spinOf({kicked, &kick});
        }
        trial.tests.push_back({kick, kicked, verdict, movement.unmetCondition(piece, turn, kick),
                               blockersOf(rules, stack, kicked)});
    }
    return trial;
}

std::string pointText(Point point) {
    return fmt::format("[{x}, {y}]", fmt::arg("x", point.x), fmt::arg("y", point.y));
}

std::string turnKeyOf(const TurnTrial& trial) {
    return fmt::format("{from}>{to}", fmt::arg("from", stateNames[trial.from.state]),
                       fmt::arg("to", stateNames[trial.tests.front().piece.state]));
}

std::string verdictText(const Bitboard& stack, const TurnTrial& trial, std::size_t test) {
    const KickTest& tested = trial.tests[test];
    if (test > trial.lastTried())
        return tested.verdict == KickVerdict::Fits ? "Not tried; would fit"
                                                   : "Not tried; would fail";
    switch (tested.verdict) {
    case KickVerdict::Fits: break;
    case KickVerdict::Blocked: return obstacleText(stack, tested.blockers.front());
    case KickVerdict::Unmet: return unmetText(tested.unmet.value_or(KickCondition::Grounded));
    case KickVerdict::UsedUp: return "Skipped: may not rise";
    }
    return "Fits, and wins";
}

} // namespace kickwell::app
