#pragma once

#include "os/files.hpp"
#include "support/player_folders.hpp"
#include "json/parse.hpp"

#include <filesystem>

namespace kickwell::test {

/// A file or folder that release 1.0 wrote or read.
inline std::filesystem::path released(const std::filesystem::path& name) {
    return "tests/released/1.0" / name;
}

/// The documents of a file that has one on each line.
inline std::vector<json::Value> releasedLines(const std::string& name) {
    constexpr json::Limits limits;
    json::Diagnostics problems;
    auto lines = json::parseStream(os::readFile(released(name), limits.bytes), name, problems);
    problems.throwIfErrors();
    return lines;
}

/// Gives the player a copy of the folders of release 1.0, until destruction.
struct ReleasedPlayer {
    ReleasedPlayer() {
        std::filesystem::copy(released("player"), folders.home.path(),
                              std::filesystem::copy_options::recursive);
    }

    PlayerFolders folders;
    std::filesystem::path config = folders.home / "config/kickwell";
    std::filesystem::path data = folders.home / "data/kickwell";
};

} // namespace kickwell::test
