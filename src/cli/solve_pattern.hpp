#pragma once

#include "cli/pattern_question.hpp"
#include "scenario/scenario.hpp"

namespace kickwell::cli {

struct SolveFlags : PatternArguments {
    std::optional<int> rows;
    std::optional<std::string> save;
    bool all = false;
    bool minimal = false;
    bool json = false;
};

/// Answers `solve --pattern` on standard output.
void solvePattern(const Scenario& puzzle, const SolveFlags& flags);

} // namespace kickwell::cli
