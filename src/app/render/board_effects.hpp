#pragma once

#include "app/render/blocks.hpp"
#include "kickwell/engine.hpp"

#include <string>
#include <vector>

namespace kickwell::app {

/// What a lock is shown to have earned.
enum class Tally : std::uint8_t { Points, Attack };

/// The passing words beside one board. It only listens to events, so it never delays an input.
class BoardEffects {
public:
    void notice(const Event& event, const Engine& engine, Time now, Tally tally);

    /// What was just scored, in words, right-aligned in `area`.
    void drawCallout(Canvas& canvas, const Rect& area) const;

private:
    struct Callout {
        Time start;
        std::string spin;
        std::string clear;
        std::vector<std::string> bonuses;
    };

    Callout callout_;
};

} // namespace kickwell::app
