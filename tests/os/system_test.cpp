#include "os/display.hpp"
#include "os/folders.hpp"
#include "os/terminal.hpp"
#include "support/player_folders.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <csignal>

namespace kickwell::os {
namespace {

using test::ScopedVariable;

TEST_CASE("the executable's folder is where the programs are") {
    CHECK(std::filesystem::equivalent(executableFolder(),
                                      std::filesystem::path(KICKWELL_PUPPET).parent_path()));
}

TEST_CASE("the player's folders follow the XDG variables") {
    const test::PlayerFolders player;
    CHECK(configFolder() == player.home / "config/kickwell");
    CHECK(dataFolder() == player.home / "data/kickwell");
}

TEST_CASE("an interrupt sets the flag") {
    const auto& flag = catchInterrupt();
    CHECK_FALSE(flag.load());
    std::raise(SIGINT);
    CHECK(flag.load());
}

#ifdef __linux__

TEST_CASE("a hang-up sets the flag, unless it was being ignored") {
    for (const bool isIgnored : {true, false}) {
        std::signal(SIGHUP, isIgnored ? SIG_IGN : SIG_DFL);
        const auto& flag = catchInterrupt();
        std::raise(SIGHUP);
        std::raise(SIGHUP);
        CHECK(flag.load() != isIgnored);
    }
}

TEST_CASE("an empty or relative XDG variable is ignored") {
    const test::TemporaryFolder folder;
    const ScopedVariable home("HOME", folder.path().string());
    const ScopedVariable config("XDG_CONFIG_HOME", "");
    const ScopedVariable data("XDG_DATA_HOME", "relative");
    CHECK(configFolder() == folder / ".config/kickwell");
    CHECK(dataFolder() == folder / ".local/share/kickwell");
}

TEST_CASE("a missing display is explained") {
    const ScopedVariable display("DISPLAY", std::nullopt);
    const ScopedVariable noWayland("WAYLAND_DISPLAY", std::nullopt);
    CHECK_THROWS_WITH((void)connectToDisplay(), doctest::Contains("no display"));
    const ScopedVariable wayland("WAYLAND_DISPLAY", "wayland-test");
    CHECK_THROWS_WITH((void)connectToDisplay(), doctest::Contains("XWayland"));
}

#endif

} // namespace
} // namespace kickwell::os
