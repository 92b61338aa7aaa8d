#include "rules/fields.hpp"
#include "rules/sections.hpp"

namespace kickwell {
namespace {

constexpr int largestGoal = 1'000'000;
constexpr int lastMenuPlace = 10'000;
constexpr int mostRounds = 99;

void readTimeGoal(const json::Field& field, Goal& goal) {
    const auto time = field.value().isFalse() ? std::nullopt : field.duration();
    if (!time) return;
    goal.time =
        std::chrono::microseconds(scaled(time->amount.billionths, 1000, json::Decimal::scale));
    if (time->inFrames || goal.time < std::chrono::milliseconds(1))
        field.expected(
            R"(a real time of at least 1ms, such as "120s" (a mode knows no frames), or false)");
}

void readGoal(json::Object& keys, Mode& mode) {
    Goal& goal = mode.goal;
    readOrOff(keys["lines"], goal.lines, 1, largestGoal);
    readOrOff(keys["pieces"], goal.pieces, 1, largestGoal);
    readOrOff(keys["score"], goal.score, 1, ScoringRules{}.max);
    readTimeGoal(keys["time"], goal);
    keys["last_level"].read(goal.lastLevel);
    keys["garbage"].read(goal.garbage);
    if (goal.garbage && !(mode.garbage && mode.garbage->total))
        keys["garbage"].error(
            R"(this goal needs garbage that runs out; add "garbage": {"total": 100} to the mode)");
}

void readStartingStack(const json::Field& field, Mode& mode) {
    if (field.value().isFalse()) return;
    for (const std::string& row :
         field.grid(limits::maxWidth, limits::maxRows).value_or(json::Grid{})) {
        std::uint64_t bits = 0;
        for (std::size_t x = 0; x < row.size(); ++x)
            if (row[x] != '.') bits |= std::uint64_t{1} << x;
        if (row.find('.') == std::string::npos)
            field.error("a row of the stack is full; give every row a hole");
        mode.board.insert(mode.board.begin(), bits);
        mode.boardWidth = static_cast<int>(row.size());
    }
}

void readRank(const json::Field& field, Mode& mode) {
    using Rank = Mode::Rank;
    if (field.value().isFalse())
        mode.rank = Rank::Unranked;
    else
        field.read(mode.rank,
                   {{"score", Rank::Score}, {"time", Rank::Time}, {"lines", Rank::Lines}});
    const Goal& goal = mode.goal;
    const bool hasRace = goal.lines || goal.pieces || goal.score || goal.lastLevel || goal.garbage;
    if (mode.rank == Rank::Time && !hasRace && !field.diagnostics().hasErrors())
        field.warning(
            R"("time" ranks the shortest win, but there is nothing to race for; add a "goal" such as {"lines": 40})");
}

} // namespace

Mode readMode(const json::Value& document, json::Diagnostics& diagnostics) {
    Mode mode;
    json::readDocument(document, diagnostics, [&mode](json::Object& root) {
        readTitle(root, mode.name, mode.description);
        static_cast<void>(root["ruleset"].string());
        root["rules"].object([](json::Object& keys) {
            keys.allowOtherKeys();
            if (const json::Field base = keys["extends"])
                base.error(R"(a mode's "rules" are laid over its ruleset; name that in "ruleset")");
        });
        root["order"].read(mode.order, 0, lastMenuPlace);
        readFeature(root["garbage"], mode.garbage, [](json::Object& keys, ModeGarbage& garbage) {
            keys["rows"].read(garbage.rows, 1, limits::maxRows);
            readOrOff(keys["total"], garbage.total, 1, largestGoal);
        });
        if (const json::Field goal = root["goal"]; !goal.value().isFalse())
            goal.object([&mode](json::Object& keys) { readGoal(keys, mode); });
        readRank(root["rank"], mode);
        readStartingStack(root["board"], mode);
        root["choose_level"].read(mode.chooseLevel);
        root["level_up"].read(mode.levelUp);
        root["game_over"].read(mode.gameOver);
        root["resume"].read(mode.resume);
        root["players"].read(mode.players, 1, 2);
        root["rounds"].read(mode.rounds, 1, mostRounds);
    });
    return mode;
}

} // namespace kickwell
