#include "app/screens/play/game_cues.hpp"

#include "app/screens/play/game_sounds.hpp"
#include "app/ui/banners.hpp"
#include "engine/editor.hpp"
#include "engine/engine_state.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <algorithm>
#include <chrono>
#include <utility>

namespace kickwell::app {
namespace {

constexpr int tickingSeconds = 10;
/// Two clears in a row happen all the time, and their end is no loss.
constexpr int mournedClears = 3;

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

void GameCues::follow(const Game& game, int seatsHeard, int firstSeat) {
    for (int seat = firstSeat; seat < firstSeat + seatsHeard; ++seat)
        followLane(game.lane(seat), seatsHeard == 2 ? static_cast<float>(seat) - 0.5F : 0);
    followCountdown(game);
    followClock(game.lane(firstSeat));
    if (game.isFinished()) {
        const bool isLoss = game.status() == Game::Status::Lost || game.winner() >= seatsHeard;
        audio_->play(isLoss ? Effect::GameOver : Effect::Victory);
    } else if (hasKnockout(game)) {
        audio_->play(Effect::Knockout);
    }
}

void GameCues::followLane(const Lane& lane, float side) {
    playSounds(*audio_, lane.events(), lane.engine(), side);
    int rowsSent = 0;
    for (const Attack& attack : lane.attacks()) rowsSent += attack.rows;
    if (rowsSent > 0) audio_->play(Effect::Attack, rowsSent - 1, side);

    const Standing now{stateOf(lane.engine()).streak, valueOf(Counter::Grade, lane)};
    const Standing before = std::exchange(standings_[lane.seat()], now).value_or(now);
    if (now.grade > before.grade) audio_->play(Effect::Grade, 0, side);
    if (const Heartbeat::Beat beat = hearts_[lane.seat()].follow(lane);
        beat != Heartbeat::Beat::None)
        audio_->play(beat == Heartbeat::Beat::First ? Effect::Danger : Effect::Heartbeat, 0, side);
    // A new round or stage also ends a streak, but through no fault of the player's.
    if (!hasEvent(lane, EventKind::Locked)) return;
    if (before.streak.chain > 0 && now.streak.chain == 0)
        audio_->play(Effect::ChainBroken, 0, side);
    if (before.streak.clears >= mournedClears && now.streak.clears == 0)
        audio_->play(Effect::ComboBroken, 0, side);
}

void GameCues::followClock(const Lane& lane) {
    const std::optional<Ticks> limit = timeLimitOf(lane);
    if (!limit || lane.clock() == 0) return;
    const auto left = timeOf(lane.engine().rules(), *limit - lane.clock());
    const std::int64_t seconds = std::chrono::ceil<std::chrono::seconds>(left).count();
    if (std::exchange(secondsLeft_, seconds) != seconds && seconds > 0 && seconds <= tickingSeconds)
        audio_->play(Effect::LowTime, tickingSeconds - static_cast<int>(seconds));
}

void GameCues::followCountdown(const Game& game) {
    const int number = countdownNumber(game);
    // A game that is met midway has no start to announce.
    if (std::exchange(countdown_, number).value_or(0) != number)
        audio_->play(number > 0 ? Effect::Countdown : Effect::Go);
}

} // namespace kickwell::app
