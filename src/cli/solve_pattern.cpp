#include "cli/solve_pattern.hpp"

#include "base/plural.hpp"
#include "base/text.hpp"
#include "cli/terminal_boards.hpp"
#include "fumen/position.hpp"
#include "match/notation.hpp"
#include "os/terminal.hpp"
#include "search/solver/pattern.hpp"
#include "search/solver/set_cover.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <utility>

namespace kickwell::cli {
namespace {

constexpr std::size_t mostFailingShown = 60;
constexpr std::size_t mostPagesLinked = 500;

struct PatternReport {
    const Ruleset* rules;
    ClearGoal goal;
    QueueList queues;
    PatternAnswer answer;
    std::optional<std::size_t> atLeast; ///< If `--minimal` had to settle for more than this.

    [[nodiscard]] Board boardOf(const Picture& picture) const {
        return kickwell::boardOf(*rules, goal.field, picture);
    }

    /// The first few queues that fail, in order.
    void forEachFailing(std::size_t most, const std::function<void(std::string)>& use) const {
        auto solvable = answer.solvable.begin();
        for (std::size_t number = 0, used = 0; number < queues.size() && used < most; ++number) {
            if (solvable != answer.solvable.end() && *solvable == number) {
                ++solvable;
            } else {
                use(queueText(*rules, queues[number]));
                ++used;
            }
        }
    }
};

ClearGoal goalOf(const Scenario& puzzle, const Pattern& pattern, const SolveFlags& flags) {
    const Ruleset& rules = *puzzle.rules;
    ClearGoal goal{puzzle.position.board ? puzzle.position.board->bits() : Bitboard{rules.board}};
    const std::optional<int> rows =
        flags.rows ? flags.rows : usualRows(rules, goal.field, pattern.pieces(), pattern.length());
    if (!rows)
        throw std::invalid_argument("no number of rows can be filled with a queue of this pattern; "
                                    "it may need more pieces");
    goal.rows = *rows;
    if (flags.save) goal.saves = parseQueue(rules, *flags.save);
    if (flags.save && goal.saves.empty())
        throw std::invalid_argument("--save needs the name of a piece");
    return goal;
}

void keepFewest(PatternReport& report, CancelToken cancel) {
    ProgressLine line;
    const FewestPictures fewest =
        fewestPictures(report.answer.pictures, cancel,
                       progressOn(line, "Choosing the fewest: at least {percent:.1f}%"));
    std::vector<CoveredPicture> kept;
    kept.reserve(fewest.chosen.size());
    for (const std::size_t index : fewest.chosen)
        kept.push_back(std::move(report.answer.pictures[index]));
    report.answer.pictures = std::move(kept);
    if (!fewest.isSmallest()) report.atLeast = fewest.lowerBound;
}

PatternReport reportOn(const Scenario& puzzle, const SolveFlags& flags, CancelToken cancel) {
    const Ruleset& rules = *puzzle.rules;
    const MoveGenerator generator{rules, cancel};
    const Reach reach =
        flags.reach(generator, startFrom(puzzle.rules, {}, puzzle.options).level(), cancel);
    const bool holds = reach.hold != HoldUse::Never;
    Pattern pattern{rules, flags.pattern.value_or("")};
    if (puzzle.position.piece) pattern.prepend(puzzle.position.piece->id);
    if (puzzle.position.hold && holds) pattern.prepend(*puzzle.position.hold);

    const ClearGoal goal = goalOf(puzzle, pattern, flags);
    const int depth = goal.mostPieces(rules, pattern.pieces()) + (holds || flags.save ? 1 : 0);
    PatternReport report{&rules, goal, pattern.queues(static_cast<std::size_t>(depth))};
    ProgressLine line;
    report.answer = solveQueues(reach, goal, report.queues,
                                flags.all || flags.minimal ? Pictures::All : Pictures::None,
                                {.onProgress = progressOn(line, "Solving: {percent:.1f}%")});
    return report;
}

/// Why no queue could work, if counting is enough to tell.
void explainZero(const PatternReport& report) {
    const ClearGoal& goal = report.goal;
    const std::vector<PieceId> kinds = report.queues.kinds();
    const std::size_t length = report.queues.length();
    const char* message = nullptr;
    if (!goal.addsUp(*report.rules, kinds, length))
        message = "kickwell: note: no queue of {length} adds up to the {cells} empty cells\n";
    else if (!goal.saves.empty() && !goal.addsUp(*report.rules, kinds, length - 1))
        message =
            "kickwell: note: {cells} empty cells leave nothing of a queue of {length} to save\n";
    if (message != nullptr)
        std::cerr << fmt::format(fmt::runtime(message), fmt::arg("length", length),
                                 fmt::arg("cells", goal.emptyCells()));
}

/// Nothing if a fumen has no room for the boards.
std::optional<std::string> fumenOf(const PatternReport& report,
                                   std::span<const CoveredPicture> pictures, bool hasShares) {
    try {
        std::vector<fumen::Page> pages;
        for (const CoveredPicture& each : pictures) {
            pages.push_back(fumen::pageOf(*report.rules, Position{report.boardOf(each.picture)}));
            pages.back().comment =
                hasShares ? percentText(each.queues.size(), report.queues.size()) : "";
        }
        return fumen::encode(pages);
    } catch (const fumen::Error&) {
        return std::nullopt;
    }
}

json::Value tilesToJson(const Ruleset& rules, const Picture& picture) {
    json::Value tiles = json::Value::array();
    for (const Tile& tile : picture) {
        json::Value cells = json::Value::array();
        for (const Point cell : cellsOf(rules, tile))
            cells.push(json::Value::array({cell.x, cell.y}));
        tiles.push(json::Value::object({{"name", rules.pieces[tile.id].name}, {"cells", cells}}));
    }
    return tiles;
}

json::Value pictureToJson(const PatternReport& report, const CoveredPicture& each) {
    const Board board = report.boardOf(each.picture);
    const json::Grid grid = gridOf(*report.rules, board);
    json::Value result = json::Value::object();
    if (const auto code = fumenOf(report, {&each, 1}, false)) result.set("fumen", *code);
    result.set("board", json::Value::arrayOf(grid));
    result.set("queues", each.queues.size());
    // A grid has no letter for a longer name.
    if (boardFromGrid(*report.rules, grid) != board)
        result.set("pieces", tilesToJson(*report.rules, each.picture));
    return result;
}

/// Item by item, since there may be millions.
void printReportAsJson(const PatternReport& report, bool hasPictures) {
    const char* separator = "";
    const auto printItem = [&](const json::Value& item) {
        std::cout << std::exchange(separator, ",") << json::toCompact(item);
    };
    std::cout << fmt::format(R"({{"queues":{queues},"solvable":{solvable},"failing":[)",
                             fmt::arg("queues", report.queues.size()),
                             fmt::arg("solvable", report.answer.solvable.size()));
    report.forEachFailing(report.queues.size(), printItem);
    if (hasPictures) {
        std::cout << R"(],"solutions":[)";
        separator = "";
        for (const CoveredPicture& each : report.answer.pictures)
            printItem(pictureToJson(report, each));
    }
    std::cout << ']';
    if (report.atLeast)
        std::cout << fmt::format(R"(,"at_least":{count})", fmt::arg("count", *report.atLeast));
    std::cout << "}\n";
}

void printFailing(const PatternReport& report) {
    const std::size_t count = report.queues.size() - report.answer.solvable.size();
    if (count == 0) return;
    const std::string_view many =
        count > mostFailingShown ? "\n{count} fail. These are the first, and --json lists them all:"
                                 : "\n{count} fail:";
    std::cout << formatPlural(static_cast<std::int64_t>(count), "\nOne fails:", many);
    std::size_t shown = 0;
    report.forEachFailing(mostFailingShown, [&](const std::string& queue) {
        const std::size_t perLine = std::max<std::size_t>(1, 78 / (countCharacters(queue) + 2));
        std::cout << (shown++ % perLine == 0 ? "\n  " : "  ") << printable(queue);
    });
    std::cout << '\n';
}

void printPictures(const PatternReport& report, bool isMinimal) {
    const std::vector<CoveredPicture>& pictures = report.answer.pictures;
    std::string_view many =
        isMinimal ? "\nThese {count} solutions serve every queue that clears, and no fewer do:\n"
                  : "\nThere are {count} solutions:\n";
    if (report.atLeast)
        many = "\nThese {count} solutions serve every queue that clears. The search for fewer gave "
               "up; it takes at least {least}:\n";
    std::cout << formatPlural(std::ssize(pictures),
                              "\nOne solution serves every queue that clears:\n", many,
                              fmt::arg("least", report.atLeast.value_or(0)));
    TerminalBoards boards{*report.rules, report.goal.rows};
    for (const CoveredPicture& each : pictures)
        boards.add(report.boardOf(each.picture),
                   percentText(each.queues.size(), report.queues.size()));
    boards.flush();
}

void printLink(const PatternReport& report, std::span<const CoveredPicture> pictures) {
    const std::size_t pages = std::min(pictures.size(), mostPagesLinked);
    const std::optional<std::string> code = fumenOf(report, pictures.first(pages), true);
    if (!code) return;
    const char* text =
        pages < pictures.size() ? "\nThe first {pages}: {viewer}{code}\n" : "\n{viewer}{code}\n";
    std::cout << fmt::format(fmt::runtime(text), fmt::arg("pages", pages),
                             fmt::arg("viewer", fumen::viewerAddress), fmt::arg("code", *code));
}

void printReportAsText(const PatternReport& report, bool isMinimal) {
    const PatternAnswer& answer = report.answer;
    std::vector<std::string> saves;
    saves.reserve(report.goal.saves.size());
    for (const PieceId id : report.goal.saves) saves.push_back(report.rules->pieces[id].name);
    std::cout << fmt::format(
        fmt::runtime(saves.empty()
                         ? "{solvable} of {queues} queues make a {rows}-row clear: {share}\n"
                         : "{solvable} of {queues} queues make a {rows}-row clear and save "
                           "{saves}: {share}\n"),
        fmt::arg("solvable", groupedDigits(std::ssize(answer.solvable))),
        fmt::arg("queues", groupedDigits(static_cast<std::int64_t>(report.queues.size()))),
        fmt::arg("rows", report.goal.rows),
        fmt::arg("saves", saves.empty() ? "" : printable(alternatives(saves))),
        fmt::arg("share", percentText(answer.solvable.size(), report.queues.size())));
    printFailing(report);
    if (!answer.pictures.empty()) {
        printPictures(report, isMinimal);
        printLink(report, answer.pictures);
        return;
    }
    TerminalBoards boards{*report.rules, report.goal.rows};
    boards.add(report.boardOf({}), "");
    boards.flush();
    printLink(report, std::array{CoveredPicture{{}, answer.solvable}});
}

} // namespace

void solvePattern(const Scenario& puzzle, const SolveFlags& flags) {
    const CancelToken cancel{os::catchInterrupt()};
    PatternReport report = reportOn(puzzle, flags, cancel);
    if (flags.minimal) keepFewest(report, cancel);
    explainZero(report);
    if (flags.json)
        printReportAsJson(report, flags.all || flags.minimal);
    else
        printReportAsText(report, flags.minimal);
}

} // namespace kickwell::cli
