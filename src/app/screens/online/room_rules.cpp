#include "app/screens/online/room_rules.hpp"

#include "app/screens/custom/custom_game.hpp"
#include "app/screens/custom/option_values.hpp"
#include "os/files.hpp"
#include "rules/defaults.hpp"
#include "rules/new_ruleset.hpp"
#include "store/stored_file.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

/// The option that is off in `document`, of those that `row` is a key of.
std::optional<OptionRow> turnedOffAround(const OptionRow& row, const json::Value& document) {
    OptionRow outer{.isRule = true};
    std::size_t labelEnd = 0;
    for (const options::Option* option : std::span{row.path}.first(row.path.size() - 1)) {
        outer.path.push_back(option);
        labelEnd = row.label.find(" · ", labelEnd + 1);
        outer.label = row.label.substr(0, labelEnd);
        if (valueIn(document, outer).isFalse()) return outer;
    }
    return std::nullopt;
}

bool isTable(const OptionRow& row, const json::Value& value) {
    return value.isArray() || (value.isObject() && row.option().keys().empty());
}

} // namespace

const LoadedRuleset& usualRules() {
    static const LoadedRuleset usual = RulesetLoader{std::nullopt}.ruleset(defaults().rules);
    return usual;
}

std::vector<RuleDifference> differencesOf(const LoadedRuleset& rules) {
    if (rules.recordKey == usualRules().recordKey) return {};
    const json::Value theirs = json::Value::object({{"rules", rules.resolved}});
    const json::Value usual = json::Value::object({{"rules", usualRules().resolved}});
    std::vector<RuleDifference> differences;
    for (const OptionRow& row : optionRows()) {
        if (!row.isRule || std::ranges::any_of(row.path, &options::Option::cosmetic)) continue;
        const OptionRow shown = turnedOffAround(row, theirs).value_or(row);
        const json::Value value = valueIn(theirs, shown);
        const json::Value before = valueIn(usual, shown);
        if (sameOptionValue(shown, value, before) ||
            (!differences.empty() && differences.back().label == shown.label))
            continue;
        RuleDifference difference{
            shown.label, optionValueText(shown, value), {}, shown.option().help};
        std::erase(difference.help, '`');
        if (isTable(shown, value))
            difference.value = "its own";
        else if (!isTable(shown, before) && !value.isBoolean() && !value.isObject() &&
                 !turnedOffAround(shown, usual))
            difference.usual = optionValueText(shown, before);
        differences.push_back(std::move(difference));
    }
    return differences;
}

std::filesystem::path keepCopyOf(const LoadedRuleset& rules, const RulesetLoader& loader) {
    const FileCatalog& catalog = loader.rulesetCatalog();
    const std::string stem = fileNamePart(rules.rules->name);
    std::string name = stem;
    for (int number = 2; const std::optional<Location> taken = catalog.findName(name); ++number) {
        if (!taken->shipped && loader.tryRuleset(*taken).resolved == rules.resolved)
            return taken->path;
        name = fmt::format("{}-{}", stem, number);
    }
    std::filesystem::path path = pathForNewFile(catalog, name);
    const std::string text = json::toPretty(rules.resolved);
    os::writeFileAtomically(
        path, text.size() <= json::Limits{}.bytes ? text : json::toCompact(rules.resolved));
    return path;
}

} // namespace kickwell::app
