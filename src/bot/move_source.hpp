#pragma once

#include "bot/move_planner.hpp"

#include <atomic>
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

    /// Gets ready, and returns the name that it goes by, if it has one of its own. Once `abandoned`
    /// is set, nobody waits for its answers; the flag must outlive it. May throw `Forfeit`.
    virtual std::optional<std::string> start(const std::atomic<bool>& abandoned) = 0;

    /// Picks one of the planner's plans, if it has any. May throw `Forfeit`.
    [[nodiscard]] virtual std::optional<Plan> choose(MovePlanner& planner) = 0;
};

} // namespace kickwell::bot
