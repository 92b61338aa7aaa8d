#pragma once

#include "bot/navigator.hpp"

#include <atomic>
#include <stdexcept>
#include <string>

namespace kickwell::bot {

/// An adviser cannot go on, and gives up the match. what() says why, to the player.
class Forfeit : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// Whatever decides where the pieces go: our own search, or another program.
/// Use one from a single thread, from `start` to its destruction.
class Adviser {
public:
    Adviser() = default;
    Adviser(const Adviser&) = delete;
    Adviser& operator=(const Adviser&) = delete;
    virtual ~Adviser() = default;

    /// Gets ready, and returns the name that it goes by, if it has one of its own. Once `abandoned`
    /// is set, nobody waits for its answers; the flag must outlive it. May throw `Forfeit`.
    virtual std::optional<std::string> start(const std::atomic<bool>& abandoned) = 0;

    /// Picks one of the navigator's plans, if it has any. May throw `Forfeit`.
    [[nodiscard]] virtual std::optional<Plan> advise(Navigator& navigator) = 0;
};

} // namespace kickwell::bot
