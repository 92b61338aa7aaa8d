#pragma once

#include "app/render/canvas.hpp"
#include "replay/replay.hpp"

// What the targets do with whatever has been accepted.
namespace kickwell::fuzz {

/// A number that depends on all of `input`, so that an input always plays the same game.
[[nodiscard]] std::uint64_t seedOf(std::string_view input);

[[nodiscard]] const LoadedRuleset& shippedRuleset(std::uint64_t number);
[[nodiscard]] const LoadedMode& shippedMode(std::uint64_t number);
[[nodiscard]] const LoadedRuleset& guideline();

/// Presses and releases keys at random in every seat, with the finesse coach watching.
void playAtRandom(Recorder& recorder, int ticks);

/// The game's replay must be read back, and verify.
void checkReplayOf(const Recorder& recorder);

/// The move generator must agree with the plain search. The bot and the solver think a little.
void search(const Engine& engine);

/// Every corner of the picture must be a finite point.
void draw(const Game& game, app::Canvas& canvas);
void draw(const Game& game);

} // namespace kickwell::fuzz
