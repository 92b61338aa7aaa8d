#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

using PiecesChosen = std::function<void(std::vector<PieceId> queue, std::optional<PieceId> hold)>;

/// Lies over the practice room while the player types or picks the queue and the held piece.
[[nodiscard]] std::unique_ptr<Scene> makeQueueScene(Context& context, const Engine& engine,
                                                    PiecesChosen onChosen);

} // namespace kickwell::app
