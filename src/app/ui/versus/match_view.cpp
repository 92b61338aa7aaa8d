#include "app/ui/versus/match_view.hpp"

#include "app/ui/versus/scoreboard.hpp"
#include "app/ui/well_view.hpp"

#include <utility>

namespace kickwell::app {
namespace {

constexpr Seconds reactionTime{0.9F};
constexpr int rowsThatHurt = 2;

std::optional<Mood> reactionOf(const Lane& lane) {
    if (!lane.attacks().empty()) return Mood::Fierce;
    const bool isHurt = std::ranges::any_of(lane.events(), [](const Event& event) {
        return event.kind == EventKind::GarbageRose && event.amount >= rowsThatHurt;
    });
    return isHurt ? std::optional{Mood::Hurt} : std::nullopt;
}

} // namespace

void MatchView::notice(const Game& game, Time now) {
    bolts_.notice(game, now);
    for (int seat = 0; seat < game.players(); ++seat)
        if (const std::optional<Mood> mood = reactionOf(game.lane(seat)))
            reactions_[seat] = {*mood, now};
    if (std::exchange(wasPlaying_, game.status() == Game::Status::Playing)) scoredAt_ = now;
}

Mood MatchView::moodOf(Canvas& canvas, const Game& game, int seat) const {
    if (game.lane(seat).outcome() == Outcome::Lost) return Mood::Out;
    if (game.status() != Game::Status::Playing)
        return game.roundWinner() == seat ? Mood::Happy : Mood::Hurt;
    const Reaction& latest = reactions_[seat];
    if (latest.mood != Mood::Calm && canvas.progress(latest.since, reactionTime) < 1)
        return latest.mood;
    return dangerOf(game.engine(seat)) > 0 ? Mood::Worried : Mood::Calm;
}

void MatchView::draw(Canvas& canvas, const Game& game, const Lineup& lineup,
                     std::span<const SeatPlace> places, const Rect& scoreboard) const {
    for (int seat = 0; seat < game.players(); ++seat) {
        const Face* face = lineup.faces[seat];
        drawNamePlate(canvas, places[seat].namePlate, game, seat,
                      {lineup.names[seat], face,
                       face == nullptr ? Mood::Calm : moodOf(canvas, game, seat),
                       reactions_[seat].since, seat == lineup.ownSeat});
    }
    drawScoreboard(canvas, scoreboard, game, lineup.ownSeat, scoredAt_);
    bolts_.draw(canvas, places, lineup.ownSeat, Depth::Over);
}

} // namespace kickwell::app
