#pragma once

#include "support/scoped_variable.hpp"
#include "support/temporary_folder.hpp"

namespace kickwell::test {

/// Gives the player new, empty folders until destruction. Every suite runs inside one; a test that
/// writes to os::configFolder() or os::dataFolder() makes its own, so as to leave nothing behind.
struct PlayerFolders {
    TemporaryFolder home;
    ScopedVariable config{"XDG_CONFIG_HOME", (home / "config").string()};
    ScopedVariable data{"XDG_DATA_HOME", (home / "data").string()};
};

} // namespace kickwell::test
