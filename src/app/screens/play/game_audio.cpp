#include "app/screens/play/game_audio.hpp"

#include "app/ui/banners.hpp"
#include "app/ui/well_view.hpp"
#include "engine/editor.hpp"
#include "engine/engine_state.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

/// Progress brings the layers in for good, and a chain or a combo while it lasts.
float intensityOf(const Lane& lane) {
    const Engine& engine = lane.engine();
    const Streak& streak = stateOf(engine).streak;
    const int progress =
        std::max(10 * stageOf(engine, lane.setup().mode.sectionLevels), engine.lines());
    const int combo = std::max(streak.clears - 1, 0);
    return std::min(static_cast<float>(progress + (20 * streak.chain) + (8 * combo)) / 80, 1.0F);
}

} // namespace

GameAudio::GameAudio(Audio& audio) : audio_(&audio), cues_(audio) { audio_->hushMenuMusic(true); }

GameAudio::~GameAudio() {
    audio_->stopMusic();
    audio_->setIntensity(1);
    audio_->hushMenuMusic(false);
}

void GameAudio::follow(const Game& game, int seatsHeard, int firstSeat) {
    cues_.follow(game, seatsHeard, firstSeat);
    float danger = 0;
    float intensity = 0;
    for (int seat = firstSeat; seat < firstSeat + seatsHeard; ++seat) {
        danger = std::max(danger, dangerOf(game.engine(seat)));
        intensity = std::max(intensity, intensityOf(game.lane(seat)));
    }
    if (std::exchange(intensity_, intensity) != intensity) audio_->setIntensity(intensity);
    if (std::exchange(danger_, danger) != danger) audio_->setUrgency(danger);
    if (countdownNumber(game) == 0 && !std::exchange(musicStarted_, true)) audio_->startMusic();
    if (game.isFinished()) audio_->stopMusic();
}

} // namespace kickwell::app
