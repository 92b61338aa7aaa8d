#include "match/counters.hpp"

#include <chrono>

namespace kickwell {

std::optional<Counter> counterNamed(std::string_view name) {
    for (std::size_t index = 0; index < counterNames.size(); ++index)
        if (counterNames[index] == name) return static_cast<Counter>(index);
    return std::nullopt;
}

std::int64_t valueOf(Counter counter, const Lane& lane) {
    const EngineState& state = stateOf(lane.engine());
    const Statistics& statistics = lane.roundStatistics();
    switch (counter) {
    case Counter::Lines: return state.progress.lines;
    case Counter::Pieces: return state.progress.pieces;
    case Counter::Score: return state.progress.score;
    case Counter::Level: return state.progress.level;
    case Counter::Time:
        return lane.setup().rules->clock.timeOf(std::max<Ticks>(0, state.now)) /
               std::chrono::milliseconds{1};
    case Counter::Attack: return statistics.attack;
    case Counter::Combo: return std::max(0, state.streak.clears - 1);
    case Counter::BestCombo: return statistics.longestCombo;
    case Counter::PerfectClears: return statistics.perfectClears;
    case Counter::GarbageCleared: return statistics.garbageCleared;
    case Counter::Waiting: return state.garbage.waiting();
    case Counter::Height: return state.board.bits().stackHeight();
    }
    return 0;
}

} // namespace kickwell
