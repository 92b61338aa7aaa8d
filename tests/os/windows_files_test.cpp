#include "os/files.hpp"
#include "os/folders.hpp"
#include "support/player_folders.hpp"

#include <doctest/doctest.h>

#include <fstream>
#include <thread>

namespace kickwell::os {
namespace {

TEST_CASE("a write waits for a scanner to let go of the file") {
    const test::TemporaryFolder folder;
    std::ifstream scanner(folder.write("file", "old"));
    CHECK_THROWS_AS(writeFileAtomically(folder / "file", "refused"), FileError);
    const std::jthread letGo([&] {
        std::this_thread::sleep_for(std::chrono::milliseconds(100));
        scanner.close();
    });
    writeFileAtomically(folder / "file", "new");
    CHECK(folder.read("file") == "new");
}

TEST_CASE("narrow paths are UTF-8") {
    const test::TemporaryFolder folder;
    const test::ScopedVariable data("XDG_DATA_HOME", folder.path().string() + "/Zoë 積み");
    writeFileAtomically(dataFolder() / "file", "new");
    CHECK(std::filesystem::exists(folder.path() / L"Zo\u00EB \u7A4D\u307F/kickwell/file"));
}

TEST_CASE("the player's folder is the one that Windows names") {
    const test::ScopedVariable data("XDG_DATA_HOME", std::nullopt);
    const test::ScopedVariable profile("USERPROFILE", "C:\\nowhere");
    CHECK(dataFolder().parent_path() == environmentVariable("APPDATA").value());
}

} // namespace
} // namespace kickwell::os
