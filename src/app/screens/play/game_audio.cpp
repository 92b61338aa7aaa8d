#include "app/screens/play/game_audio.hpp"

#include "app/screens/play/game_sounds.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/well_view.hpp"
#include "engine/editor.hpp"
#include "engine/engine_state.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace kickwell::app {
namespace {

constexpr float alarmingDanger = 0.5F;
constexpr int tickingSeconds = 10;
/// Two clears in a row happen all the time, and their end is no loss.
constexpr int mournedClears = 3;

/// Progress brings the layers in for good, and a chain or a combo while it lasts.
float intensityOf(const Engine& engine) {
    const Streak& streak = stateOf(engine).streak;
    const int progress = std::max(10 * stageOf(engine), engine.lines());
    const int combo = std::max(streak.clears - 1, 0);
    return std::min(static_cast<float>(progress + (20 * streak.chain) + (8 * combo)) / 80, 1.0F);
}

bool hasEvent(const Lane& lane, EventKind kind) {
    return std::ranges::count(lane.events(), kind, &Event::kind) > 0;
}

bool hasKnockout(const Game& game) {
    for (int seat = 0; seat < game.players(); ++seat)
        if (const Lane& lane = game.lane(seat);
            lane.outcome() == Outcome::Lost && hasEvent(lane, EventKind::Over))
            return true;
    return false;
}

} // namespace

GameAudio::GameAudio(Audio& audio) : audio_(&audio) { audio_->hushMenuMusic(true); }

GameAudio::~GameAudio() {
    audio_->stopMusic();
    audio_->setIntensity(1);
    audio_->hushMenuMusic(false);
}

void GameAudio::follow(const Game& game, int seatsHeard, int firstSeat) {
    float danger = 0;
    float intensity = 0;
    for (int seat = firstSeat; seat < firstSeat + seatsHeard; ++seat) {
        followLane(game.lane(seat), seatsHeard == 2 ? static_cast<float>(seat) - 0.5F : 0);
        danger = std::max(danger, dangerOf(game.engine(seat)));
        intensity = std::max(intensity, intensityOf(game.engine(seat)));
    }
    if (std::exchange(intensity_, intensity) != intensity) audio_->setIntensity(intensity);
    followCountdown(game);
    followDanger(danger);
    followClock(game.lane(firstSeat));
    if (!game.isFinished()) {
        if (hasKnockout(game)) audio_->play(Effect::Knockout);
        return;
    }
    const bool isLoss = game.status() == Game::Status::Lost || game.winner() >= seatsHeard;
    audio_->stopMusic();
    audio_->play(isLoss ? Effect::GameOver : Effect::Victory);
}

void GameAudio::followLane(const Lane& lane, float side) {
    playSounds(*audio_, lane.events(), lane.engine(), side);
    int rowsSent = 0;
    for (const Attack& attack : lane.attacks()) rowsSent += attack.rows;
    if (rowsSent > 0) audio_->play(Effect::Attack, rowsSent - 1, side);

    const Standing now{stateOf(lane.engine()).streak, valueOf(Counter::Grade, lane)};
    const Standing before = std::exchange(standings_[lane.seat()], now).value_or(now);
    if (now.grade > before.grade) audio_->play(Effect::Grade, 0, side);
    // A new round or stage also ends a streak, but through no fault of the player's.
    if (!hasEvent(lane, EventKind::Locked)) return;
    if (before.streak.chain > 0 && now.streak.chain == 0)
        audio_->play(Effect::ChainBroken, 0, side);
    if (before.streak.clears >= mournedClears && now.streak.clears == 0)
        audio_->play(Effect::ComboBroken, 0, side);
}

void GameAudio::followClock(const Lane& lane) {
    const std::optional<Ticks> limit = timeLimitOf(lane);
    if (!limit || lane.clock() == 0) return;
    const auto left = timeOf(lane.engine().rules(), *limit - lane.clock());
    const std::int64_t seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    if (std::exchange(secondsLeft_, seconds) != seconds && seconds > 0 && seconds <= tickingSeconds)
        audio_->play(Effect::LowTime, tickingSeconds - static_cast<int>(seconds));
}

void GameAudio::followCountdown(const Game& game) {
    const int number = countdownNumber(game);
    if (std::exchange(countdown_, number) == number) return;
    audio_->play(number > 0 ? Effect::Countdown : Effect::Go);
    if (number == 0 && !std::exchange(musicStarted_, true)) audio_->startMusic();
}

void GameAudio::followDanger(float danger) {
    if (danger == danger_) return;
    if (danger >= alarmingDanger && danger_ < alarmingDanger) audio_->play(Effect::Danger);
    audio_->setUrgency(danger);
    danger_ = danger;
}

} // namespace kickwell::app
