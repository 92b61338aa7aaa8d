#pragma once

#include "bot/opponent.hpp"

#include <memory>
#include <string>
#include <vector>

namespace kickwell::bot {

/// Equal bots with the same pieces would play the same game, so each variant errs a little more.
[[nodiscard]] Effort variantOf(Effort effort, int variant);

/// Our bot at a level from 1 to `levelCount`. Those of one level in one game need different
/// variants, and then open differently. Throws `json::Error` if data/bots is damaged.
[[nodiscard]] std::unique_ptr<Opponent> makeOpponent(int level, int variant = 0);

/// A program that speaks the Tetris Bot Protocol, playing at that level's speed. `command` must
/// come from the player's settings or command line. Whatever goes wrong with it is a forfeit.
[[nodiscard]] std::unique_ptr<Opponent> makeOutsideOpponent(std::vector<std::string> command,
                                                            int level = strongestLevel);

} // namespace kickwell::bot
