#include "rules/options/ruleset_options.hpp"

#include "rules/options/topics.hpp"
#include "rules/record_key.hpp"
#include "rules/time_fields.hpp"

namespace kickwell {
namespace options {
namespace {

/// Other rows count in its ticks, so it is read before any of them.
void describeClock(OptionList<Clock>& option) {
    option.byHand("frame_rate", {{.type = Form::Type::Decimal, .min = 1, .max = 1000}},
                  "Frames a second, to four decimal places: the meaning of `f` and `G`.",
                  Clock{}.framesPerSecond.numerator);
    option.byHand(
        "tick", {{.type = Form::Type::Duration, .min = 1, .max = 1000}},
        "The engine's step, from 0.5ms to 1s. `\"1f\"` plays frame by frame, as a console does.",
        Duration::write(1));
}

void refuseGoal(json::Object& root, Ruleset& /*rules*/) {
    if (!root.field().value()["goal"].isNull())
        root["goal"].error(R"(a "goal" belongs in a mode, which plays under any ruleset)");
}

void describeRuleset(OptionList<Ruleset>& option) {
    option.topic("The file");
    describeFile(option,
                 "The ruleset that this file is laid over. A path is relative to this file.");
    using Group = Ruleset::Group;
    option("group", &Ruleset::group,
           Choice<Group>{{"modern", Group::Modern},
                         {"retro", Group::Retro},
                         {"curiosities", Group::Curiosities}},
           "Where the menu lists a shipped ruleset. The player's own have a list to themselves.")
        .cosmetic();
    option.topic("Clock and board");
    option.byHand("clock", Section{describeClock}.syntax(), "How time is counted.");
    describeBoardAndPieces(option);
    describeDealing(option);
    describeMotion(option);
    describePacing(option);
    describeSpins(option);
    describeRewards(option);
    describeVersus(option);
    option.then(refuseGoal);
}

const OptionList<Ruleset>& rulesetRows() {
    static const OptionList<Ruleset> rows(describeRuleset);
    return rows;
}

/// Every default, with durations and speeds counted in ticks of `clock`.
Ruleset defaultRules(const Clock& clock) {
    Ruleset rules{.clock = clock};
    rulesetRows().adapt(rules, clock);
    return rules;
}

} // namespace
} // namespace options

const std::vector<options::Option>& rulesetOptions() {
    static const std::vector<options::Option> all = options::rulesetRows().options();
    return all;
}

Ruleset readRuleset(const json::Value& document, json::Diagnostics& diagnostics) {
    Ruleset rules;
    if (!json::checkFormat(document, diagnostics)) return rules;
    json::Field(document, diagnostics).required().object([&rules](json::Object& root) {
        rules = options::defaultRules(readClock(root["clock"]));
        options::rulesetRows().read(root, rules, rules);
    });
    return rules;
}

std::string recordKeyOf(const Ruleset& rules) {
    options::KeyLines lines("rules", rules.clock);
    options::rulesetRows().note(lines, "", rules, options::defaultRules(rules.clock));
    noteHandWrittenKeys(lines, rules);
    return lines.hash();
}

} // namespace kickwell
