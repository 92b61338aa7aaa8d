#pragma once

#include "app/input/control_files.hpp"
#include "app/input/control_json.hpp"
#include "released/release.hpp"
#include "store/store.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {

inline ControlFiles soundControlFiles() {
    json::Diagnostics problems;
    ControlFiles files = loadControlFiles(problems);
    CHECK_MESSAGE(problems.empty(), problems.text());
    return files;
}

inline Controls soundControls(const json::Value& value, const Controls& base) {
    json::Diagnostics problems;
    Controls controls = readControls(value, base, problems);
    CHECK_MESSAGE(problems.empty(), problems.text());
    return controls;
}

inline Controls controlsOf(const test::ReleasedPlayer& player) {
    return soundControls(Store(player.config, player.data).loadSettings().controls,
                         soundControlFiles().defaults());
}

} // namespace kickwell::app
