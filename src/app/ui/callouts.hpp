#pragma once

#include "app/render/blocks.hpp"
#include "kickwell/engine.hpp"

#include <string>

namespace kickwell::app {

/// What a lock is shown to have earned.
enum class Tally : std::uint8_t { Points, Attack };

/// Under other rules a combo is not worth showing.
[[nodiscard]] bool paysForCombos(const Ruleset& rules);

/// The scale of something that appeared at `start`: it shrinks quickly to 1, from 1 + `excess`.
[[nodiscard]] float popScale(Canvas& canvas, Time start, float excess);

/// The heavy face of callouts, right-aligned.
[[nodiscard]] TextStyle calloutStyle(const Canvas& canvas, float size, Color color);

/// A patch that leans as that face does.
void drawTag(Canvas& canvas, const Rect& area, Color color);

/// The passing words beside a well: the name of a clear, its points, and the badges of the chain
/// and the combo. They grow away from the well, and never cover it.
class Callouts {
public:
    void notice(const Event& event, const Engine& engine, Time now, Tally tally);

    /// These two are right-aligned, from the top of `area`.
    void drawWords(Canvas& canvas, Rect area, const Ruleset& rules) const;
    void drawBadges(Canvas& canvas, Rect area, const Engine& engine);

    /// "+800", beside the figure that it was added to.
    void drawGain(Canvas& canvas, Vec at, Align align) const;

    [[nodiscard]] Time lastClear() const { return clearedAt_; }

private:
    struct Badge {
        int count = 0;
        Time grewAt;
        int lostCount = 0;
        Time lostAt;

        void follow(int latest, Time now);
    };

    static void drawBadge(Canvas& canvas, const Rect& slot, const Badge& badge,
                          std::string_view label, Color color, Color lostColor);

    Time calledAt_;
    std::string spin_;
    int lines_ = 0;
    bool isPerfect_ = false;
    PieceId piece_ = 0;
    Time clearedAt_;
    Time gainedAt_;
    std::int64_t gain_ = 0;
    Badge chain_;
    Badge combo_;
};

} // namespace kickwell::app
