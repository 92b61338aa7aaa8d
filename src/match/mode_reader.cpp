#include "match/mode_reader.hpp"

#include "base/text.hpp"
#include "match/counters.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace options {
namespace {

constexpr int largestGoal = 1'000'000;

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
    option("target", &R::target, Flag{}, "The stack matches the `target`.");
    option("marked", &R::marked, Flag{}, "Every `marked` cell is cleared.");
}

} // namespace

const OptionList<Goal>& goalRows() {
    static const OptionList<Goal> rows(describeGoal);
    return rows;
}

} // namespace options

namespace {

bool isGoalKey(std::string_view name) {
    static const std::vector<options::Option> keys = options::goalRows().options();
    return options::findOption(keys, name) != nullptr;
}

bool isReservedName(std::string_view name) {
    const std::optional<Quantity> quantity = quantityNamed(name, Mode{});
    if (!quantity) return isGoalKey(name);
    return quantity->index <= (quantity->kind == Quantity::Kind::Counter
                                   ? Quantity{Counter::Height}.index
                                   : Quantity{Fact::PerfectClear}.index);
}

void refuseRepeatedNames(const json::Field& field, const std::vector<std::string>& names) {
    const std::vector<json::Value>& items = field.value().items();
    for (std::size_t index = 0; index < names.size() && names.size() == items.size(); ++index) {
        const json::Field item(items[index], field.diagnostics());
        if (names[index].empty() || trimmed(names[index]) != names[index])
            item.error("a name must not be empty, nor begin or end with a space");
        else if (std::count(names.begin(), names.begin() + static_cast<std::ptrdiff_t>(index),
                            names[index]) > 0)
            item.error(fmt::format("{name} is in this list twice; remove one",
                                   fmt::arg("name", inQuotes(names[index]))));
    }
}

/// The lists that say what the older words do are ranked, and keyed, as those are.
Mode::Rank plainRankOf(const std::vector<RankKey>& keys) {
    const RankKey score{"score", Counter::Score};
    if (keys == std::vector{score}) return Mode::Rank::Score;
    if (keys == std::vector<RankKey>{{"time", Counter::Time, false}}) return Mode::Rank::Time;
    if (keys == std::vector<RankKey>{{"lines", Counter::Lines}, score}) return Mode::Rank::Lines;
    return keys.empty() ? Mode::Rank::Unranked : Mode::Rank::Counters;
}

bool canBeWonEarly(const Mode& mode) {
    const auto wins = [](const Trigger& trigger) { return trigger.end == Outcome::Won; };
    return mode.goal.isRace() || !mode.stages.empty() || !mode.phases.empty() ||
           std::ranges::any_of(mode.triggers, wins);
}

} // namespace

void ModeReader::read(json::Object& root) {
    checkNames(root);
    mode_->target = readCells(root["target"]);
    mode_->marked = readCells(root["marked"]);
    readInitial(root["initial"]);
    readPhases(root["phases"]);
    mode_->goal = readGoal(root["goal"]).value_or(Goal{});
    mode_->triggers = readTriggers(root["triggers"]);
    for (const json::Field& item : itemsOrOff(root["stages"], limits::maxStages)) {
        item.object([&](json::Object& keys) {
            Stage& stage = mode_->stages.emplace_back();
            readStage(keys, stage);
            checkGoal(stage.goal ? keys["goal"] : root["goal"], stage.goal.value_or(mode_->goal),
                      &stage);
        });
    }
    if (mode_->stages.empty()) checkGoal(root["goal"], mode_->goal, nullptr);
    readRank(root["rank"]);
    readCard(root);
    warnOfIdleParts(root);
}

void ModeReader::checkNames(json::Object& root) const {
    refuseRepeatedNames(root["tallies"], mode_->tallies);
    refuseRepeatedNames(root["grades"], mode_->grades);
    for (const json::Value& item : root["tallies"].value().items())
        if (isReservedName(item.text()))
            root.field().diagnostics().error(
                item.place(),
                fmt::format("the game already has a use for {name}; give this tally another name",
                            fmt::arg("name", inQuotes(item.text()))));
    for (const json::Value& item : root["grades"].value().items())
        if (item.text() == "next")
            root.field().diagnostics().error(
                item.place(), R"(in a trigger, "next" is the grade after the player's; give this )"
                              R"(grade another name)");
}

std::optional<Goal> ModeReader::readGoal(const json::Field& field) {
    if (!field) return std::nullopt;
    Goal goal;
    if (field.value().isFalse()) return goal;
    field.object([&](json::Object& keys) {
        options::goalRows().read(keys, goal, Ruleset{});
        for (const std::string& name : quantityNames()) {
            const Quantity quantity = quantityNamed(name, *mode_).value_or(Quantity{});
            if (!isGoalKey(name) && quantity.kind != Quantity::Kind::Fact)
                readGoalPart(keys[name], quantity, goal);
        }
    });
    return goal;
}

void ModeReader::readGoalPart(const json::Field& field, Quantity quantity, Goal& goal) {
    if (!field || field.value().isFalse()) return;
    if (isTime(quantity)) {
        field.error(R"(the only time in a goal is "time"; for a phase, give the phase a "time")");
        return;
    }
    if (quantity == Counter::MarkedLeft) {
        field.error(R"(a goal is a value to rise to; to clear the marks, write "marked": true)");
        return;
    }
    const auto value =
        quantity == Counter::Grade ? readGrade(field) : field.integer64(1, limits::maxTally);
    if (value) goal.counters.push_back({quantity, *value});
}

void ModeReader::checkGoal(const json::Field& field, const Goal& goal, const Stage* stage) const {
    const auto refuse = [&field](std::string_view key, const char* message) {
        field.diagnostics().error(field.value()[key].place(), message);
    };
    const auto lacks = [&](RowPattern Stage::* own, const RowPattern& shared) {
        const RowPattern& cells =
            stage != nullptr && (stage->*own).width > 0 ? stage->*own : shared;
        return std::ranges::all_of(cells.rows, [](std::uint64_t row) { return row == 0; });
    };
    if (goal.garbage && !(mode_->garbage && mode_->garbage->total))
        refuse(
            "garbage",
            R"(this goal needs garbage that runs out; add "garbage": {"total": 100} to the mode)");
    if (goal.target && lacks(&Stage::target, mode_->target))
        refuse("target", R"(this goal needs a "target": the rows to build, drawn as a board is)");
    if (goal.marked && lacks(&Stage::marked, mode_->marked))
        refuse("marked", R"(this goal needs "marked": the cells to clear, drawn as a board is)");
}

void ModeReader::readRank(const json::Field& field) {
    using Rank = Mode::Rank;
    if (!field) return;
    const json::Value& value = field.value();
    const std::string_view word = trimmed(value.text());
    const bool isPlain = word == "score" || word == "time" || word == "lines";
    if (value.isArray() || word.find(' ') != std::string_view::npos ||
        (!isPlain && quantityNamed(word, *mode_))) {
        for (const json::Field& item :
             value.isArray() ? field.items(0, limits::maxRanks) : std::vector{field})
            if (auto key = readRankKey(item)) mode_->ranking.push_back(std::move(*key));
        mode_->rank = plainRankOf(mode_->ranking);
        if (mode_->rank != Rank::Counters) mode_->ranking.clear();
    } else {
        options::Choice<Rank>{{"score", Rank::Score},
                              {"time", Rank::Time},
                              {"lines", Rank::Lines},
                              {false, Rank::Unranked}}
            .read(field, mode_->rank, Ruleset{});
    }
    if (canBeWonEarly(*mode_) || field.diagnostics().hasErrors()) return;
    if (mode_->rank == Rank::Time)
        field.warning(
            R"("time" ranks the shortest win, but there is nothing to race for; add a "goal" such as {"lines": 40})");
    else if (!mode_->ranking.empty() && !mode_->ranking.front().prefersMost && !mode_->goal.time)
        field.warning(
            R"(a rank that begins with "least" counts only wins, but there is no way to win; add a "goal" such as {"lines": 40})");
}

std::optional<RankKey> ModeReader::readRankKey(const json::Field& field) const {
    const std::optional<std::string> written = field.string();
    if (!written) return std::nullopt;
    const std::string_view text = trimmed(*written);
    const std::size_t space = std::min(text.find(' '), text.size());
    const std::string way = lowerCase(text.substr(0, space));
    const std::string name{trimmed(text.substr(space))};
    if (name.empty() || (way != "most" && way != "least" && way != "fewest")) {
        field.expected(R"("most" or "least" and then a counter or tally, such as "least time")");
        return std::nullopt;
    }
    const std::optional<Quantity> quantity = quantityNamed(name, *mode_);
    if (quantity && quantity->kind != Quantity::Kind::Fact)
        return RankKey{name, *quantity, way == "most"};
    if (quantity)
        field.error(fmt::format("{name} is a fact of one lock; add it up in a tally, and rank that",
                                fmt::arg("name", inQuotes(name))));
    else
        field.error(unknownName("counter or tally", name, quantityNames()));
    return std::nullopt;
}

std::vector<std::string> ModeReader::quantityNames() const {
    std::vector<std::string> names = mode_->tallies;
    const auto add = [&names](std::string_view name) {
        if (std::ranges::count(names, name) == 0) names.emplace_back(name);
    };
    std::ranges::for_each(counterNames, add);
    std::ranges::for_each(factNames, add);
    return names;
}

const Ruleset* ModeReader::neededRules() {
    if (rules_ != nullptr) return rules_->rules.get();
    mode_->needsRules = true;
    return nullptr;
}

} // namespace kickwell
