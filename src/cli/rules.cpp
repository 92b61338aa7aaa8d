#include "base/path_text.hpp"
#include "base/text.hpp"
#include "cli/command.hpp"
#include "rules/defaults.hpp"
#include "rules/new_ruleset.hpp"
#include "rules/ruleset_loader.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>

namespace kickwell::cli {
namespace {

std::string summaryOf(const LoadedRuleset& loaded) {
    std::string summary = "has errors, which `kickwell check` lists";
    if (loaded.rules)
        summary =
            loaded.rules->description.empty() ? loaded.rules->name : loaded.rules->description;
    return loaded.shipped ? summary
                          : fmt::format("(yours) {summary}", fmt::arg("summary", summary));
}

ExitStatus listRulesets() {
    const RulesetLoader loader;
    const std::vector<Location> files = loader.rulesetCatalog().all();
    std::size_t width = 0;
    for (const Location& file : files) width = std::max(width, countCharacters(file.name));
    // One at a time, so that a long list starts at once and takes no more memory than a short one.
    for (const Location& file : files)
        std::cout << fmt::format("{:<{}}  {}\n", printable(file.name), width,
                                 summaryOf(loader.tryRuleset(file)));
    return ExitStatus::Success;
}

ExitStatus showRuleset(const std::string& reference) {
    const LoadedRuleset loaded = RulesetLoader().tryRuleset(reference);
    std::cerr << loaded.diagnostics.text();
    if (!loaded.rules) return ExitStatus::Refused;
    std::cout << json::toPretty(loaded.resolved);
    return ExitStatus::Success;
}

void defineRules(Command& program) {
    struct Options {
        std::string reference = defaults().rules;
        std::string name;
    };
    const auto options = std::make_shared<Options>();
    Command rules = program.subcommand("rules", "List, show or start rulesets");
    rules.subcommand("list", "List the shipped rulesets and your own").onRun(listRulesets);

    Command show = rules.subcommand("show", "Print a ruleset, with all that it inherits");
    show.required("RULES", options->reference, "A ruleset's name or path");
    show.onRun([options] { return showRuleset(options->reference); });

    Command create = rules.subcommand("new", "Start a ruleset in your folder, and print its path");
    create.required("NAME", options->name, "The name of the new ruleset");
    create.option("--from", options->reference, "The name or path of the ruleset to start from");
    create.onRun([options] {
        std::cout << pathText(createRuleset(RulesetLoader(), options->name, options->reference))
                  << '\n';
        return ExitStatus::Success;
    });
}

const Registration rulesRegistration{defineRules};

} // namespace
} // namespace kickwell::cli
