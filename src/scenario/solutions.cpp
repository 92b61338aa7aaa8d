#include "base/text.hpp"
#include "scenario/steps.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

void checkSolution(Scenario scenario, const json::Field& solution) {
    const std::size_t errorsBefore = solution.diagnostics().errorCount();
    for (const json::Field& item : solution.items())
        if (const auto step = readStep(scenario.rules.get(), item)) scenario.steps.push_back(*step);
    if (solution.diagnostics().errorCount() > errorsBefore) return;

    const json::Value result = playScenario(scenario);
    const std::string& outcome = result["outcome"].text();
    if (outcome == outcomeNames[indexOf(Outcome::Won)]) return;
    const char* const message =
        outcome.empty()
            ? "under {ruleset}, this solution ends before stage {number} is won (pieces placed: "
              "{pieces}, lines: {lines}); add steps, or change the goal"
            : "under {ruleset}, this solution loses stage {number} (pieces placed: {pieces}, "
              "lines: {lines}); mend its steps, or the stage";
    solution.error(fmt::format(fmt::runtime(message),
                               fmt::arg("ruleset", inQuotes(scenario.rules->name)),
                               fmt::arg("number", scenario.stage.value_or(0) + 1),
                               fmt::arg("pieces", result["locks"].items().size()),
                               fmt::arg("lines", result["lines"].text())));
}

} // namespace

void checkSolutions(const LoadedMode& mode, const LoadedRuleset& rules,
                    json::Diagnostics& diagnostics) {
    Mode played = modeUnder(mode, rules);
    played.gameOver = true; // Or a stage that is lost would only begin again.
    Scenario scenario{.rules = rules.rules,
                      .mode = std::make_shared<const Mode>(std::move(played))};
    const std::vector<json::Value>& stages = mode.resolved["stages"].items();
    for (std::size_t index = 0; index < stages.size(); ++index) {
        const json::Field solution(stages[index]["solution"], diagnostics);
        if (!solution) continue;
        scenario.stage = static_cast<int>(index);
        scenario.place = solution.value().place();
        try {
            checkSolution(scenario, solution);
        } catch (const json::Error& error) {
            diagnostics.append(error.diagnostics());
        }
    }
}

} // namespace kickwell
