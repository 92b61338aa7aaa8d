#pragma once

#include "fumen/position.hpp"
#include "match/game_loader.hpp"

namespace kickwell::app {

/// Saves the moves since the stack was last set up as a course of one puzzle, and returns its path.
/// Throws `std::runtime_error`.
std::filesystem::path savePuzzle(const GameLoader& loader, const LoadedRuleset& rules,
                                 std::span<const fumen::Move> moves);

} // namespace kickwell::app
