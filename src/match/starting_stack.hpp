#pragma once

#include "match/setup.hpp"

namespace kickwell {

/// How many rows of the mode's "board" a board of this size takes.
[[nodiscard]] int stackRowsKept(const Mode& mode, const BoardSize& size);

/// How many rows of the mode's "garbage" are kept on a board of this size.
[[nodiscard]] int garbageRowsKept(const ModeGarbage& garbage, const BoardSize& size);

/// The mode's "board", on a board of this size.
[[nodiscard]] Board startingStack(const Mode& mode, const BoardSize& size);

[[nodiscard]] std::uint64_t seedOfRound(const GameSetup& setup, int round);

/// Where a seat begins a round. A position in the setup wins over the stage and the mode.
/// Without a stage, it is the setup's as it stands.
[[nodiscard]] Position startingPosition(const GameSetup& setup, int seat, int round,
                                        std::optional<int> stage);
[[nodiscard]] Engine startingEngine(const GameSetup& setup, int seat, int round,
                                    std::optional<int> stage, Ticks countdown);

} // namespace kickwell
