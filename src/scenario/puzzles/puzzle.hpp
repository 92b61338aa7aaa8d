#pragma once

#include "engine/position.hpp"
#include "match/game_loader.hpp"
#include "search/solver/solver.hpp"

#include <array>
#include <span>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell {

enum class PuzzleKind : std::uint8_t { Spin, Kick, PerfectClear, Tuck };

inline constexpr std::array<std::string_view, 4> puzzleKindNames{"spin", "kick", "perfect-clear",
                                                                 "tuck"};

/// A stack, a few pieces, and one way to win with them.
struct Puzzle {
    PuzzleKind kind = PuzzleKind::Spin;
    Position position;
    Solution solution;
    int lines = 0;               ///< That the last piece clears.
    std::optional<Board> target; ///< If given, the goal is to build this, whatever the kind.
    int difficulty = 0; ///< From 1; it grows with the pieces, and with the moves made in the stack.
};

struct PuzzleRequest {
    static constexpr int mostPuzzles = 200;

    int count = 5;
    std::uint64_t seed = 0;
    std::optional<PuzzleKind> only;
    CancelToken cancel;
};

/// The same rules, but no piece appears in a random state, for which no keys could be written down.
[[nodiscard]] LoadedRuleset rulesForPuzzles(const LoadedRuleset& rules);

/// Makes puzzles for any rules, the easiest first, each proven as `kickwell check` would prove it.
/// The seed decides which. There are fewer than were asked for if the rules seem to allow no more.
/// They are to be played under `rulesForPuzzles`. Throws `Cancelled`.
[[nodiscard]] std::vector<Puzzle> findPuzzles(const LoadedRuleset& rules,
                                              const PuzzleRequest& request);

/// The puzzle of doing what these pieces did: their perfect clear, their last spin, or else their
/// stack. There must be one at least. Nothing if no keys are found for them.
[[nodiscard]] std::optional<Puzzle> puzzleOfPlay(const std::shared_ptr<const Ruleset>& rules,
                                                 const Board& board, std::span<const Piece> pieces);

/// Makes a mode of puzzles name its rules, so that it plays wherever it is saved on this computer.
void nameRulesIn(json::Value& mode, const RulesetLoader& loader, const LoadedRuleset& rules);

/// A mode with a stage for each puzzle. It names no ruleset.
[[nodiscard]] json::Value puzzleMode(const Ruleset& rules, std::span<const Puzzle> puzzles);

} // namespace kickwell
