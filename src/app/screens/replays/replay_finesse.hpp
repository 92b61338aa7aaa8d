#pragma once

#include "app/render/canvas.hpp"
#include "app/shell/background_job.hpp"
#include "replay/playback.hpp"
#include "search/finesse.hpp"

#include <optional>
#include <vector>

namespace kickwell::app {

/// The finesse faults of a replay. They are looked for on a thread, once they are first wanted.
class ReplayFinesse {
public:
    /// `playback` must outlive this.
    explicit ReplayFinesse(const Playback& playback) : playback_(&playback) {}

    /// Only a person's game alone is judged, and only by keys that still play it.
    [[nodiscard]] bool canJudge() const;
    [[nodiscard]] bool isShown() const { return isShown_; }
    void show(bool isWanted);

    /// Takes up what has been found.
    void update();
    [[nodiscard]] bool isSearching() const { return search_.isRunning(); }

    /// Up to the playback's moment; nothing while they are hidden or not yet known.
    [[nodiscard]] std::optional<int> faultsSoFar() const;

    /// A mark over the timeline for each fault.
    void drawMarks(Canvas& canvas, const Rect& timeline) const;
    /// The better keys for the piece that locked last, right-aligned. Returns whether it drew.
    bool drawAdvice(Canvas& canvas, const Rect& area) const;

private:
    struct Fault {
        Ticks tick = 0;
        FinesseVerdict verdict;
    };

    [[nodiscard]] static std::vector<Fault> faultsOf(Playback playback, CancelToken cancel);

    const Playback* playback_;
    bool isShown_ = false;
    std::optional<std::vector<Fault>> faults_;
    BackgroundJob<std::vector<Fault>> search_;
};

} // namespace kickwell::app
