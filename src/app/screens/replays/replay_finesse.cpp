#include "app/screens/replays/replay_finesse.hpp"

#include "app/screens/practice/practice_notes.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>

namespace kickwell::app {

bool ReplayFinesse::canJudge() const {
    const std::vector<PlayerSummary>& players = playback_->replay().summary.players;
    return players.size() == 1 && !players.front().isBot && !playback_->diverged();
}

void ReplayFinesse::show(bool isWanted) {
    isShown_ = isWanted && canJudge();
    if (isShown_ && !faults_ && !search_.isRunning())
        search_.start([copy = *playback_](CancelToken cancel) { return faultsOf(copy, cancel); });
}

void ReplayFinesse::update() {
    if (auto found = search_.take()) faults_ = std::move(found);
}

std::vector<ReplayFinesse::Fault> ReplayFinesse::faultsOf(Playback playback, CancelToken cancel) {
    playback.seek(0);
    FinesseCoach coach{playback.game().engine()};
    TrackReader reader{playback.replay().seats[0], playback.replay().setup};
    std::vector<Fault> faults;
    while (!playback.atEnd()) {
        cancel.throwIfCancelled();
        const SeatInputs inputs = reader.read(playback.now());
        playback.advance();
        std::optional<FinesseVerdict> verdict =
            coach.follow(playback.game().engine(), inputs.own());
        if (verdict && verdict->isFault()) faults.push_back({playback.now(), std::move(*verdict)});
    }
    return faults;
}

std::optional<int> ReplayFinesse::faultsSoFar() const {
    if (!isShown_ || !faults_) return std::nullopt;
    return static_cast<int>(faults_->size() - after(*faults_, playback_->now()).size());
}

void ReplayFinesse::drawMarks(Canvas& canvas, const Rect& timeline) const {
    if (!isShown_ || !faults_) return;
    const auto length = static_cast<float>(std::max<Ticks>(1, playback_->length()));
    float drawnAt = -timeline.width;
    for (const Fault& fault : *faults_) {
        const float x = timeline.x + timeline.width * static_cast<float>(fault.tick) / length;
        if (x - drawnAt < 3) continue;
        drawnAt = x;
        canvas.fill({x - 1, timeline.center().y - 15, 2, 8}, canvas.colors().danger);
    }
}

bool ReplayFinesse::drawAdvice(Canvas& canvas, const Rect& area) const {
    const int count = faultsSoFar().value_or(0);
    if (count == 0 || !faults_) return false;
    const Fault& fault = faults_->at(count - 1);
    const std::vector<StoredLock>& locks = playback_->replay().seats[0].locks;
    if (after(locks, fault.tick).size() != after(locks, playback_->now()).size()) return false;
    const Note note = faultNote(fault.verdict);
    canvas.text(fmt::format("{fault}. {advice}", fmt::arg("fault", note.title),
                            fmt::arg("advice", note.text)),
                area.rightMiddle(), {15, canvas.colors().danger, true, Align::Right, area.width});
    return true;
}

} // namespace kickwell::app
