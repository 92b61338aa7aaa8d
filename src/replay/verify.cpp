#include "replay/replay.hpp"

namespace kickwell {
namespace {

/// Comparing as it goes stops a false replay early, whatever length it claims.
constexpr Ticks ticksBetweenComparisons = 8192;

/// The first tick after `from`, and up to `to`, in which two lists differ.
template <typename Timed>
std::optional<Ticks> firstDifference(const std::vector<Timed>& storedList,
                                     const std::vector<Timed>& playedList, Ticks from, Ticks to) {
    const std::span<const Timed> stored = after(storedList, from);
    const std::span<const Timed> played = after(playedList, from);
    const auto [storedAt, playedAt] = std::ranges::mismatch(stored, played);
    const Ticks tick = std::min(storedAt == stored.end() ? to + 1 : storedAt->tick,
                                playedAt == played.end() ? to + 1 : playedAt->tick);
    return tick <= to ? std::optional(tick) : std::nullopt;
}

std::optional<Ticks> firstDifference(const Replay& replay, const Recorder& recorder, Ticks from) {
    const Ticks to = recorder.game().ticks();
    std::optional<Ticks> first;
    for (std::size_t seat = 0; seat < replay.seats.size(); ++seat) {
        const ReplaySeat& stored = replay.seats[seat];
        const ReplaySeat& played = recorder.seats()[seat];
        for (const auto tick :
             {firstDifference(stored.locks, played.locks, from, to),
              firstDifference(stored.stackChanges, played.stackChanges, from, to),
              replay.hasWholeTracks ? firstDifference(stored.notices, played.notices, from, to)
                                    : std::nullopt})
            if (tick && (!first || *tick < *first)) first = tick;
    }
    return first;
}

bool endsAlike(const Replay& replay, const Recorder& recorder) {
    ReplaySummary played = recorder.summary();
    // Only the summary of such a replay knows of a forfeit.
    if (!replay.hasWholeTracks)
        for (std::size_t seat = 0; seat < played.players.size(); ++seat)
            played.players[seat].hasForfeited = replay.summary.players[seat].hasForfeited;
    return played.outcome == replay.summary.outcome && played.time == replay.summary.time &&
           played.players == replay.summary.players && recorder.finalHash() == replay.finalHash;
}

Verification playAndCompare(const Replay& replay, Recorder& recorder, CancelToken cancel) {
    Ticks compared = -1;
    while (compared < replay.length) {
        cancel.throwIfCancelled();
        const Ticks stop = std::min(compared + ticksBetweenComparisons, replay.length);
        recorder.play(replay, stop);
        if (const auto tick = firstDifference(replay, recorder, compared)) return {tick};
        if (recorder.game().ticks() < stop) return {recorder.game().ticks()};
        compared = stop;
    }
    return endsAlike(replay, recorder) ? Verification{} : Verification{replay.length};
}

} // namespace

Verification verify(const Replay& replay, CancelToken cancel) {
    Recorder recorder(replay);
    return playAndCompare(replay, recorder, cancel);
}

std::optional<Recorder> restore(const Replay& replay) {
    Recorder recorder(replay);
    if (!playAndCompare(replay, recorder, {}).passed()) return std::nullopt;
    return recorder;
}

} // namespace kickwell
