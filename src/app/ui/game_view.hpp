#pragma once

#include "app/ui/alarm.hpp"
#include "app/ui/banners.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/play_log.hpp"
#include "app/ui/player_view.hpp"
#include "app/ui/versus/match_layout.hpp"
#include "app/ui/versus/match_view.hpp"
#include "match/game.hpp"

#include <array>
#include <string>

namespace kickwell::app {

/// What a scene adds to the picture of a game.
struct GameLabels {
    std::array<std::string, maxSeats> names;
    Coaching coaching;
    bool isResuming = false;
    int ownSeats = 1; ///< The first so many are drawn large, however many others there are.
    bool isPaused = false;
    std::array<const Face*, maxSeats> faces{}; ///< Null for none.
    int firstSeat = 0;   ///< Whose board comes first. The others follow in turn.
    std::string outNote; ///< For the own wells, while the round goes on without them.
    RecordNotes records;
};

/// A whole game, played or watched: its boards, their figures, the countdown and the outcome.
class GameView {
public:
    /// Call after every tick.
    void notice(const Game& game, Time now);

    /// For a game that is met midway, after these locks of its first seat.
    void recall(const Game& game, std::span<const StoredLock> locks) {
        log_ = {game.lane(), locks};
    }

    /// Ends all effects, as after a jump in time.
    void reset() {
        players_ = {};
        alarms_ = {};
        match_ = {};
        hasStopped_ = {};
        stoppedAt_ = {};
    }

    /// Slows the effects with a game that runs at less than 100 percent.
    void setSpeed(int percent, Time now);

    void draw(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels);

private:
    [[nodiscard]] Time effectTime(Time now) const;
    void drawAlarms(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels);
    void drawBoards(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels);
    void drawMatch(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels);
    void drawLarge(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels,
                   int seat, const SideStats& stats);
    void drawSmall(Canvas& canvas, const MatchLayout& layout, const Game& game,
                   const GameLabels& labels, std::span<SeatPlace> places);

    std::array<PlayerView, maxSeats> players_;
    std::array<EdgeAlarm, maxSeats> alarms_;
    MatchView match_;
    PlayLog log_;
    std::array<bool, maxSeats> hasStopped_{};
    std::array<Time, maxSeats> stoppedAt_;
    Time speedChangedAt_;
    Time effectTimeAtChange_;
    int percent_ = 100;
};

/// Of the first seat's opponents, the one with the most rounds.
[[nodiscard]] int chiefRivalOf(const Game& game);

} // namespace kickwell::app
