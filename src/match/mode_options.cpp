#include "match/mode_options.hpp"

#include "base/text.hpp"
#include "rules/options/ruleset_options.hpp"
#include "rules/options/topics.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace options {
namespace {

constexpr int largestGoal = 1'000'000;
constexpr int lastMenuPlace = 10'000;
constexpr int mostPlayers = 8;
constexpr int mostRounds = 99;

void describeGoal(OptionList<Goal>& option) {
    using R = Goal;
    option("lines", &R::lines, OrOff{Integer{1, largestGoal}}, "Lines to clear.");
    option("pieces", &R::pieces, OrOff{Integer{1, largestGoal}}, "Pieces to place.");
    option("score", &R::score, OrOff{Integer{1, ScoringRules{}.max}}, "The score to reach.");
    option("time", &R::time, OrOff{RealTime{}}, "The time to last.");
    option("last_level", &R::lastLevel, Flag{},
           "The end of the ruleset's `levels.last`, if it has one.");
    option("garbage", &R::garbage, Flag{},
           "Every row of the mode's garbage is cleared. It needs `garbage.total`.");
}

/// Reports each key of an object that is not among its `own` but is a ruleset's, in `section`.
void pointToRules(json::Object& keys, const std::vector<Option>& own, const Option* section) {
    for (const json::Member& member : keys.field().value().members()) {
        const std::vector<Option>& theirs = section != nullptr ? section->keys() : rulesetOptions();
        if (findOption(own, member.key) != nullptr || findOption(theirs, member.key) == nullptr)
            continue;
        keys.allow(member.key);
        std::string example = fmt::format("{{{}: ...}}", inQuotes(member.key));
        if (section != nullptr)
            example = fmt::format("{{{}: {}}}", inQuotes(section->key), example);
        keys.field().diagnostics().error(
            member.keyPlace,
            fmt::format(R"({key} is a key of a ruleset; in a mode, write it as "rules": {example})",
                        fmt::arg("key", inQuotes(member.key)), fmt::arg("example", example)));
    }
}

void describeModeGarbage(OptionList<ModeGarbage>& option) {
    using R = ModeGarbage;
    option(
        "rows", &R::rows, Integer{1, limits::maxRows},
        "How many are kept on the board: at most half its height, to which the default shrinks.");
    option("total", &R::total, OrOff{Integer{1, largestGoal}},
           "How many there are in all. With `false` they never run out.");
    option.then([](json::Object& keys, R& /*garbage*/) {
        pointToRules(keys, findOption(modeOptions(), "garbage")->keys(),
                     findOption(rulesetOptions(), "garbage"));
    });
}

/// What they hold is read when the mode meets its ruleset.
void checkRuleKeys(json::Object& root, Mode& /*mode*/) {
    static_cast<void>(root["ruleset"].string());
    const json::Field rules = root["rules"];
    if (rules.value().isString()) {
        rules.error(fmt::format(
            R"("rules" is an object of a ruleset's keys; to name a ruleset, write "ruleset": {name})",
            fmt::arg("name", inQuotes(rules.value().text()))));
        return;
    }
    rules.object([](json::Object& keys) {
        keys.allowOtherKeys();
        if (const json::Field base = keys["extends"])
            base.error(R"(a mode's "rules" are laid over its ruleset; name that in "ruleset")");
    });
    pointToRules(root, modeOptions(), nullptr);
}

void readStartingStack(json::Object& root, Mode& mode) {
    const json::Field field = root["board"];
    if (field.value().isObject())
        field.error(
            R"(a mode's "board" is its starting stack, a list of rows; for the size, write "rules": {"board": {...}})");
    if (field.value().isObject() || field.value().isFalse()) return;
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

void checkGoal(json::Object& root, Mode& mode) {
    const Goal& goal = mode.goal;
    json::Diagnostics& diagnostics = root.field().diagnostics();
    if (goal.garbage && !(mode.garbage && mode.garbage->total))
        diagnostics.error(
            root["goal"].value()["garbage"].place(),
            R"(this goal needs garbage that runs out; add "garbage": {"total": 100} to the mode)");
    const bool hasRace = goal.lines || goal.pieces || goal.score || goal.lastLevel || goal.garbage;
    if (mode.rank == Mode::Rank::Time && !hasRace && !diagnostics.hasErrors())
        root["rank"].warning(
            R"("time" ranks the shortest win, but there is nothing to race for; add a "goal" such as {"lines": 40})");
}

void describeMode(OptionList<Mode>& option) {
    using R = Mode;
    option.topic("Modes");
    describeFile(option, "The mode that this file is laid over. A path is relative to this file.");
    option("order", &R::order, Integer{0, lastMenuPlace},
           "Its place in the menu; the shipped modes have 10 to 60.")
        .cosmetic();
    option
        .byHand("ruleset", {{.type = Form::Type::Text}},
                "The name or path of the ruleset that it is played with, unless the player asks "
                "for another.")
        .byDefault("the player's");
    option.byHand("rules", {other("ruleset.schema.json", "a ruleset's keys")},
                  "Laid over the ruleset in play, as `extends` would lay them.");
    option.then(checkRuleKeys);
    option("goal", &R::goal, Section{describeGoal}.orOff({}),
           "The game is won as soon as any part that is given is reached.");
    option("rank", &R::rank,
           Choice<R::Rank>{{"score", R::Rank::Score},
                           {"time", R::Rank::Time},
                           {"lines", R::Rank::Lines},
                           {false, R::Rank::Unranked}},
           "What records compare. `time` is the shortest win.");
    option.byHand("board", {other("#/definitions/stack", "grid"), literal(false)},
                  "The starting stack. Each row needs a hole, and is repeated sideways to fill a "
                  "wider board.",
                  false);
    option.then(readStartingStack);
    option("garbage", &R::garbage, Feature{describeModeGarbage},
           "Rows to dig through, each with one hole.");
    option.then(checkGoal);
    option("choose_level", &R::chooseLevel, Flag{}, "The player picks the starting level.");
    option("level_up", &R::levelUp, Flag{}, "The level rises as the ruleset says.");
    option("game_over", &R::gameOver, Flag{}, "With `false`, topping out only empties the board.");
    option("resume", &R::resume, Flag{}, "A game that is left goes on next time.");
    option("players", &R::players, Integer{1, mostPlayers},
           "Two or more play versus; bots take the seats that people do not.");
    option("rounds", &R::rounds, Integer{1, mostRounds},
           "In versus, the wins that take the match. At the default, the player may choose "
           "another number.");
}

const OptionList<Mode>& modeRows() {
    static const OptionList<Mode> rows(describeMode);
    return rows;
}

} // namespace
} // namespace options

const std::vector<options::Option>& modeOptions() {
    static const std::vector<options::Option> all = options::modeRows().options();
    return all;
}

Mode readMode(const json::Value& document, json::Diagnostics& diagnostics) {
    Mode mode;
    if (!json::checkFormat(document, diagnostics)) return mode;
    json::Field(document, diagnostics).required().object([&mode](json::Object& root) {
        options::modeRows().read(root, mode, Ruleset{});
    });
    return mode;
}

std::string recordKeyOf(const Mode& mode) {
    options::KeyLines lines("mode", Clock{});
    options::modeRows().note(lines, "", mode, Mode{});
    lines.compare("mode", "board", mode, &Mode::board);
    lines.compare("mode", "board_width", mode, &Mode::boardWidth);
    return lines.hash();
}

} // namespace kickwell
