#include "app/screens/play/game_audio.hpp"

#include "app/screens/play/game_sounds.hpp"
#include "app/ui/game_view.hpp"

#include <utility>

namespace kickwell::app {
namespace {

constexpr float alarmingDanger = 0.5F;

} // namespace

void GameAudio::follow(const Game& game, int seatsHeard) {
    followCountdown(game);
    float danger = 0;
    for (int seat = 0; seat < seatsHeard; ++seat) {
        playSounds(*audio_, game.events(seat), game.engine(seat));
        danger = std::max(danger, dangerOf(game.engine(seat)));
    }
    followDanger(danger);
    if (!game.isFinished()) return;
    const bool isLoss = game.status() == Game::Status::Lost || game.winner() >= seatsHeard;
    audio_->stopMusic();
    audio_->play(isLoss ? Effect::GameOver : Effect::Victory);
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
