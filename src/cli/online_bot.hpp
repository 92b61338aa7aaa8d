#pragma once

#include "cli/command.hpp"

namespace kickwell::cli {

/// The options of `bot-match --host` and `--join`.
struct OnlineBot {
    std::optional<std::string> server;
    std::optional<std::string> invitation;
    std::optional<int> players;
    std::string rules;
    std::string mode;
    std::optional<int> rounds;
    int level = 3;
    bool json = false;

    [[nodiscard]] bool isAsked() const { return server || invitation || players; }
};

/// Plays one match in real time, saves its replay, and prints the result.
[[nodiscard]] ExitStatus playOnline(const OnlineBot& options);

} // namespace kickwell::cli
