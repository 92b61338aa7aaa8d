#pragma once

#include "app/screens/title/card.hpp"
#include "app/shell/context.hpp"

namespace kickwell::app {

/// Only its words, icon and colour. The mode must not be broken.
[[nodiscard]] Card plainCardOf(const LoadedMode& loaded);

/// With the options that it had. A match asks who plays first.
void playLastMode(Context& context);

/// It shows the best and the medal under the rules that it would be played with, and starts it.
[[nodiscard]] Card cardOfMode(Context& context, const LoadedMode& loaded);

/// The modes for one player. Each group stands where its first mode does.
[[nodiscard]] std::vector<CardGroup> soloCards(Context& context);

/// The modes for several.
[[nodiscard]] std::vector<Card> matchCards(Context& context);

} // namespace kickwell::app
