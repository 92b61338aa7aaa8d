#include "search/solver/solver.hpp"

#include "benchmark.hpp"
#include "engine/editor.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "os/child_process.hpp"
#include "os/environment.hpp"
#include "search/solver/pattern.hpp"
#include "search/solver/pattern_search.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>
#include <filesystem>
#include <sstream>

namespace kickwell::bench {
namespace {

struct Question {
    std::string name;
    json::Grid field;
    std::string pattern;
    std::size_t answer = 0;
};

struct Timing {
    double seconds = 0;
    double slowest = 0; ///< Of the queues, where they are solved one by one.
};

/// Puts the question to each peer that `tools/bench` was given, in the way that its help describes.
void compareWithPeers(const std::string& kind, const Question& question, const Timing& ours) {
    std::istringstream paths{os::environmentVariable("KICKWELL_SOLVER_PEERS").value_or("")};
    for (std::string path; std::getline(paths, path);) {
        os::ChildProcess peer{
            {path, kind, fmt::to_string(fmt::join(question.field, "/")), question.pattern}};
        std::istringstream reply{peer.readLine(std::chrono::hours{1}).value_or("")};
        std::size_t answer = 0;
        Timing theirs;
        if (!(reply >> answer >> theirs.seconds)) continue;
        const std::string name = std::filesystem::path{path}.filename().string();
        require(answer == question.answer,
                fmt::format("{expected} from {peer}, and not {answer}", fmt::arg("peer", name),
                            fmt::arg("expected", question.answer), fmt::arg("answer", answer)));
        report("  " + name, theirs.seconds * 1000, "ms");
        report("", theirs.seconds / ours.seconds, "times ours");
        if (reply >> theirs.slowest) report("    its slowest queue", theirs.slowest * 1000, "ms");
    }
}

std::vector<Question> knownRates() {
    return {
        {"3 pieces", {"XXXXX....X", "XXXXXX...X", "XXXXXXX..X", "XXXXXX...X"}, "*p4", 514},
        {"6 pieces in two wells",
         {"X....X....", "XX..XX....", "XX..XX....", "XXXXXX...."},
         "T,I,O,*p4",
         742},
        {"5 pieces", {"XXXX.....X", "XX......XX", "XXX....XXX", "XXX.....XX"}, "[OSZTLJ]p6", 702},
        {"6 pieces", {".......XXX", "........XX", "XX....XXXX", "XX.....XXX"}, "*p7", 4374},
        {"three rows", {"..........", ".........X", "...XX..XXX"}, "*p7", 2368},
        {"the opener", {"XXXXX.....", "XXXXXX....", "XXXXXXX...", "XXXXXX...."}, "I,*p4", 711},
        {"six rows",
         {"XX........", "XX........", "XXX......X", "XXXXXXX..X", "XXXXXX...X", "XXXXXXX.XX"},
         "*p7",
         5038}};
}

void timePattern(const Question& question, Pictures wanted) {
    const auto rules = loadRuleset("guideline");
    const MoveGenerator generator{*rules};
    const ClearGoal goal{boardFromGrid(*rules, question.field).bits(),
                         static_cast<int>(question.field.size())};
    const auto solve = [&] {
        const QueueList queues = Pattern{*rules, question.pattern}.queues(QueueList::maxLength);
        const PatternAnswer answer =
            solveQueues(Reach::atLevel(generator, 1), goal, queues, wanted, {.threads = 1});
        require((wanted == Pictures::All ? answer.pictures.size() : answer.solvable.size()) ==
                    question.answer,
                std::to_string(question.answer));
    };
    const Timing timing{secondsOf({solve}).front()};
    report(question.name, timing.seconds * 1000, "ms");
    compareWithPeers(wanted == Pictures::All ? "pictures" : "rate", question, timing);
}

void benchmarkRates() {
    for (const Question& question : knownRates()) timePattern(question, Pictures::None);
}

void benchmarkPictures() {
    timePattern({"a well of four columns", json::Grid(4, "XXXXXX...."), "*p5", 135}, Pictures::All);
    timePattern({"a well of six columns", json::Grid(4, "XXXX......"), "*p7", 245}, Pictures::All);
}

/// Each queue is a search of its own, up to its first solution. The time to set a game up is left
/// out.
Timing timeEachQueue(const Question& question, bool findsKeys) {
    const auto rules = loadRuleset("guideline");
    const MoveGenerator generator{*rules};
    const QueueList queues = Pattern{*rules, question.pattern}.queues(QueueList::maxLength);
    Position position{.board = boardFromGrid(*rules, question.field)};
    Timing timing;
    std::size_t solved = 0;
    for (std::size_t number = 0; number < queues.size(); ++number) {
        position.queue.assign(queues[number].begin(), queues[number].end());
        const Engine game = startFrom(rules, position);
        const SolveOptions options{.findsKeys = findsKeys, .knownPieces = queues.length()};
        const auto solve = [&] {
            solved += findPerfectClears(generator, game, options).solutions.size();
        };
        const double seconds = secondsOf({solve}, 1).front();
        timing = {timing.seconds + seconds, std::max(timing.slowest, seconds)};
    }
    require(solved == question.answer, std::to_string(question.answer));
    return timing;
}

void timeQueues(const Question& question) {
    const Timing timing = timeEachQueue(question, false);
    report(question.name, timing.seconds * 1000, "ms");
    report("  the slowest queue", timing.slowest * 1000, "ms");
    report("  with key presses", timeEachQueue(question, true).seconds * 1000, "ms");
    compareWithPeers("queues", question, timing);
}

void benchmarkQueues() {
    for (const Question& question : knownRates()) timeQueues(question);
}

/// The first eleven pieces of many games, on an empty board.
void benchmarkOpenings() {
    constexpr std::size_t games = 1000;
    const auto rules = loadRuleset("guideline");
    std::vector<std::string> queues;
    for (std::uint64_t seed = 0; seed < games; ++seed) {
        Randomizer randomizer{*rules, seed, true};
        std::vector<PieceId> queue(11);
        for (PieceId& id : queue) id = randomizer.next(*rules);
        queues.push_back(queueText(*rules, queue));
    }
    timeQueues({"1,000 empty boards", json::Grid(4, ".........."),
                fmt::to_string(fmt::join(queues, ";")), games});
}

const Benchmark rates{"rates", benchmarkRates};
const Benchmark pictures{"pictures", benchmarkPictures};
const Benchmark singleQueues{"queues", benchmarkQueues};
const Benchmark openings{"openings", benchmarkOpenings};

} // namespace
} // namespace kickwell::bench
