#pragma once

#include "replay/replay.hpp"

namespace kickwell {

/// Shows a replay from its stored placements alone, when this engine plays its inputs differently.
/// Each piece waits where it is going to lock. The replay must outlive it.
class PlacementPlayback {
public:
    explicit PlacementPlayback(const Replay& replay);

    /// The game at tick 0.
    [[nodiscard]] Game start() const;
    void advance(Game& game) const;

private:
    void show(Game& game) const;
    void showSeat(const ReplaySeat& stored, Ticks tick, Engine& engine,
                  Statistics& statistics) const;

    const Replay* replay_;
    Ticks playTicks_;
};

} // namespace kickwell
