#pragma once

#include "app/screens/custom/custom_game.hpp"
#include "app/shell/context.hpp"

// What the Custom game screen does with a game, beyond listing its options.
namespace kickwell::app {

/// The mode and the ruleset that were played last, unchanged.
[[nodiscard]] CustomGame customGameOf(const Context& context);

void playCustomGame(Context& context, const CustomGame& game);

/// Asks for a name, and saves under it.
void askToSave(Context& context, CustomGame& game);

/// Asks for a row's value, which begins with `typed` if anything has been typed already.
void askForValue(Context& context, CustomGame& game, const OptionRow& row,
                 const std::string& typed);

/// Another mode brings its own ruleset, if it has one.
void chooseBaseMode(const Context& context, CustomGame& game, const std::string& name);

} // namespace kickwell::app
