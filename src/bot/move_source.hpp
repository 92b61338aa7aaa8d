#pragma once

#include "bot/move_planner.hpp"

#include <stdexcept>
#include <string>

namespace kickwell::bot {

/// A move source cannot go on, and gives up the match. what() says why, to the player.
class Forfeit : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Whatever decides where the pieces go: our own search, or another program.
/// Use one from a single thread, from `start` to its destruction.
class MoveSource {
public:
    MoveSource() = default;
    MoveSource(const MoveSource&) = delete;
    MoveSource& operator=(const MoveSource&) = delete;
    virtual ~MoveSource() = default;

    /// Gets ready, and returns the name that it goes by, if it has one of its own.
    /// This and `choose` may throw `Forfeit` or `Cancelled`.
    virtual std::optional<std::string> start(CancelToken /*cancel*/) { return std::nullopt; }

    /// Picks one of the planner's plans, if it has any.
    [[nodiscard]] virtual std::optional<Plan> choose(MovePlanner& planner) = 0;

    /// The game stands still, so it must not think until the next `choose`.
    virtual void pause() {}
};

/// The source's plan. Throws `Forfeit` if there is none, which means that the rules are too slow
/// for any bot.
[[nodiscard]] Plan requirePlan(MoveSource& source, MovePlanner& planner);

} // namespace kickwell::bot
