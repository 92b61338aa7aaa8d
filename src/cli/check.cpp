#include "base/text.hpp"
#include "cli/command.hpp"
#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"

#include <algorithm>
#include <iostream>

namespace kickwell::cli {
namespace {

bool namesOnlyAMode(const RulesetLoader& loader, std::string_view name) {
    return loader.modeCatalog().findName(name) && !loader.rulesetCatalog().findName(name);
}

/// A file does not say what it is, so its folder, its schema, its base and its keys decide.
bool meansAMode(const RulesetLoader& loader, const std::string& reference) {
    const auto file = loader.rulesetCatalog().find(reference, {});
    std::error_code error;
    if (!file || file->shipped || !std::filesystem::is_regular_file(file->path, error))
        return namesOnlyAMode(loader, reference);
    if (std::filesystem::absolute(file->path, error).parent_path().filename() == "modes")
        return true;

    json::Diagnostics ignored;
    const json::Value document = json::parseFile(file->path, ignored).value_or(json::Value());
    const std::string& base = document["extends"].text();
    if (document["$schema"].text().ends_with("mode.schema.json") || namesOnlyAMode(loader, base))
        return true;
    if (document.find("pieces") != nullptr || loader.rulesetCatalog().findName(base)) return false;
    const auto modeKeys = {"goal",      "rank",   "order",   "choose_level", "level_up",
                           "game_over", "resume", "players", "rounds"};
    return std::ranges::any_of(
        modeKeys, [&document](const char* key) { return document.find(key) != nullptr; });
}

bool passesCheck(const RulesetLoader& loader, const std::string& reference, bool strict) {
    const bool isMode = meansAMode(loader, reference);
    const json::Diagnostics found =
        isMode ? loader.tryMode(reference).diagnostics : loader.tryRuleset(reference).diagnostics;
    std::cerr << found.text();
    if (found.hasErrors() || (strict && !found.empty())) return false;
    std::cout << printable(reference) << ": ok" << (isMode ? " (a mode)\n" : "\n");
    return true;
}

void defineCheck(Command& program) {
    struct Options {
        std::vector<std::string> references;
        bool strict = false;
    };
    const auto options = std::make_shared<Options>();
    Command command = program.subcommand("check", "Report every problem in rulesets or modes");
    command.flag("--strict", options->strict, "Fail on warnings too");
    command.required("RULES", options->references, "The names or paths of rulesets or modes");
    command.onRun([options] {
        const RulesetLoader loader;
        ExitStatus status = ExitStatus::Success;
        for (const std::string& reference : options->references)
            if (!passesCheck(loader, reference, options->strict)) status = ExitStatus::Refused;
        return status;
    });
}

const Registration checkRegistration{defineCheck};

} // namespace
} // namespace kickwell::cli
