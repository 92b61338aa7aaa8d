#include "kickwell/engine.hpp"

#include "engine/engine_core.hpp"
#include "engine/timers.hpp"

#include <algorithm>

namespace kickwell {
namespace {

/// Plays at once up to `most` ticks in which the piece hangs in the air and only counters run.
Ticks skipQuietTicks(EngineCore& core, Ticks most) {
    EngineState& state = core.state;
    if (!core.hasPiece() || state.pace.watchesClock) return 0;
    const Ticks ticks = std::min({most, ticksBeforeFall(state), ticksBeforeShift(core)});
    if (ticks <= 0) return 0;
    chargeShift(core, ticks);
    state.active.fallProgress += ticks * state.pace.gravity;
    for (Ticks tick = 0; tick < ticks; ++tick) state.queue.tick();
    state.now += ticks;
    return ticks;
}

} // namespace

Engine::Engine(std::shared_ptr<const Ruleset> rules, const EngineOptions& options)
    : core_(makeCore(std::move(rules), options, {}, {})) {
    finishDueDelays(*core_);
}

Engine::Engine(std::unique_ptr<EngineCore> core) : core_(std::move(core)) {}

Engine::Engine(const Engine& other) : core_(std::make_unique<EngineCore>(*other.core_)) {
    core_->events.reserve(other.core_->events.capacity());
}

Engine& Engine::operator=(const Engine& other) {
    if (this == &other) return *this;
    if (core_)
        *core_ = *other.core_;
    else
        *this = Engine{other};
    return *this;
}

Engine::Engine(Engine&& other) noexcept = default;
Engine& Engine::operator=(Engine&& other) noexcept = default;
Engine::~Engine() = default;

std::span<const Event> Engine::tick(std::span<const Input> inputs) {
    EngineCore& core = *core_;
    core.events.clear();
    if (!inputs.empty())
        applyInputs(core, inputs);
    else if (core.state.keys.direction != 0)
        chargeShift(core);
    if (core.state.phase == Phase::Over) return core.events;

    if (core.hasPiece()) {
        core.state.queue.tick();
        applyGravity(core);
    } else if (!core.state.suspended) {
        core.state.queue.tick();
        finishDueDelays(core);
    }
    ++core.state.now;
    if (core.state.pace.watchesClock) runTimers(core);

    // The first piece is there when the clock shows 0, with a countdown as without one.
    if (core.state.phase == Phase::Countdown) finishDueDelays(core);
    return core.events;
}

Ticks tickUntilEvent(Engine& engine, Ticks most) {
    EngineCore& core = EngineCore::of(engine);
    // The clock of a resumed game jumps when its countdown ends, which the caller must see.
    if (core.state.suspended) most = std::min(most, -engine.now());
    Ticks played = 0;
    while (true) {
        played += skipQuietTicks(core, most - played - 1) + 1;
        if (!engine.tick().empty() || engine.over() || played >= most) return played;
    }
}

const Ruleset& Engine::rules() const { return *core_->rules; }

bool Engine::isFilled(Point cell) const { return core_->state.board.bits().isFilled(cell); }

std::optional<Piece> Engine::piece() const {
    if (!core_->hasPiece()) return std::nullopt;
    return core_->state.active.piece;
}

std::optional<Piece> Engine::ghost() const {
    if (!core_->hasPiece()) return std::nullopt;
    return core_->movement().dropped(core_->state.active.piece);
}

std::optional<PieceId> Engine::held() const {
    if (!core_->state.hold) return std::nullopt;
    return core_->state.hold->block.piece;
}

std::span<const PieceId> Engine::previews() const { return core_->state.queue.previewIds(); }

std::int64_t Engine::score() const { return core_->state.progress.score; }

int Engine::lines() const { return core_->state.progress.lines; }

int Engine::level() const { return core_->state.progress.level; }

Ticks Engine::now() const { return core_->state.now; }

std::optional<GameOver> Engine::over() const { return core_->state.over; }

} // namespace kickwell
