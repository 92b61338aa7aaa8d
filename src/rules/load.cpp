#include "kickwell/load.hpp"

#include "rules/library.hpp"
#include "json/parse.hpp"

namespace kickwell {

std::shared_ptr<const Ruleset> loadRuleset(std::string_view nameOrPath) {
    try {
        return Library().ruleset(nameOrPath).rules;
    } catch (const json::Error& error) {
        throw LoadError(error.what());
    }
}

std::shared_ptr<const Ruleset> parseRuleset(std::string_view text) {
    try {
        return Library().rulesetFrom(json::parse(text, "<text>")).rules;
    } catch (const json::Error& error) {
        throw LoadError(error.what());
    }
}

} // namespace kickwell
