#include "app/screens/learn/opener_file.hpp"

#include "base/text.hpp"
#include "files/file_catalog.hpp"
#include "fumen/position.hpp"
#include "match/notation.hpp"
#include "rules/defaults.hpp"
#include "scenario/puzzles/opener.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr int bagsInOpenerCourse = 5;
constexpr float buildsToLearnOpener = 15;

void readOpener(json::Object& root, const GameLoader& loader, const Location& file,
                OpenerFile& opener) {
    std::string rules = defaults().rules;
    root["name"].read(opener.name);
    root["description"].read(opener.description);
    root["order"].read(opener.order, 0, 10'000);
    root["ruleset"].read(rules);
    opener.rules = loader.ruleset(rules, file.path.parent_path());
    const json::Field build = root["build"].required();
    const std::optional<Board> board = readBoard(*opener.rules.rules, build);
    if (!board) return;
    opener.build = *board;
    try {
        static_cast<void>(Build::drawnOn(*opener.rules.rules, *board));
    } catch (const Unanswerable& error) {
        build.error(error.what());
    }
}

OpenerFile loadOpener(const GameLoader& loader, const Location& file) {
    OpenerFile opener{.fileName = file.name, .name = file.name};
    try {
        json::Diagnostics problems;
        if (const std::optional<json::Value> document = json::parseFile(file, problems))
            json::readDocument(*document, problems,
                               [&](json::Object& root) { readOpener(root, loader, file, opener); });
        problems.throwIfErrors();
    } catch (const json::Error& error) {
        opener.problem = error.diagnostics().all().front().headline();
    }
    opener.name = printable(opener.name);
    opener.description = printable(opener.description);
    return opener;
}

} // namespace

std::string OpenerFile::progressList() const { return "openers/" + nameKey(fileName); }

std::vector<OpenerFile> loadOpeners(const GameLoader& loader) {
    std::vector<OpenerFile> openers;
    for (const Location& file : catalogOf(loader, "opener").all())
        openers.push_back(loadOpener(loader, file));
    std::ranges::stable_sort(openers, {}, &OpenerFile::order);
    return openers;
}

Course dealCourse(const OpenerFile& opener, std::size_t timesBuilt, std::uint64_t seed) {
    const Ruleset& rules = *opener.rules.rules;
    const std::vector<OpenerDeal> deals = dealOpener(rules, opener.build, bagsInOpenerCourse, seed);
    if (deals.empty()) throw std::runtime_error("no queue that was dealt can build it");
    Course course = makeCourse(
        opener.progressList(),
        modeFromResolved(openerMode(rules, opener.name, opener.description, deals)), opener.rules);
    for (std::size_t index = 0; index < deals.size(); ++index) {
        course.steps[index].build = deals[index].picture;
        course.steps[index].outline =
            std::max(0.F, 1 - static_cast<float>(timesBuilt + index) / buildsToLearnOpener);
    }
    return course;
}

std::filesystem::path saveOpenerOfFumen(const GameLoader& loader, std::string_view text) {
    const LoadedRuleset loaded = loader.ruleset(defaults().rules);
    const Ruleset& rules = *loaded.rules;
    const Build build = fumen::buildsOf(rules, fumen::decode(text)).front();
    if (build.pictures.at(0).empty()) throw std::runtime_error("its first page has no pieces");
    const json::Grid grid = gridOf(rules, boardOf(rules, build.field, build.pictures.front()));
    return saveNumbered(
        catalogOf(loader, "opener"), "pasted",
        json::Value::object(
            {{"format", 1}, {"name", "Pasted opener"}, {"build", json::Value::arrayOf(grid)}}));
}

} // namespace kickwell::app
