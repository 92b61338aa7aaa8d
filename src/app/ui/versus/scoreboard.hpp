#pragma once

#include "app/ui/versus/face.hpp"
#include "match/game.hpp"

#include <string>

// Who is playing a match, and how it stands.
namespace kickwell::app {

/// "Takes 70%": what a handicap leaves of the attacks on its seat.
[[nodiscard]] int percentTaken(int handicap);

struct NamePlate {
    std::string_view name;
    const Face* face = nullptr;
    Mood mood = Mood::Calm;
    Time moodSince;
    bool isOwn = false;
};

/// With the seat's handicap, and among more than two players the rounds won, if it takes several.
void drawNamePlate(Canvas& canvas, const Rect& area, const Game& game, int seat,
                   const NamePlate& plate);

/// The rounds of two players, `leftSeat`'s first; or of more, how many are still in. A round that
/// ended at `scoredAt` makes its winner's number jump.
void drawScoreboard(Canvas& canvas, Rect area, const Game& game, int leftSeat, Time scoredAt);

} // namespace kickwell::app
