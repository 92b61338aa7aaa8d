#pragma once

#include "search/bot/level.hpp"
#include "search/bot/weights.hpp"
#include "json/value.hpp"

#include <atomic>
#include <functional>
#include <memory>
#include <vector>

// Games that the bot plays without a window. docs/bot.md describes their results.
namespace kickwell::bot {

struct MatchSetup {
    std::shared_ptr<const Ruleset> rules;
    Temperaments weights;
    Effort effort;
    Tempo tempo; ///< When it plays alone.
    std::uint64_t seed = 0;
    int pieces = 1000; ///< A round that lasts this long is a draw.
    int rounds = 10;
};

struct MatchWatcher {
    const std::atomic<bool>& interrupted; ///< Ends the match early, with its result so far.
    std::function<void(const std::string&)> showProgress;
};

/// Throws `std::runtime_error` if the rules never let a piece lock.
[[nodiscard]] json::Value playAlone(const MatchSetup& setup, const MatchWatcher& watcher);

/// Plays versus rounds against a program that speaks the Tetris Bot Protocol. The game waits for
/// both, they play at one speed, and the other is given as long for a move as ours takes.
[[nodiscard]] json::Value playAgainst(const std::vector<std::string>& command,
                                      const MatchSetup& setup, const MatchWatcher& watcher);

} // namespace kickwell::bot
