#pragma once

#include <string>

namespace kickwell {

/// The ruleset and mode that are used when none is named, from data/defaults.json.
struct Defaults {
    std::string rules;
    std::string mode;
};

/// Throws `json::Error` if the shipped file is damaged.
[[nodiscard]] const Defaults& defaults();

} // namespace kickwell
