#pragma once

#include "app/render/blocks.hpp"
#include "engine/random.hpp"
#include "kickwell/engine.hpp"

#include <string>
#include <vector>

namespace kickwell::app {

/// What a lock is shown to have earned.
enum class Tally : std::uint8_t { Points, Attack };

/// The passing animations of one board. It only listens to events, so it never delays an input.
class BoardEffects {
public:
    void notice(const Event& event, const Engine& engine, Time now, Tally tally);

    /// The rows of the latest clear.
    [[nodiscard]] const RowSet& clearedRows() const { return clearedRows_; }

    /// How far the well is pushed down by the latest hard drop.
    [[nodiscard]] float recoil(Canvas& canvas) const;

    void drawUnderBlocks(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules);
    void drawOverBlocks(Canvas& canvas, const BoardLayout& layout);

    /// What was just scored, in words, right-aligned in `area`.
    void drawCallout(Canvas& canvas, const Rect& area) const;

private:
    struct Trail {
        Time start;
        Point bottom; ///< The top cell of the piece in this column.
        int rows = 0;
        Block block;
    };
    struct Flash {
        Time start;
        Point cell;
    };
    struct Burst {
        Time start;
        int row = 0;
        bool special = false;
        std::uint64_t seed = 0;
    };
    struct PopUp {
        Time start;
        int row = 0;
        std::string text;
    };
    struct Callout {
        Time start;
        std::string spin;
        std::string clear;
        std::vector<std::string> bonuses;
    };

    void noticeLock(const Event& event, const Ruleset& rules, Time now, Tally tally);
    void drawPerfectClear(Canvas& canvas, const BoardLayout& layout) const;
    static void drawBurst(Canvas& canvas, const BoardLayout& layout, const Burst& burst);

    std::vector<Trail> trails_;
    std::vector<Flash> flashes_;
    std::vector<Burst> bursts_;
    std::vector<PopUp> popUps_;
    Callout callout_;
    RowSet clearedRows_;
    Time droppedAt_;
    Time perfectClearAt_;
    Random sparks_; ///< Apart from the game's own randomness.
    std::uint8_t tint_ = 0;
};

} // namespace kickwell::app
