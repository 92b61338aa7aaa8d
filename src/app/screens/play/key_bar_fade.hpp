#pragma once

#include "app/render/canvas.hpp"

#include <optional>

namespace kickwell::app {

/// How much is seen of the keys under a game. By default they go once the player has the hang of
/// it.
class KeyBarFade {
public:
    [[nodiscard]] float opacity(Canvas& canvas, int piecesPlaced) {
        const KeyBar wish = canvas.look().keyBar;
        if (wish == KeyBar::Never) return 0;
        if (wish == KeyBar::Always || piecesPlaced < piecesWithKeys) return 1;
        if (!fadesFrom_) fadesFrom_ = canvas.now();
        return 1 - canvas.progress(*fadesFrom_, Seconds{0.8F});
    }

private:
    static constexpr int piecesWithKeys = 20;

    std::optional<Time> fadesFrom_;
};

} // namespace kickwell::app
