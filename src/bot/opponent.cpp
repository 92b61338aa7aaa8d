#include "bot/opponent.hpp"

#include "bot/mode_objective.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::bot {
namespace {

constexpr std::chrono::microseconds shortestLead{20'000};
constexpr std::chrono::microseconds longestLead{2'000'000};

} // namespace

Opponent::Opponent(std::string name, std::unique_ptr<MoveSource> source, const Tempo& tempo)
    : handling_(tempo.handling()), controller_(tempo), lead_(shortestLead), name_(std::move(name)),
      worker_(&Opponent::work, this, std::move(source)) {}

Opponent::~Opponent() {
    {
        const std::scoped_lock lock{mutex_};
        abandoned_ = true;
    }
    wake_.notify_one();
    worker_.join();
}

std::string Opponent::name() const {
    const std::scoped_lock lock{mutex_};
    return name_;
}

std::optional<std::string> Opponent::forfeit() const {
    const std::scoped_lock lock{mutex_};
    return forfeit_;
}

std::span<const Input> Opponent::inputsFor(const Lane& lane) { return play(lane.engine(), &lane); }

std::span<const Input> Opponent::inputsFor(const Engine& engine) { return play(engine, nullptr); }

std::span<const Input> Opponent::play(const Engine& engine, const Lane* lane) {
    isPaused_ = false;
    if (!thinking_ && controller_.needsPlan(engine)) consult(engine, lane);
    return controller_.inputsFor(engine);
}

void Opponent::pause() {
    if (std::exchange(isPaused_, true)) return;
    const std::scoped_lock lock{mutex_};
    owesPause_ = true;
    wake_.notify_one();
}

void Opponent::consult(const Engine& engine, const Lane* lane) {
    const std::scoped_lock lock{mutex_};
    if (forfeit_) return;
    if (const std::optional<Ticks> askedAt = std::exchange(askedAt_, std::nullopt)) {
        // This counts when there was no answer too: the lead may have outlasted the piece itself.
        const auto taken = engine.rules().clock.timeOf(std::max<Ticks>(0, engine.now() - *askedAt));
        // One hitch of the machine must not slow the bot for long.
        lead_ = std::clamp(std::clamp(taken * 3 / 2, lead_ * 3 / 4, lead_ * 2), shortestLead,
                           longestLead);
    }
    if (std::optional<Answer> given = std::exchange(answer_, std::nullopt)) {
        controller_.follow(given->start, std::move(given->plan));
        if (!controller_.needsPlan(engine)) return;
    }
    Delay delay = controller_.delayFor(engine);
    delay.least = std::max({delay.least, ticksIn(engine.rules(), lead_), Ticks{1}});
    question_ = {engine, delay, controller_.pressInterval(engine),
                 lane != nullptr ? objectiveOf(*lane) : nullptr};
    owesPause_ = false;
    askedAt_ = engine.now();
    thinking_ = true;
    wake_.notify_one();
}

std::optional<Opponent::Answer> Opponent::answer(MoveSource& source, Question question) const {
    const std::optional<Engine> start = afterDelay(std::move(question.engine), question.delay);
    if (!start) return std::nullopt;
    MovePlanner planner{*start, question.pressInterval, CancelToken{abandoned_},
                        std::move(question.objective)};
    return Answer{*start, requirePlan(source, planner)};
}

void Opponent::serve(MoveSource& source) {
    std::optional<std::string> ownName = source.start(CancelToken{abandoned_});
    std::unique_lock lock{mutex_};
    if (ownName) name_ = std::move(*ownName);
    thinking_ = false;
    for (;;) {
        wake_.wait(lock, [this] { return question_ || owesPause_ || abandoned_; });
        if (abandoned_) return;
        if (std::optional<Question> question = std::exchange(question_, std::nullopt)) {
            lock.unlock();
            std::optional<Answer> found = answer(source, std::move(*question));
            lock.lock();
            answer_ = std::move(found);
            thinking_ = false;
        } else {
            owesPause_ = false;
            lock.unlock();
            source.pause();
            lock.lock();
        }
    }
}

void Opponent::work(std::unique_ptr<MoveSource> source) {
    std::optional<std::string> reason;
    try {
        serve(*source);
    } catch (const std::exception& error) {
        reason = error.what();
    }
    source.reset();
    const std::scoped_lock lock{mutex_};
    forfeit_ = std::move(reason);
    thinking_ = false;
}

} // namespace kickwell::bot
