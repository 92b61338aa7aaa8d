#include "base/text.hpp"
#include "engine/garbage.hpp"
#include "match/counters.hpp"
#include "match/mode_reader.hpp"
#include "rules/options/ruleset_options.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

constexpr std::array<std::string_view, 14> actionKeys{
    "set",     "add",  "subtract", "multiply", "divide", "grade", "attack",
    "garbage", "rise", "queue",    "move",     "phase",  "text",  "end"};

bool canBeChanged(Quantity quantity) {
    return quantity.kind == Quantity::Kind::Tally || quantity == Counter::Lives ||
           quantity == Counter::Score || quantity == Counter::Level;
}

constexpr std::string_view pointerToPhases =
    R"(only a phase changes the rules; put these in one of "phases", and begin it here with "phase")";

bool isKeyOfRules(std::string_view key) {
    return options::findOption(rulesetOptions(), key) != nullptr;
}

/// What to write instead of a key that no trigger has, if it is an attempt at an action.
std::optional<std::string_view> adviceOnAction(std::string_view key) {
    if (key == "then" || key == "do" || key == "action" || key == "actions")
        return R"(actions stand in the trigger itself, as in {"on": "clear", "rise": 1})";
    if (key == "else")
        return R"(there is no "else"; write a second trigger, with "unless" in place of "if")";
    if (key == "win" || key == "lose") return R"(write "end": "win" or "end": "lose")";
    if (key == "score" || key == "lives" || key == "level")
        return R"(to change a number, write "add", "subtract" or "set", as in "add": {"score": 100})";
    const bool isCommon = key == "name" || key == "description" || key == "pieces";
    if (key == "rules" || (isKeyOfRules(key) && !isCommon)) return pointerToPhases;
    return std::nullopt;
}

/// Returns whether there was any such key.
bool adviseOnStrayActions(json::Object& keys) {
    static const std::vector<options::Option> own = options::triggerRows().options();
    bool hasAdvised = false;
    for (const json::Member& member : keys.field().value().members()) {
        const auto advice = adviceOnAction(member.key);
        if (!advice || member.value.isNull() || options::findOption(own, member.key) != nullptr)
            continue;
        keys[member.key].error(std::string{*advice});
        hasAdvised = true;
    }
    return hasAdvised;
}

} // namespace

void ModeReader::readRows(json::Object& keys, Trigger& trigger) {
    constexpr std::int64_t longestDelay = GarbageTerms::longestDelay / std::chrono::milliseconds{1};
    trigger.attack = readAmount(keys["attack"], 0, limits::maxAttackRows).value_or(Amount{});
    trigger.garbage = readAmount(keys["garbage"], 0, limits::maxAttackRows).value_or(Amount{});
    trigger.delay = readAmountOrTime(keys["delay"], 0, longestDelay);
    trigger.rise = readAmount(keys["rise"], 0, limits::maxRows).value_or(Amount{});
    trigger.hole = readAmount(keys["hole"], 0, limits::maxWidth - 1);
    if (keys["attack"] && !followsLock(trigger.on))
        keys["attack"].error(R"(only a lock can attack; write "on": "lock" or "on": "clear")");
    if (keys["delay"] && !keys["garbage"])
        keys["delay"].error(R"("delay" is how long the rows of "garbage" wait; give those too)");
    if (keys["hole"] && !keys["garbage"] && !keys["rise"])
        keys["hole"].error(
            R"("hole" is a column in the rows of "garbage" or "rise"; give those too)");
    if (keys["holes"] && keys["hole"])
        keys["holes"].error(R"(give either "hole", a column, or "holes", a shape)");
    else if (keys["holes"] && !keys["rise"])
        keys["holes"].error(R"("holes" shapes the rows of "rise"; rows that wait get theirs from )"
                            R"("hole", or from "garbage" in the rules)");
}

void ModeReader::readQueues(const json::Field& field, Trigger& trigger) {
    if (!field) return;
    std::vector<std::vector<PieceId>> queues;
    if (field.value().isObject()) {
        field.object([&](json::Object& keys) {
            for (const json::Field& item : keys["random"].required().items(1, limits::maxQueues))
                queues.push_back(readPieces(item));
        });
    } else {
        queues.push_back(readPieces(field));
    }
    trigger.queues = std::make_shared<const std::vector<std::vector<PieceId>>>(std::move(queues));
}

void ModeReader::readActions(json::Object& keys, Trigger& trigger) {
    using Kind = TallyChange::Kind;
    for (const auto& [key, kind] : {json::Keyword<Kind>{"set", Kind::Set},
                                    {"add", Kind::Add},
                                    {"subtract", Kind::Subtract},
                                    {"multiply", Kind::Multiply},
                                    {"divide", Kind::Divide}})
        readChanges(keys[key], kind, trigger.changes);
    readRows(keys, trigger);
    readQueues(keys["queue"], trigger);
    trigger.move = keys["move"].keyword<ForcedMove>(moveWords);

    if (const json::Field grade = keys["grade"]; grade && mode_->grades.empty()) {
        grade.error(R"(this mode has no grades to award; list them, as in "grades": ["M", "GM"])");
    } else {
        std::vector<std::string> names = mode_->grades;
        names.insert(names.begin(), "next");
        if (const auto index = grade.choice(names, "grade"))
            trigger.grade = static_cast<int>(*index);
    }

    std::vector<std::string> phases;
    phases.reserve(mode_->phases.size());
    for (const ModePhase& phase : mode_->phases) phases.push_back(phase.name);
    if (const json::Field phase = keys["phase"]; phase && phases.empty())
        phase.error(R"(this mode has no phases; describe this one in "phases")");
    else if (phase.value().isFalse())
        trigger.phase = Trigger::noPhase;
    else if (const auto index = phase.choice(phases, "phase"))
        trigger.phase = static_cast<int>(*index);

    if (!adviseOnStrayActions(keys) &&
        std::ranges::none_of(
            actionKeys, [&keys](std::string_view key) { return static_cast<bool>(keys[key]); }))
        keys.field().warning(
            R"(this trigger does nothing; give it an action, such as "end" or "add")");
}

void ModeReader::readChanges(const json::Field& field, TallyChange::Kind kind,
                             std::vector<TallyChange>& changes) {
    if (field && !field.value().isObject()) {
        field.expected(R"(an object of tallies and their amounts, such as {"gems": 1})");
        return;
    }
    for (const json::Field& member : field.members(limits::maxTallies + 3)) {
        const std::optional<Quantity> target = quantityNamed(member.key(), *mode_);
        if (!target && isKeyOfRules(member.key()) && !member.value().isNumber()) {
            field.diagnostics().error(member.keyPlace(), std::string{pointerToPhases});
            continue;
        }
        const auto amount = readAmountOrTime(member, -limits::maxTally, limits::maxTally);
        if (target && canBeChanged(*target)) {
            changes.push_back({kind, *target, amount.value_or(Amount{})});
            continue;
        }
        std::string message =
            fmt::format(R"(there is no tally {name}; declare it, as in "tallies": [{name}])",
                        fmt::arg("name", inQuotes(member.key())));
        if (target)
            message = fmt::format(
                R"(the game counts {name} itself; a trigger can change only tallies, "lives", "score" and "level")",
                fmt::arg("name", inQuotes(member.key())));
        else if (nearest(member.key(), mode_->tallies))
            message = unknownName("tally", member.key(), mode_->tallies);
        field.diagnostics().error(member.keyPlace(), message);
    }
}

void ModeReader::readInitial(const json::Field& field) {
    readChanges(field, TallyChange::Kind::Set, mode_->initial);
    for (const TallyChange& change : mode_->initial)
        if (change.target.kind != Quantity::Kind::Tally)
            field.error(fmt::format(R"({name} is no tally; "set" it in a trigger "on": "start")",
                                    fmt::arg("name", inQuotes(nameOf(change.target, *mode_)))));
}

} // namespace kickwell
