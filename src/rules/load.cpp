#include "kickwell/load.hpp"

#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"

namespace kickwell {

std::shared_ptr<const Ruleset> loadRuleset(std::string_view nameOrPath) {
    try {
        return RulesetLoader().ruleset(nameOrPath).rules;
    } catch (const json::Error& error) {
        throw LoadError(error.what());
    }
}

std::shared_ptr<const Ruleset> parseRuleset(std::string_view text) {
    try {
        return RulesetLoader().rulesetFrom(json::parse(text, "<text>")).rules;
    } catch (const json::Error& error) {
        throw LoadError(error.what());
    }
}

} // namespace kickwell
