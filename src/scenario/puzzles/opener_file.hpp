#pragma once

#include "engine/board.hpp"
#include "rules/ruleset_loader.hpp"

namespace kickwell {

/// What an opener's file says: see docs/courses.md.
struct Opener {
    std::string name;
    std::string description;
    int order = 100;
    LoadedRuleset rules;
    Board build{BoardSize{}};
};

/// A path in it is relative to `folder`. The result is of no use if `problems` gains an error.
[[nodiscard]] Opener readOpener(const json::Value& document, const RulesetLoader& loader,
                                const std::filesystem::path& folder, json::Diagnostics& problems);

} // namespace kickwell
