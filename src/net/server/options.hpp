#pragma once

#include "net/limits.hpp"

#include <cstdint>
#include <functional>
#include <string>

namespace kickwell::net {

/// Tells how much work has been done, as a clock that need not be the match's.
using Stopwatch = std::function<Duration()>;

/// All that a server takes from the world, besides its links and the time.
struct ServerOptions {
    int maxRooms = usualMaxRooms;
    int maxFromAddress = usualMaxFromAddress; ///< Connections; and half as many rooms.
    bool onlyLocalHosts = false;              ///< Only a client on this computer may make a room.
    /// For codes, tokens and seeds, so nobody must be able to guess it.
    std::function<std::uint64_t()> random;
    Stopwatch stopwatch = [] { return Duration{0}; };
    /// Runs a job where it holds up no room.
    std::function<void(std::function<void()>)> inBackground = [](const auto& job) { job(); };
    std::function<void(const std::string& line)> log = [](const std::string& /*line*/) {};

    /// So many random characters of `codeAlphabet`.
    [[nodiscard]] std::string randomCode(std::size_t length) const;
};

} // namespace kickwell::net
