#include "app/screens/lab/lab_scenario.hpp"

#include "base/path_text.hpp"
#include "os/files.hpp"
#include "scenario/scenario.hpp"

#include <fmt/format.h>

#include <cctype>

namespace kickwell::app {
namespace {

namespace fs = std::filesystem;

/// A name means the same from anywhere, but a path only if it is absolute.
std::string lastingReference(const LoadedRuleset& loaded, const std::string& reference) {
    const RulesetLoader loader;
    if (loaded.files.empty() || loader.rulesetCatalog().findName(reference)) return reference;
    return pathText(fs::absolute(loaded.files.front()).lexically_normal());
}

std::string fileStemOf(std::string name) {
    constexpr std::size_t longest = 60;
    name.resize(std::min(name.size(), longest));
    for (char& letter : name)
        if (std::isalnum(static_cast<unsigned char>(letter)) == 0) letter = '-';
    return name;
}

fs::path unusedPath(const fs::path& folder, const std::string& stem) {
    for (int number = 1;; ++number) {
        fs::path path = folder / fmt::format("{stem}-{number}.json", fmt::arg("stem", stem),
                                             fmt::arg("number", number));
        if (std::error_code error; !fs::exists(fs::symlink_status(path, error))) return path;
    }
}

std::string scenarioText(const Scenario& scenario) {
    std::string text = json::toPretty(toJson(scenario));
    if (!text.ends_with('\n')) text += '\n';
    return text;
}

/// Points and attack are left out, so that new scoring fails no test of a kick.
json::Value spinExpectedOf(const json::Value& result) {
    json::Value locks = json::Value::array();
    for (const json::Value& lock : result["locks"].items())
        locks.push(json::Value::object(
            {{"cells", lock["cells"]}, {"spin", lock["spin"]}, {"lines", lock["lines"]}}));
    return json::Value::object({{"locks", locks}});
}

} // namespace

fs::path saveLabScenario(const fs::path& folder, const LoadedRuleset& loaded,
                         const std::string& reference, const Board& board, const TurnTrial& trial) {
    const Ruleset& rules = *loaded.rules;
    const std::string turn =
        fmt::format("{piece} {key}", fmt::arg("piece", rules.typeOf(trial.from).name),
                    fmt::arg("key", turnKeyOf(trial)));
    const auto named = [&](std::string_view pattern) {
        return fmt::format(fmt::runtime(pattern), fmt::arg("rotation", turn),
                           fmt::arg("number", trial.lastTried() + 1));
    };
    Scenario scenario{
        .name = named(trial.winner ? "{rotation} by test {number}" : "{rotation} is refused"),
        .rulesReference = lastingReference(loaded, reference),
        .rules = loaded.rules,
        .steps = {{.action = actionOf(trial.turn)}}};
    scenario.position.board = board;
    scenario.position.piece = trial.from;
    scenario.expect = json::Value::object({{"piece", playScenario(scenario)["piece"]}});
    std::string text = scenarioText(scenario);

    if (trial.winner && Movement{rules, board.bits()}.isGrounded(trial.outcome())) {
        scenario.name = named("{rotation} by test {number}, locked");
        scenario.steps.push_back({ScenarioStep::Kind::Lock});
        scenario.expect = spinExpectedOf(playScenario(scenario));
        text += scenarioText(scenario);
    }

    // Another window may be choosing a name too.
    const os::FileLock lock{folder / ".lock"};
    fs::path path = unusedPath(
        folder, fileStemOf(fmt::format("{rules} {rotation}", fmt::arg("rules", loaded.name),
                                       fmt::arg("rotation", turn))));
    os::writeFileAtomically(path, text);
    return path;
}

} // namespace kickwell::app
