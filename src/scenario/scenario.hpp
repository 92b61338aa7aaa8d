#pragma once

#include "engine/editor.hpp"
#include "rules/ruleset_loader.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <chrono>
#include <filesystem>
#include <map>
#include <string>
#include <vector>

// A position, steps to play from it, and what should come of them: see docs/scenarios.md.
namespace kickwell {

/// What keeps a scenario from running for ever.
struct ScenarioLimits {
    static constexpr json::Limits file{.bytes = std::size_t{16} << 20U};
    static constexpr std::chrono::hours clock{1};
    static constexpr std::size_t locks = 100'000;
};

struct ScenarioStep {
    enum class Kind : std::uint8_t { Tap, Press, Release, Down, Drop, Lock, Wait };

    Kind kind = Kind::Tap;
    Action action = Action::Left; ///< Of a tap, press or release.
    json::Duration time;          ///< Of a wait.

    /// As a scenario spells it: "cw", "+left", "wait 500ms".
    [[nodiscard]] std::string text() const;
};

struct Scenario {
    std::string name;
    std::string rulesReference; ///< The name or path under "rules"; empty to leave it out.
    std::shared_ptr<const Ruleset> rules;
    EngineOptions options;
    Position position;
    std::vector<ScenarioStep> steps;
    json::Value expect; ///< Any part of the result, or null.
    json::Place place;
};

/// The documents of a file of scenarios. After bad syntax, it reads on from the next line that
/// starts with a brace.
[[nodiscard]] std::vector<json::Value>
parseScenarios(std::string_view bytes, const std::string& name, json::Diagnostics& diagnostics);

/// Reads scenarios, and loads each ruleset that they name only once.
class ScenarioReader {
public:
    /// `defaultRules` serve a scenario that names none. A path in one is relative to `folder`.
    explicit ScenarioReader(std::shared_ptr<const Ruleset> defaultRules,
                            std::filesystem::path folder = {}, RulesetLoader loader = {});

    /// Throws `json::Error` with every problem that the scenario has.
    [[nodiscard]] Scenario read(const json::Value& document);

private:
    [[nodiscard]] std::shared_ptr<const Ruleset> rulesNamedBy(const json::Field& field);

    std::shared_ptr<const Ruleset> defaultRules_;
    std::filesystem::path folder_;
    RulesetLoader loader_;
    std::map<std::string, LoadedRuleset> loaded_;
};

/// Plays the steps and returns the result. Throws `json::Error` at one of the `ScenarioLimits`.
[[nodiscard]] json::Value playScenario(const Scenario& scenario);

/// Reports each way in which a result differs from a scenario's `expect`.
void checkExpectation(const json::Value& expect, const json::Value& result,
                      json::Diagnostics& diagnostics);

/// A document that `ScenarioReader` reads back. To save an outcome for `kickwell sim` to check,
/// set `expect` to the result of `playScenario`, or to a part of it.
[[nodiscard]] json::Value toJson(const Scenario& scenario);

} // namespace kickwell
