#include "scenario/puzzles/puzzle.hpp"
#include "scenario/puzzles/puzzle_keys.hpp"
#include "scenario/puzzles/slot.hpp"
#include "scenario/scenario.hpp"
#include "search/solver/drill.hpp"
#include "search/solver/verify_plan.hpp"

#include <algorithm>
#include <climits>
#include <map>
#include <tuple>

namespace kickwell {
namespace {

constexpr int slotTries = 4000;
constexpr int clearTries = 300;
constexpr int mostSetupPieces = 2;
constexpr int mostClearPieces = 5;
constexpr std::uint64_t positionsPerClear = 20'000;

class PuzzleFinder {
public:
    PuzzleFinder(const LoadedRuleset& rules, const PuzzleRequest& request)
        : loaded_(&rules), rules_(rules.rules.get()), cancel_(request.cancel),
          generator_(*rules_, cancel_), random_(request.seed),
          carver_(generator_, fallAt(*rules_, rules_->firstLevel()), random_.next()) {}

    /// A puzzle that differs from those before, in more than its place if it can.
    std::optional<Puzzle> next(PuzzleKind kind) {
        std::optional<Puzzle> best;
        int leastSeen = INT_MAX;
        const int tries = kind == PuzzleKind::PerfectClear ? clearTries : slotTries;
        for (int tried = 0; tried < tries && leastSeen > 0; ++tried) {
            cancel_.throwIfCancelled();
            std::optional<Puzzle> puzzle =
                kind == PuzzleKind::PerfectClear ? perfectClear() : slotPuzzle(kind);
            if (!puzzle || isRepeat(*puzzle)) continue;
            if (timesSeen(*puzzle) >= leastSeen || !isProven(*puzzle)) continue;
            leastSeen = timesSeen(*puzzle);
            best = std::move(puzzle);
        }
        if (!best) return std::nullopt;
        ++timesSeen(*best);
        stacks_.push_back(best->position.board->bits());
        return best;
    }

private:
    int& timesSeen(const Puzzle& puzzle) {
        const Placement& last = puzzle.solution.back().placement;
        return seen_[{puzzle.kind, last.piece.id, last.spin, puzzle.lines, puzzle.difficulty}];
    }

    [[nodiscard]] bool isRepeat(const Puzzle& puzzle) const {
        return std::ranges::count(stacks_, puzzle.position.board->bits()) > 0;
    }

    [[nodiscard]] bool isProven(const Puzzle& puzzle) const {
        const LoadedMode mode = modeFromResolved(puzzleMode(*rules_, {&puzzle, 1}));
        json::Diagnostics problems;
        checkSolutions(mode, *loaded_, problems);
        return !problems.hasErrors();
    }

    [[nodiscard]] Board greyBoard(const Bitboard& stack) const {
        Board board{rules_->board};
        for (int y = 0; y < stack.stackHeight(); ++y)
            for (int x = 0; x < stack.width(); ++x)
                if (stack.isFilled({x, y})) board.set({x, y}, Block{});
        return board;
    }

    /// Lifts random pieces off the top of a stack, and returns them in the order that rebuilds it.
    std::vector<Piece> liftPieces(Board& board, int count) {
        std::vector<Piece> lifted;
        for (int index = 0; index < count; ++index) {
            const auto id = static_cast<PieceId>(random_.below(pieceCount(*rules_)));
            const int rows = std::max(board.bits().stackHeight(), 1);
            if (const auto piece = liftPiece(*rules_, board, id, rows, random_))
                lifted.insert(lifted.begin(), *piece);
        }
        return lifted;
    }

    std::optional<Puzzle> slotPuzzle(PuzzleKind kind) {
        const std::optional<Slot> slot = carver_.carve(kind == PuzzleKind::Spin);
        if (!slot || rules_->linesOf(slot->rows) == 0) return std::nullopt;
        Puzzle puzzle{.kind = kind, .lines = rules_->linesOf(slot->rows)};
        Board& board = puzzle.position.board.emplace(greyBoard(slot->stack));
        // Only a spin's goal is sure to need the slot, whatever the earlier pieces do.
        const int setup = kind == PuzzleKind::Spin ? random_.below(mostSetupPieces + 1) : 0;
        for (const Piece& piece : liftPieces(board, std::min(setup, rules_->previews)))
            puzzle.solution.push_back({.placement = {canonical(*rules_, piece)}});
        puzzle.solution.push_back({.placement = slot->target});
        for (const SolutionStep& step : puzzle.solution)
            puzzle.position.queue.push_back(step.placement.piece.id);
        if (!addKeys(loaded_->rules, puzzle, cancel_)) return std::nullopt;

        if (rotatesInStack(puzzle.solution.back().path) == (kind == PuzzleKind::Tuck))
            return std::nullopt;
        puzzle.difficulty = difficultyOf(puzzle.solution);
        return puzzle;
    }

    std::optional<Puzzle> perfectClear() {
        const int pieces = std::min(2 + random_.below(mostClearPieces - 1), rules_->previews + 1);
        const int rows = rules_->scale * (2 + random_.below(3));
        Bitboard solid{rules_->board};
        for (int y = 0; y < std::min(rows, rules_->board.height); ++y)
            solid.setRow(y, solid.fullRow());
        Puzzle puzzle{.kind = PuzzleKind::PerfectClear};
        Board& board = puzzle.position.board.emplace(greyBoard(solid));
        for (const Piece& piece : liftPieces(board, pieces))
            puzzle.position.queue.push_back(piece.id);
        board.clearFullRows();
        if (std::ssize(puzzle.position.queue) < pieces || board.bits().stackHeight() == 0)
            return std::nullopt;

        SolveResult result =
            findPerfectClears(generator_, readyToPlay(startFrom(loaded_->rules, puzzle.position)),
                              {.knownPieces = puzzle.position.queue.size(),
                               .maxPositions = positionsPerClear,
                               .cancel = cancel_});
        if (result.solutions.empty()) return std::nullopt;
        puzzle.solution = std::move(result.solutions.front());
        puzzle.difficulty = difficultyOf(puzzle.solution);
        return puzzle;
    }

    const LoadedRuleset* loaded_;
    const Ruleset* rules_;
    CancelToken cancel_;
    MoveGenerator generator_;
    Random random_;
    SlotCarver carver_;
    std::map<std::tuple<PuzzleKind, PieceId, Spin, int, int>, int> seen_;
    std::vector<Bitboard> stacks_;
};

} // namespace

std::vector<Puzzle> findPuzzles(const LoadedRuleset& rules, const PuzzleRequest& request) {
    std::vector<PuzzleKind> kinds{PuzzleKind::Spin, PuzzleKind::Kick, PuzzleKind::PerfectClear,
                                  PuzzleKind::Tuck};
    if (request.only) kinds = {*request.only};
    const LoadedRuleset played = rulesForPuzzles(rules);
    PuzzleFinder finder{played, request};
    std::vector<Puzzle> puzzles;
    // The kinds take turns, and one that yields nothing drops out.
    while (!kinds.empty() && std::ssize(puzzles) < request.count) {
        const PuzzleKind kind = kinds.front();
        kinds.erase(kinds.begin());
        std::optional<Puzzle> puzzle = finder.next(kind);
        if (!puzzle) continue;
        puzzles.push_back(std::move(*puzzle));
        kinds.push_back(kind);
    }
    std::ranges::stable_sort(puzzles, {}, &Puzzle::difficulty);
    return puzzles;
}

} // namespace kickwell
