#pragma once

#include "cli/command.hpp"
#include "cli/progress_line.hpp"
#include "search/solver/pattern_search.hpp"

#include <optional>
#include <string>

// What `solve --pattern` and `cover` share.
namespace kickwell::cli {

struct PatternArguments {
    std::optional<std::string> pattern;
    bool noHold = false;
    bool hardDropOnly = false;

    void define(Command& command);

    /// What the rules allow at this level, less what the flags forbid.
    [[nodiscard]] Reach reach(const MoveGenerator& generator, int level, CancelToken cancel) const;
};

/// Shows the part done in `text`, at its "{percent}".
[[nodiscard]] std::function<void(double)> progressOn(ProgressLine& line, std::string_view text);

} // namespace kickwell::cli
