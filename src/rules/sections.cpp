#include "rules/sections.hpp"

#include "rules/fields.hpp"
#include "rules/time_fields.hpp"

namespace kickwell {

Ruleset defaultRules(const Clock& clock) {
    Ruleset rules;
    if (rules.lock.delay)
        for (auto& step : rules.lock.delay->steps)
            step.value = clock.ticksIn(rules.clock.timeOf(step.value));
    rules.gravity = StepTable<Speed>::constant(clock.oneRowPerSecond());
    rules.clock = clock;
    return rules;
}

Ruleset readRuleset(const json::Value& document, json::Diagnostics& diagnostics) {
    Ruleset rules;
    json::readDocument(document, diagnostics, [&rules](json::Object& root) {
        rules = defaultRules(readClock(root["clock"]));
        readTitle(root, rules.name, rules.description);
        readPieceSections(root, rules);
        readDealingSections(root, rules);
        readMotionSections(root, rules);
        readRewardSections(root, rules);
        if (!root.field().value()["goal"].isNull())
            root["goal"].error(R"(a "goal" belongs in a mode, which plays under any ruleset)");
    });
    return rules;
}

} // namespace kickwell
