#include "store/corrections.hpp"

#include "files/shipped.hpp"
#include "json/parse.hpp"

#include <optional>

namespace kickwell {
namespace {

json::Value readCorrections() {
    const shipped::File file = shipped::read("data/corrections.json");
    return json::parse(file.bytes, file.name)["corrections"];
}

/// The parts of `was` at which `rules` has the values of `now`; null if there are none.
json::Value undoing(const json::Value& rules, const json::Value& now, const json::Value& was) {
    json::Value patch;
    for (const json::Member& member : now.members()) {
        const json::Value& found = rules[member.key];
        if (!member.value.isObject()) {
            if (found == member.value) patch.set(member.key, was[member.key]);
        } else if (json::Value inner = undoing(found, member.value, was[member.key]);
                   !inner.isNull()) {
            patch.set(member.key, std::move(inner));
        }
    }
    return patch;
}

} // namespace

std::string firstRecordKey(const LoadedRuleset& rules) {
    static const json::Value corrections = readCorrections();
    std::optional<LoadedRuleset> earlier;
    for (const json::Value& correction : corrections.items()) {
        const LoadedRuleset& later = earlier ? *earlier : rules;
        const json::Value& marks = correction["known_by"];
        if (undoing(later.resolved, marks, marks).isNull()) continue;
        const json::Value patch = undoing(later.resolved, correction["now"], correction["was"]);
        if (patch.isNull()) continue;
        if (LoadedRuleset undone = withLayers(later, {patch}); undone.rules)
            earlier = std::move(undone);
    }
    return earlier ? earlier->recordKey : rules.recordKey;
}

} // namespace kickwell
