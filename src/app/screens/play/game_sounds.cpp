#include "app/screens/play/game_sounds.hpp"

#include "engine/editor.hpp"
#include "engine/engine_state.hpp"
#include "engine/ruleset.hpp"

#include <algorithm>
#include <array>
#include <cmath>
#include <optional>
#include <utility>
#include <vector>

namespace kickwell::app {
namespace {

Effect effectOfTurn(const Event& turn) {
    if (turn.spin != Spin::None) return Effect::Spin;
    return turn.amount > 1 ? Effect::Kick : Effect::Turn;
}

/// The board's edges are half way to each side, and closer together if it stands to one side.
float panOfPiece(const Ruleset& rules, const Piece& piece, float side) {
    const std::vector<Point> cells = cellsOf(rules, piece);
    const auto across = static_cast<float>(cells.front().x + cells.back().x + 1) /
                        static_cast<float>(boardSize(rules).width);
    return side + ((across - 1) * (1 - std::abs(side)) / 2);
}

void playClear(Audio& audio, const LockResult& lock, int chain, float side) {
    constexpr std::array clears{Effect::Clear1, Effect::Clear2, Effect::Clear3, Effect::Clear4};
    if (lock.sent < lock.attack) audio.play(Effect::Cancel, 0, side);
    if (lock.lines == 0) return;
    if (lock.perfectClear) {
        // Alone, or the others would blur its chords.
        audio.play(Effect::PerfectClear);
        return;
    }
    const Effect clear =
        lock.spin != Spin::None ? Effect::SpinClear : clears.at(std::min(lock.lines, 4) - 1);
    audio.play(clear, 0, side);
    if (lock.combo > 0) audio.play(Effect::Combo, lock.combo - 1, side);
    if (lock.backToBack) audio.play(Effect::Chain, chain - 1, side);
}

/// Where every piece counts as a level, only the passing of a stop is worth a fanfare.
bool isMilestone(const Ruleset& rules, int level, int linesJustCleared) {
    if (!rules.levels || !rules.levels->perPiece) return true;
    return std::ranges::any_of(rules.levels->stops, [&](int stop) {
        return stop < level && stop >= level - linesJustCleared;
    });
}

} // namespace

void playSounds(Audio& audio, std::span<const Event> events, const Engine& engine, float side) {
    const auto playAt = [&](Effect effect, const Piece& piece) {
        audio.play(effect, 0, panOfPiece(engine.rules(), piece, side));
    };
    std::optional<Piece> dropped;
    int linesJustCleared = 0;
    for (const Event& event : events) {
        switch (event.kind) {
        case EventKind::Shifted: playAt(Effect::Move, event.piece); break;
        case EventKind::Turned: playAt(effectOfTurn(event), event.piece); break;
        case EventKind::Held: audio.play(Effect::Hold, 0, side); break;
        case EventKind::Landed: playAt(Effect::Land, event.piece); break;
        case EventKind::GarbageRose: audio.play(Effect::Garbage, 0, side); break;
        case EventKind::Dropped: dropped = event.piece; break;
        case EventKind::Locked:
            playAt(std::exchange(dropped, {}) ? Effect::HardDrop : Effect::Lock, event.piece);
            playClear(audio, event.lock, stateOf(engine).streak.chain, side);
            linesJustCleared = event.lock.lines;
            break;
        case EventKind::LevelUp:
            if (isMilestone(engine.rules(), event.amount, linesJustCleared))
                audio.play(Effect::LevelUp, 0, side);
            break;
        default: break;
        }
    }
    if (dropped) playAt(Effect::Land, *dropped);
}

} // namespace kickwell::app
