#pragma once

#include "base/cancel.hpp"
#include "match/setup.hpp"
#include "search/bot/level.hpp"
#include "search/bot/weights.hpp"
#include "json/value.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

// Games that the bot plays without a window. docs/bot.md describes their results.
namespace kickwell::bot {

inline constexpr int usualDuelRounds = 10;

struct MatchSetup {
    std::shared_ptr<const Ruleset> rules;
    std::optional<Mode> mode; ///< Otherwise the game, or each round, has no goal.
    std::optional<int> startLevel;
    Temperaments weights;
    Effort effort;
    Tempo tempo; ///< When it plays alone.
    std::uint64_t seed = 0;
    int pieces = 1000;         ///< A round that lasts this long is a draw.
    std::optional<int> rounds; ///< To play; but in a mode, to win.

    /// A program that speaks the Tetris Bot Protocol, for the second seat. It plays at the speed of
    /// ours, and is given as long for a move as ours takes.
    std::vector<std::string> against;
};

struct MatchWatcher {
    CancelToken cancel; ///< Ends the match early, with its result so far.
    std::function<void(const std::string&)> showProgress;
};

/// The game waits for every bot. Throws `std::invalid_argument` if the setup cannot be played, and
/// `Forfeit` if our own bot cannot play the rules.
[[nodiscard]] json::Value playMatch(const MatchSetup& setup, const MatchWatcher& watcher);

} // namespace kickwell::bot
