#pragma once

#include "engine/editor.hpp"
#include "match/game_loader.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <chrono>
#include <filesystem>
#include <functional>
#include <iosfwd>
#include <map>
#include <string>
#include <vector>

// A position, steps to play from it, and what should come of them: see docs/scenarios.md.
namespace kickwell {

/// What keeps a scenario from running for ever.
struct ScenarioLimits {
    static constexpr json::Limits file{.bytes = std::size_t{16} << 20U}; ///< In a stream, of each.
    static constexpr std::chrono::hours clock{1};
    static constexpr std::size_t locks = 100'000;
    static constexpr int garbageRows = 1000;
};

struct ScenarioStep {
    enum class Kind : std::uint8_t {
        Tap,
        Press,
        Release,
        Down,
        Drop,
        Lock,
        Wait,
        Garbage,
        Replace
    };

    Kind kind = Kind::Tap;
    Action action = Action::Left;    ///< Of a tap, press or release.
    json::Duration time;             ///< Of a wait.
    int rows = 0;                    ///< Of garbage.
    std::optional<json::Grid> board; ///< That replaces the stack,
    std::optional<Piece> piece;      ///< and the piece in play.
    json::Place place;

    /// As a scenario spells it: "cw", "+left", "wait 500ms". A replacement is no text but an
    /// object.
    [[nodiscard]] std::string text() const;
};

struct Scenario {
    std::string name;
    std::string rulesReference; ///< The name or path under "rules"; empty to leave it out.
    std::shared_ptr<const Ruleset> rules; ///< With the mode's "rules" laid over them.
    std::string modeReference;
    std::shared_ptr<const Mode> mode; ///< Null if it has none.
    std::optional<int> stage;         ///< The one stage of the mode to play, from 0.
    EngineOptions options;
    Position position;
    std::vector<ScenarioStep> steps;
    json::Value expect; ///< Any part of the result, or null.
    json::Place place;
};

/// Takes the documents of a few lines, and any problems with their syntax.
using ScenarioSink = std::function<void(std::vector<json::Value>, const json::Diagnostics&)>;

/// Hands over each document of a stream as soon as its last line has come, and keeps none. After
/// bad syntax, it reads on from the next line that starts with a brace.
void streamScenarios(std::istream& input, const std::string& name, const ScenarioSink& sink);

/// All the documents of such a file at once.
[[nodiscard]] std::vector<json::Value>
parseScenarios(std::string_view bytes, const std::string& name, json::Diagnostics& diagnostics);

/// Reads scenarios, and loads each ruleset and mode that they name only once.
class ScenarioReader {
public:
    /// `defaultRules` serve a scenario that names neither rules nor a mode. A path in one is
    /// relative to `folder`.
    explicit ScenarioReader(std::shared_ptr<const Ruleset> defaultRules,
                            std::filesystem::path folder = {}, GameLoader loader = {});

    /// Makes these the rules of every scenario that names none, even if its mode has its own.
    void preferRules(LoadedRuleset rules);

    /// Throws `json::Error` with every problem that the scenario has.
    [[nodiscard]] Scenario read(const json::Value& document);

private:
    struct Pairing {
        LoadedRuleset rules;
        std::shared_ptr<const Mode> mode;
    };

    [[nodiscard]] const LoadedRuleset* rulesNamedBy(const json::Field& field);
    [[nodiscard]] const LoadedMode* modeNamedBy(const json::Field& field);
    void readRulesAndMode(json::Object& root, Scenario& scenario);

    std::shared_ptr<const Ruleset> defaultRules_;
    std::optional<LoadedRuleset> preferredRules_;
    std::filesystem::path folder_;
    GameLoader loader_;
    std::map<std::string, LoadedRuleset> rulesets_;
    std::map<std::string, LoadedMode> modes_;
    std::map<std::pair<const LoadedMode*, const LoadedRuleset*>, Pairing> rulesOfModes_;
};

/// Plays the steps and returns the result. Throws `json::Error` at one of the `ScenarioLimits`.
[[nodiscard]] json::Value playScenario(const Scenario& scenario);

/// Plays the `solution` of each stage that has one, and reports those that do not win. `rules` are
/// the mode's, and neither may be broken.
void checkSolutions(const LoadedMode& mode, const LoadedRuleset& rules,
                    json::Diagnostics& diagnostics);

/// Reports each way in which a result differs from a scenario's `expect`.
void checkExpectation(const json::Value& expect, const json::Value& result,
                      json::Diagnostics& diagnostics);

/// A document that `ScenarioReader` reads back. To save an outcome for `kickwell sim` to check,
/// set `expect` to the result of `playScenario`, or to a part of it.
[[nodiscard]] json::Value toJson(const Scenario& scenario);

} // namespace kickwell
