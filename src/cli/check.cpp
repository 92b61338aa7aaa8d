#include "base/text.hpp"
#include "bot/bot_files.hpp"
#include "cli/command.hpp"
#include "cli/window_files.hpp"
#include "match/game_loader.hpp"
#include "match/mode_options.hpp"
#include "match/presentation.hpp"
#include "rules/options/ruleset_options.hpp"
#include "scenario/puzzles/opener.hpp"
#include "scenario/puzzles/opener_file.hpp"
#include "scenario/scenario.hpp"
#include "json/parse.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace kickwell::cli {
namespace {

bool namesOnlyAMode(const GameLoader& loader, std::string_view name) {
    return loader.modeCatalog().findName(name) && !loader.rulesetCatalog().findName(name);
}

/// Nothing for what is shipped, or is no file.
std::optional<Location> ownFileOf(const GameLoader& loader, const std::string& reference) {
    std::optional<Location> file = loader.rulesetCatalog().find(reference, {});
    std::error_code error;
    if (!file || file->shipped || !std::filesystem::is_regular_file(file->path, error))
        return std::nullopt;
    return file;
}

/// A file does not say what it is, so its folder, its schema, its base and its keys decide.
bool meansAMode(const GameLoader& loader, const std::string& reference) {
    const auto file = ownFileOf(loader, reference);
    if (!file) return namesOnlyAMode(loader, reference);
    std::error_code error;
    if (std::filesystem::absolute(file->path, error).parent_path().filename() == "modes")
        return true;

    json::Diagnostics ignored;
    const json::Value document = json::parseFile(file->path, ignored).value_or(json::Value());
    const std::string& base = document["extends"].text();
    if (document["$schema"].text().ends_with("mode.schema.json") || namesOnlyAMode(loader, base))
        return true;
    if (document.find("pieces") != nullptr || loader.rulesetCatalog().findName(base)) return false;
    return std::ranges::any_of(modeOptions(), [&document](const options::Option& option) {
        return document.find(option.key) != nullptr &&
               options::findOption(rulesetOptions(), option.key) == nullptr;
    });
}

struct CheckOptions {
    std::vector<std::string> references;
    std::string rules;
    bool strict = false;
};

json::Diagnostics problemsOfMode(const GameLoader& loader, const std::string& reference,
                                 const std::string& rules) {
    const LoadedMode mode = loader.tryMode(reference);
    json::Diagnostics found = mode.diagnostics;
    const LoadedRuleset laid = loader.tryRulesFor(mode, rules);
    found.append(laid.diagnostics);
    if (!mode.mode || !laid.rules) return found;
    checkPresentation(mode.resolved, mode.mode->tallies, loader.dataFolder(), found);
    checkPresentation(laid.resolved, mode.mode->tallies, loader.dataFolder(), found);
    checkSolutions(mode, laid, found);
    return found;
}

/// Nothing unless it is a file in a folder of openers, or with an opener's "build".
std::optional<json::Diagnostics> problemsOfOpener(const GameLoader& loader,
                                                  const std::string& reference) {
    const auto file = ownFileOf(loader, reference);
    if (!file) return std::nullopt;
    std::error_code error;
    json::Diagnostics found;
    const std::optional<json::Value> document = json::parseFile(file->path, found);
    if (!document) return std::nullopt;
    const bool hasBuild = std::ranges::any_of(document->members(), [](const json::Member& member) {
        return sameKeyword(member.key, "build");
    });
    if (!hasBuild &&
        std::filesystem::absolute(file->path, error).parent_path().filename() != "openers")
        return std::nullopt;
    const Opener opener = readOpener(*document, loader, file->path.parent_path(), found);
    if (!found.hasErrors() && dealOpener(*opener.rules.rules, opener.build, 1, 0).empty())
        found.error(document->place(), "none of the queues that were dealt can build it");
    return found;
}

/// Nothing unless it is a file with a set of the bot's weights.
std::optional<json::Diagnostics> problemsOfWeights(const GameLoader& loader,
                                                   const std::string& reference) {
    const auto file = ownFileOf(loader, reference);
    if (!file) return std::nullopt;
    json::Diagnostics found;
    const json::Value document = json::parseFile(file->path, found).value_or(json::Value());
    if (std::ranges::none_of(bot::temperamentKeys, [&document](const auto& key) {
            return document.find(key.name) != nullptr;
        }))
        return std::nullopt;
    try {
        static_cast<void>(bot::readWeights(document));
    } catch (const json::Error& error) {
        found.append(error.diagnostics());
    }
    return found;
}

json::Diagnostics problemsOfRuleset(const GameLoader& loader, const std::string& reference) {
    LoadedRuleset loaded = loader.tryRuleset(reference);
    checkPresentation(loaded.resolved, {}, loader.dataFolder(), loaded.diagnostics);
    return std::move(loaded.diagnostics);
}

bool passesCheck(const GameLoader& loader, const std::string& reference,
                 const CheckOptions& options) {
    json::Diagnostics found;
    std::string_view kind;
    if (const auto file = findWindowFile(loader, reference)) {
        found = app::checkFile(file->kind, file->location);
        kind = file->description();
    } else if (const auto ofOpener = problemsOfOpener(loader, reference)) {
        found = *ofOpener;
        kind = "an opener";
    } else if (const auto ofWeights = problemsOfWeights(loader, reference)) {
        found = *ofWeights;
        kind = "the bot's weights";
    } else if (meansAMode(loader, reference)) {
        found = problemsOfMode(loader, reference, options.rules);
        kind = "a mode";
    } else {
        found = problemsOfRuleset(loader, reference);
    }
    std::cerr << found.text();
    if (found.hasErrors() || (options.strict && !found.empty())) return false;
    std::cout << fmt::format(fmt::runtime(kind.empty() ? "{name}: ok\n" : "{name}: ok ({kind})\n"),
                             fmt::arg("name", printable(reference)), fmt::arg("kind", kind));
    return true;
}

void defineCheck(Command& program) {
    const auto options = std::make_shared<CheckOptions>();
    Command command = program.subcommand("check", "Report every problem in files that you wrote");
    command.flag("--strict", options->strict, "Fail on warnings too");
    command.option("--rules", options->rules,
                   "The ruleset to check modes with, in place of their own");
    command.required(
        "FILE", options->references,
        "Rulesets, modes, lessons, openers, weights, themes, sound, controls or settings");
    command.onRun([options] {
        const GameLoader loader;
        ExitStatus status = ExitStatus::Success;
        for (const std::string& reference : options->references)
            if (!passesCheck(loader, reference, *options)) status = ExitStatus::Refused;
        return status;
    });
}

const Registration checkRegistration{defineCheck};

} // namespace
} // namespace kickwell::cli
