#include "net/step.hpp"

#include "engine/random.hpp"

namespace kickwell::net {

void addSteps(std::vector<Step>& steps, const Lane& lane, const SeatInputs& inputs) {
    for (std::size_t index = 0; index < inputs.keys.size(); ++index) {
        const Input key = inputs.keys[index];
        steps.push_back({lane.ticks(), 2 * static_cast<int>(key.action) + (key.pressed ? 1 : 0) +
                                           (index < inputs.madeUp ? Step::keyCodes : 0)});
    }
    for (const Notice& notice : lane.landed())
        steps.push_back({lane.ticks(), Step::firstLanding + notice.from});
    if (inputs.forfeits) steps.push_back({lane.ticks(), Step::forfeit});
}

Notice TrackQueue::takeOldestFrom(int seat) {
    const auto oldest = std::ranges::find(notices_, seat, &Notice::from);
    if (oldest == notices_.end()) return {};
    const Notice notice = *oldest;
    notices_.erase(oldest);
    return notice;
}

SeatInputs TrackQueue::take(Ticks tick) {
    keys_.clear();
    landing_.clear();
    SeatInputs inputs;
    for (; !steps_.empty() && steps_.front().tick <= tick; steps_.pop_front()) {
        const Step step = steps_.front();
        if (step.isKey()) {
            if (step.code >= Step::keyCodes && inputs.madeUp == keys_.size()) ++inputs.madeUp;
            keys_.push_back(
                {static_cast<Action>(step.code % Step::keyCodes / 2), step.code % 2 == 1});
        } else if (step.code == Step::forfeit) {
            inputs.forfeits = true;
        } else {
            landing_.push_back(takeOldestFrom(step.code - Step::firstLanding));
        }
    }
    inputs.keys = keys_;
    inputs.notices = landing_;
    return inputs;
}

std::span<const Notice> TrackQueue::takeDue(Ticks tick, std::size_t most) {
    landing_.clear();
    for (const Notice& notice : notices_)
        if (notice.due <= tick) landing_.push_back(notice);
    std::ranges::sort(landing_);
    landing_.resize(std::min(landing_.size(), most));
    for (Notice& notice : landing_) notice = takeOldestFrom(notice.from);
    return landing_;
}

std::uint32_t hashOf(const Lane& lane) {
    std::uint64_t hash = 0;
    const auto add = [&hash](auto value) {
        hash = Random{hash ^ static_cast<std::uint64_t>(value)}.next();
    };
    const Engine& engine = lane.engine();
    const EngineState& state = stateOf(engine);
    add(lane.ticks());
    add(lane.outcome());
    add(engine.score());
    add(lane.statistics().pieces);
    add(state.garbage.waiting());
    if (const std::optional<Piece> piece = engine.piece())
        for (const int part : {int{piece->id}, int{piece->state}, piece->at.x, piece->at.y})
            add(part);
    const Bitboard& stack = state.board.bits();
    for (int y = stack.stackHeight() - 1; y >= 0; --y) add(stack.row(y));
    return static_cast<std::uint32_t>(hash);
}

} // namespace kickwell::net
