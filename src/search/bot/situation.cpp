#include "search/bot/situation.hpp"

#include "engine/editor.hpp"

#include <algorithm>
#include <chrono>

namespace kickwell::bot {
namespace {

int openerPiecesOf(const Ruleset& rules, const EngineState& state) {
    const int left = rules.garbage.openerPieces - state.progress.pieces;
    if (left <= 0) return 0;
    GarbageQueue trial = state.garbage;
    static_cast<void>(trial.counter(rules.garbage, 1, state.progress.pieces + 1));
    return state.garbage.waiting() - trial.waiting() > 1 ? left : 0;
}

} // namespace

std::optional<PieceId> Situation::alternative() const {
    if (!mayHold) return std::nullopt;
    if (hold || queue.size() < 2) return hold;
    return queue[1];
}

void Situation::limitPieces(int pieces) {
    queue.resize(std::clamp(pieces - (hold ? 1 : 0), 1, static_cast<int>(queue.size())));
}

void Situation::play(const Ruleset& rules, const Choice& choice) {
    const int taken = choice.hold && !hold ? 2 : 1;
    if (choice.hold) hold = queue.front();
    queue.erase(queue.begin(), queue.begin() + taken);
    mayHold = rules.hold != HoldRule::Off;
    const int lines = stack.place(rules, choice.placement.piece);
    static_cast<void>(reward(rules,
                             {.lines = lines,
                              .spin = choice.placement.spin,
                              .perfect = lines > 0 && stack.height() == 0},
                             streak));
}

Situation situationOf(const Engine& engine, Ticks pressInterval) {
    const Ruleset& rules = engine.rules();
    const EngineState& state = stateOf(engine);
    Situation seen{.stack = Stack{state.board.bits()},
                   .queue = {state.active.piece.id},
                   .hold = engine.held(),
                   .mayHold = rules.hold != HoldRule::Off && !state.holdUsed,
                   .streak = state.streak,
                   .level = engine.level(),
                   .incoming = state.garbage.waiting()};
    seen.queue.insert(seen.queue.end(), engine.previews().begin(), engine.previews().end());
    if (rules.attack.garbageClear > 0) seen.garbageRows = state.garbageRows;
    seen.openerPieces = openerPiecesOf(rules, state);
    if (rules.attack.margin && state.now > rules.attack.margin->after)
        seen.now = rules.clock.ticksIn(
            std::chrono::floor<std::chrono::seconds>(rules.clock.timeOf(state.now)));

    const int pressesToWall = rules.board.width / 2;
    const Speed fallen = state.pace.gravity * pressInterval * pressesToWall;
    if (fallen > std::max(2, rules.board.height - seen.stack.height()) * oneRow)
        seen.fall = Fall::Instant;
    // Most pieces go only half as far.
    if (state.pace.lockDelay == 0)
        seen.lostRows =
            static_cast<int>(std::min<Speed>(fallen / oneRow / 2, rules.board.height / 2));
    return seen;
}

} // namespace kickwell::bot
