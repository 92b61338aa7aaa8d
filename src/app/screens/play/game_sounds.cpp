#include "app/screens/play/game_sounds.hpp"

#include "engine/ruleset.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

Effect effectOfTurn(const Event& turn) {
    if (turn.spin != Spin::None) return Effect::Spin;
    return turn.amount > 1 ? Effect::Kick : Effect::Turn;
}

void playLock(Audio& audio, const LockResult& lock, bool wasDropped) {
    constexpr std::array clears{Effect::Clear1, Effect::Clear2, Effect::Clear3, Effect::Clear4};
    audio.play(wasDropped ? Effect::HardDrop : Effect::Lock);
    if (lock.lines == 0) return;
    audio.play(lock.spin != Spin::None ? Effect::SpinClear
                                       : clears.at(std::min(lock.lines, 4) - 1));
    if (lock.combo > 0) audio.play(Effect::Combo, lock.combo - 1);
    if (lock.perfectClear) audio.play(Effect::PerfectClear);
}

/// Where every piece counts as a level, only the passing of a stop is worth a fanfare.
bool isMilestone(const Ruleset& rules, int level, int linesJustCleared) {
    if (!rules.levels || !rules.levels->perPiece) return true;
    return std::ranges::any_of(rules.levels->stops, [&](int stop) {
        return stop < level && stop >= level - linesJustCleared;
    });
}

} // namespace

void playSounds(Audio& audio, std::span<const Event> events, const Engine& engine) {
    bool wasDropped = false;
    int linesJustCleared = 0;
    for (const Event& event : events) {
        switch (event.kind) {
        case EventKind::Shifted: audio.play(Effect::Move); break;
        case EventKind::Turned: audio.play(effectOfTurn(event)); break;
        case EventKind::Held: audio.play(Effect::Hold); break;
        case EventKind::Landed: audio.play(Effect::Land); break;
        case EventKind::GarbageRose: audio.play(Effect::Garbage); break;
        case EventKind::Dropped: wasDropped = true; break;
        case EventKind::Locked:
            playLock(audio, event.lock, std::exchange(wasDropped, false));
            linesJustCleared = event.lock.lines;
            break;
        case EventKind::LevelUp:
            if (isMilestone(engine.rules(), event.amount, linesJustCleared))
                audio.play(Effect::LevelUp);
            break;
        default: break;
        }
    }
    if (wasDropped) audio.play(Effect::Land);
}

} // namespace kickwell::app
