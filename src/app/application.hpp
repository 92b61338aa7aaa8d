#pragma once

#include <cstdint>
#include <filesystem>
#include <memory>
#include <optional>
#include <string>

namespace kickwell {
struct Replay;
} // namespace kickwell

namespace kickwell::app {

struct Context;

/// How the window opens.
struct Launch {
    enum class Into : std::uint8_t { Title, Game, Lab };

    Into into = Into::Title;
    std::string rules;               ///< A name or a path; empty for the one played last.
    bool prefersModeRuleset = false; ///< `rules` was not asked for, so a mode's own comes first.
    std::string mode;
    std::optional<std::uint64_t> seed;
    std::shared_ptr<const Replay> replay; ///< Opens in the viewer, if there is one.
    int botLevel = 0;       ///< The bot plays for the player at this level, unless it is 0.
    std::string invitation; ///< To a room that is joined at once, if it is not empty.
    bool watches = false;
};

/// Opens the title screen, and over it whatever `launch` asks for.
void openFirstScenes(Context& context, const Launch& launch);

/// Runs the game until its window is closed. Throws if it cannot start.
void run(const Launch& launch);

} // namespace kickwell::app
