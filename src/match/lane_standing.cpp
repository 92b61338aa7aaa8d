#include "match/judge.hpp"
#include "match/lane.hpp"

// Where a lane stands in its mode.
namespace kickwell {

Ticks Lane::clock() const {
    const EngineState& state = stateOf(engine_);
    return std::max<Ticks>(0, state.suspended ? state.suspended->now : state.now);
}

Ticks Lane::timePlayed() const {
    const bool isStopped = phase() != nullptr && phase()->stopClock;
    return (isStopped ? modeState_.stage.phaseStart : clock()) - modeState_.stoppedFor;
}

bool Lane::isTimeUp() const {
    const std::optional<Ticks> limit = timeLimitOf(*this);
    return limit && clock() >= *limit;
}

int Lane::endOfStages() const {
    const auto all = static_cast<int>(setup_->mode.stages.size());
    return std::min(all, setup_->firstStage + std::max(1, setup_->stageCount.value_or(all)));
}

const Stage* Lane::stage() const {
    if (setup_->mode.stages.empty()) return nullptr;
    return &setup_->mode.stages[std::min(modeState_.stagesWon, endOfStages() - 1)];
}

const ModePhase* Lane::phase() const {
    const int index = modeState_.stage.phase;
    return index == Trigger::noPhase ? nullptr : &setup_->mode.phases[index];
}

std::span<const Trigger> Lane::triggers(Scope scope) const {
    if (scope == Scope::Mode) return setup_->mode.triggers;
    if (scope == Scope::Stage && stage() != nullptr) return stage()->triggers;
    if (scope == Scope::Phase && phase() != nullptr) return phase()->triggers;
    return {};
}

bool Lane::hasTriggers() const {
    return !setup_->mode.triggers.empty() || stage() != nullptr || phase() != nullptr;
}

bool Lane::forgivesLosses() const { return !setup_->mode.gameOver && setup_->mode.players == 1; }

const std::shared_ptr<const Ruleset>& Lane::rulesInForce() const {
    return phase() != nullptr && phase()->rules ? phase()->rules : setup_->rules;
}

std::optional<std::chrono::microseconds> Lane::phaseTimeLeft() const {
    if (phase() == nullptr || !phase()->time) return std::nullopt;
    const Clock& rate = setup_->rules->clock;
    const Ticks end = modeState_.stage.phaseStart + ticksIn(*phase()->time, rate);
    return rate.timeOf(std::max<Ticks>(0, end - clock()));
}

std::span<const PieceId> Lane::previews() const {
    const std::span<const PieceId> all = engine_.previews();
    const auto& left = modeState_.stage.piecesLeft;
    if (!left) return all;
    const EngineState& state = stateOf(engine_);
    const bool hasPiece =
        (state.suspended ? state.suspended->phase : state.phase) == Phase::Falling;
    const std::ptrdiff_t queued = std::ssize(*left) - (hasPiece ? 1 : 0) - (state.hold ? 1 : 0);
    return all.first(std::clamp<std::ptrdiff_t>(queued, 0, std::ssize(all)));
}

std::span<const std::uint64_t> Lane::target() const {
    const bool hasOwn = stage() != nullptr && stage()->target.width > 0;
    return (hasOwn ? stage()->target : setup_->mode.target).rows;
}

SavedMode Lane::savedMode() const {
    return {modeState_, setup_->mode.tallies, phase() != nullptr ? phase()->name : "",
            setup_->mode.lives, setup_->rules->clock.ticksPerSecond};
}

} // namespace kickwell
