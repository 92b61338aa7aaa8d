#pragma once

#include "app/ui/versus/bolts.hpp"
#include "app/ui/versus/face.hpp"

#include <array>
#include <string>

namespace kickwell::app {

/// Who plays a match, by seat, and through whose eyes it is seen.
struct Lineup {
    std::span<const std::string> names;
    std::span<const Face* const> faces; ///< Null for none.
    int ownSeat = 0;
};

/// All that a match adds to its boards: names, faces, the score and the attacks in flight. It
/// reads only the game's lanes and referee, and so serves any match, wherever that is judged.
class MatchView {
public:
    /// Call after every tick.
    void notice(const Game& game, Time now);

    /// `places` are by seat. The first goes under the large boards, and the second over all.
    void drawAttacks(Canvas& canvas, std::span<const SeatPlace> places, int ownSeat) const {
        bolts_.draw(canvas, places, ownSeat, Depth::Behind);
    }
    void draw(Canvas& canvas, const Game& game, const Lineup& lineup,
              std::span<const SeatPlace> places, const Rect& scoreboard) const;

private:
    /// A mood that passes.
    struct Reaction {
        Mood mood = Mood::Calm;
        Time since;
    };

    [[nodiscard]] Mood moodOf(Canvas& canvas, const Game& game, int seat) const;

    Bolts bolts_;
    std::array<Reaction, maxSeats> reactions_;
    Time scoredAt_;
    bool wasPlaying_ = false;
};

} // namespace kickwell::app
