#include "search/bot/situation.hpp"

#include "engine/editor.hpp"

namespace kickwell::bot {

std::optional<PieceId> Situation::alternative() const {
    if (!mayHold) return std::nullopt;
    if (hold || queue.size() < 2) return hold;
    return queue[1];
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

    const int pressesToWall = rules.board.width / 2;
    const Speed fallen = state.pace.gravity * pressInterval * pressesToWall;
    if (fallen > std::max(2, rules.board.height - seen.stack.height()) * oneRow)
        seen.fall = Fall::Instant;
    return seen;
}

} // namespace kickwell::bot
