#include "app/screens/online/standings_scene.hpp"

#include "app/render/words.hpp"
#include "app/screens/learn/review_scene.hpp"
#include "app/screens/online/room_dialogs.hpp"
#include "app/screens/online/room_panels.hpp"
#include "app/screens/replays/replay_scene.hpp"
#include "app/ui/table.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <numeric>

namespace kickwell::app {
namespace {

/// A player may still be pressing the keys of the match.
constexpr std::chrono::milliseconds standingsDeafTime{400};

/// What a match was decided by.
enum class Measure : std::uint8_t { Attack, Time, Score };

Measure measureOf(const Mode& mode) {
    if (mode.goal.isRace() || !mode.stages.empty()) return Measure::Time;
    return mode.goal.time ? Measure::Score : Measure::Attack;
}

std::string measureText(const Game& game, int seat) {
    switch (measureOf(game.setup().mode)) {
    case Measure::Time: return clockText(timeOf(game.rules(), game.lane(seat).timePlayed()));
    case Measure::Score: return groupedDigits(game.engine(seat).score());
    case Measure::Attack: break;
    }
    return groupedDigits(game.lane(seat).statistics().attack);
}

/// A match that the others gave up may have a winner without a round.
std::string winsText(const Game& game, int seat) {
    const int wins = game.referee().winsOf(seat);
    return wins == 0 && game.winner() == seat ? "By forfeit" : fmt::to_string(wins);
}

std::vector<TableColumn> standingColumns(Measure measure) {
    constexpr std::array captions{"Attack", "Time", "Score"};
    return {{"Place", 0.7F, Align::Left, true},
            {"Player", 2.1F, Align::Left, true},
            {"Wins", 1.2F, Align::Right, true},
            {captions.at(static_cast<std::size_t>(measure)), 1, Align::Right},
            {measure == Measure::Attack ? "APM" : "Lines", 0.8F, Align::Right},
            {"Pieces", 0.9F, Align::Right},
            {"Pieces/s", 1, Align::Right}};
}

TableRow standingOfSeat(const net::OnlineMatch& match, int seat, int place) {
    const Game& game = match.game();
    const bool isRace = measureOf(game.setup().mode) != Measure::Attack;
    const Statistics& counts = game.lane(seat).statistics();
    // Rates are of the time for which the player was in.
    std::chrono::microseconds time = game.playTime();
    for (const RoundResult& round : game.roundResults()) time -= round.time - round.timesIn[seat];
    const double seconds = Seconds{time}.count();
    return {{game.isFinished() ? fmt::to_string(place) : "–", match.seats()[seat].name,
             winsText(game, seat), measureText(game, seat),
             isRace ? groupedDigits(game.engine(seat).lines())
                    : rateText(counts.attack, seconds / 60, 1),
             groupedDigits(counts.pieces), rateText(counts.pieces, seconds)},
            game.winner() == seat};
}

std::string verdictOfMatch(const net::OnlineMatch& match) {
    if (!match.game().isFinished()) return "The match was stopped";
    const std::optional<int> winner = match.game().winner();
    if (!winner) return "A draw";
    if (winner == match.ownSeat()) return "You win";
    return fmt::format("{name} wins", fmt::arg("name", match.seats()[*winner].name));
}

class StandingsScene final : public Scene {
public:
    StandingsScene(Context& context, std::shared_ptr<RoomVisit> visit)
        : context_(context), visit_(std::move(visit)), menu_(context),
          table_(context, {.rowAt = [this](std::size_t index) { return rows_[index]; },
                           .onActivate = [] {}}),
          verdict_(verdictOfMatch(match())) {
        listStandings(match().result().value_or(net::MatchResult{}));
        listChoices();
    }

    void onCommand(const CommandEvent& event) override {
        if (context_.now - openedAt_ < standingsDeafTime) return;
        if (!menu_.handle(event) && event.pressed && event.command == Command::Back)
            context_.scenes.pop();
    }

    void update() override {
        if (isInRoom_ != (visit_->self() != nullptr)) listChoices();
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas, 1000).centered({1000, 560});
        cutHeading(canvas, page, verdict_);
        Rect side = page.cutRight(240);
        page.cutRight(16);
        menu_.drawOnPanel(canvas, side);
        side.cutTop(12);
        canvas.paragraph(menu_.selectedItem().help, side.inset(8, 0), {15, canvas.colors().text});
        table_.draw(canvas, page.cutTop(48 + 34 * static_cast<float>(rows_.size())), false);
        page.cutTop(12);
        if (!remarks_.empty())
            page.cutTop(12 + canvas.paragraph(fmt::to_string(fmt::join(remarks_, " ")), page,
                                              {15, canvas.colors().text}));
        if (page.height >= 40)
            drawRoomLog(canvas, page.cutTop(std::min(98.F, page.height)), newsOfRoom());
        drawReconnecting(canvas, *visit_);
        if (&context_.scenes.top() != this) return;
        std::vector<Hint> hints = menu_.hints();
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return "Results"; }

private:
    [[nodiscard]] const net::OnlineMatch& match() const { return *visit_->client().match(); }

    /// The room's log, less what the remarks say already.
    [[nodiscard]] std::deque<RoomVisit::Line> newsOfRoom() const {
        std::deque<RoomVisit::Line> log = visit_->log();
        std::erase_if(log, [this](const RoomVisit::Line& line) {
            return std::ranges::count(remarks_, line.text) > 0;
        });
        return log;
    }

    void listStandings(const net::MatchResult& result) {
        std::vector<int> seats(result.places.size());
        std::iota(seats.begin(), seats.end(), 0);
        std::ranges::stable_sort(seats, {}, [&](int seat) { return result.places[seat]; });
        remarks_ = {net::sentenceOf(result.ending)};
        table_.setColumns(standingColumns(measureOf(match().game().setup().mode)));
        table_.setCount(seats.size());
        for (const int seat : seats) {
            if (seat == match().ownSeat()) table_.select(rows_.size());
            rows_.push_back(standingOfSeat(match(), seat, result.places[seat]));
            remarks_.push_back(
                net::sentenceOf(match().forfeitOf(seat), match().seats()[seat].name));
        }
        std::erase(remarks_, "");
    }

    void askForRematch() {
        net::Client& client = visit_->client();
        if (client.isHost())
            visit_->setStartsWhenReady(true);
        else
            client.setReady(true);
        context_.scenes.pop();
    }

    void listChoices() {
        const net::Member* self = visit_->self();
        isInRoom_ = self != nullptr;
        std::vector<MenuItem> items;
        if (isInRoom_ && (!self->watches || visit_->client().isHost()))
            items.push_back({.label = "Rematch",
                             .activate = [this] { askForRematch(); },
                             .help = "It starts once every player has asked for it."});
        items.push_back(
            {isInRoom_ ? "Back to the room" : "Back", [this] { context_.scenes.pop(); }});
        items.push_back({.label = "Watch the replay",
                         .activate =
                             [this] {
                                 context_.scenes.push(
                                     makeReplayScene(context_, match().recorder().replay()));
                             },
                         .help = "Everyone in the room also has it under Replays."});
        items.push_back({"Review", [this] {
                             context_.scenes.push(makeReviewScene(context_,
                                                                  match().recorder().replay(),
                                                                  match().ownSeat().value_or(0)));
                         }});
        if (isInRoom_) items.push_back(sayItem(context_, *visit_));
        menu_.setItems(std::move(items));
        menu_.select(0);
    }

    Context& context_;
    std::shared_ptr<RoomVisit> visit_;
    Menu menu_;
    Table table_;
    std::string verdict_;
    std::vector<TableRow> rows_;
    std::vector<std::string> remarks_;
    Time openedAt_ = context_.now;
    bool isInRoom_ = false;
};

} // namespace

std::unique_ptr<Scene> makeStandingsScene(Context& context, std::shared_ptr<RoomVisit> visit) {
    return std::make_unique<StandingsScene>(context, std::move(visit));
}

} // namespace kickwell::app
