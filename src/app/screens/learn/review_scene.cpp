#include "app/screens/learn/review_scene.hpp"

#include "app/render/marks.hpp"
#include "app/screens/practice/practice_notes.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/screens/replays/replay_panels.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/shell/background_job.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/player_view.hpp"
#include "app/ui/widgets.hpp"
#include "base/plural.hpp"
#include "bot/review.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr std::size_t mostFaultsListed = 2;

struct ReviewedGame {
    std::shared_ptr<Playback> playback;
    bot::Review review;
};

/// A mistake or a finesse fault, as the list shows it.
struct ReviewMark {
    int number = 0;
    Ticks tick = 0;
    std::string title;
    std::string why;
    Piece played;
    std::optional<Piece> better; ///< Nothing if only the keys were at fault.
};

std::vector<ReviewMark> marksOf(const bot::Review& review, const Ruleset& rules) {
    std::vector<ReviewMark> marks;
    marks.reserve(review.mistakes.size() + review.faults.size());
    for (const bot::Mistake& mistake : review.mistakes)
        marks.push_back({mistake.number, mistake.tick, std::string{bot::titleOf(mistake.kind)},
                         bot::explanationOf(mistake, rules), mistake.played.placement.piece,
                         mistake.better.placement.piece});
    std::vector<bot::FinesseFault> faults = review.faults;
    std::ranges::stable_sort(faults, std::greater{}, &bot::FinesseFault::wastedPresses);
    faults.resize(std::min(faults.size(), mostFaultsListed));
    for (const bot::FinesseFault& fault : faults) {
        const Note note = faultNote(fault.verdict);
        marks.push_back({fault.number, fault.tick, "Too many presses",
                         fmt::format("{fault}. {advice}", fmt::arg("fault", note.title),
                                     fmt::arg("advice", note.text)),
                         fault.verdict.piece});
    }
    std::ranges::stable_sort(marks, {}, &ReviewMark::number);
    return marks;
}

class ReviewScene final : public Scene {
public:
    ReviewScene(Context& context, Replay replay, int seat)
        : context_(context), replay_(std::make_shared<const Replay>(std::move(replay))),
          menu_(context) {
        review(seat);
    }

    void onCommand(const CommandEvent& event) override {
        const bool isLeft = event.command == Command::MenuLeft;
        if (players() > 1 && event.pressed && (isLeft || event.command == Command::MenuRight)) {
            context_.audio.play(Effect::MenuMove);
            review((seat_ + (isLeft ? players() - 1 : 1)) % players());
            return;
        }
        if (!marks_.empty() && menu_.handle(event)) return;
        if (event.pressed && event.command == Command::Back) context_.scenes.pop();
    }

    void update() override {
        if (std::optional<ReviewedGame> found = search_.take()) adopt(std::move(*found));
    }

    void draw(Canvas& canvas) override {
        if (!game_.playback) canvas.requestFrame();
        Rect page = pageOf(canvas, 1000);
        cutHeadingWithBack(context_, page, heading(), summary());
        std::vector<Hint> hints;
        if (!marks_.empty()) {
            drawChosen(canvas, page);
            hints = menu_.hints("Try it again");
        } else {
            canvas.paragraph(verdict(), page.centered({520, 80}),
                             {20, canvas.colors().text, false, Align::Center});
        }
        if (players() > 1) hints.push_back(hintFor(context_, {Command::MenuRight}, "Next player"));
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override {
        return game_.playback ? "Review" : "Reviewing";
    }

private:
    [[nodiscard]] int players() const { return static_cast<int>(replay_->seats.size()); }
    [[nodiscard]] const ReviewMark& chosen() const { return marks_[menu_.selected()]; }

    void review(int seat) {
        seat_ = seat;
        game_ = {};
        marks_.clear();
        context_.canvas.clearHotspots();
        search_.start([replay = replay_, seat](CancelToken cancel) {
            auto playback = std::make_shared<Playback>(*replay, cancel);
            return ReviewedGame{playback, bot::reviewOf(*playback, seat, cancel)};
        });
    }

    void adopt(ReviewedGame game) {
        game_ = std::move(game);
        marks_ = marksOf(game_.review, game_.playback->game().rules());
        if (marks_.empty()) return;
        std::vector<MenuItem> items;
        items.reserve(marks_.size());
        for (const ReviewMark& mark : marks_)
            items.push_back({.label = mark.title,
                             .activate = [this] { tryAgain(); },
                             .value =
                                 [number = mark.number] {
                                     return fmt::format("Piece {number}",
                                                        fmt::arg("number", number));
                                 }});
        menu_.setItems(std::move(items));
        menu_.select(0);
    }

    void tryAgain() { context_.scenes.push(makePracticeSceneAt(context_, moment().engine())); }

    /// The game as the chosen piece appeared.
    const Lane& moment() {
        Playback& playback = *game_.playback;
        if (playback.now() != chosen().tick) playback.seek(chosen().tick);
        return playback.game().lane(seat_);
    }

    [[nodiscard]] std::string heading() const {
        if (players() == 1) return "Review";
        return fmt::format("Review: {player}",
                           fmt::arg("player", playerText(replay_->summary, seat_)));
    }

    [[nodiscard]] std::string summary() const {
        if (!game_.playback) return "";
        std::string pieces = formatPlural(game_.review.pieces, "One piece", "{count} pieces");
        if (game_.review.faults.empty()) return pieces;
        return formatPlural(std::ssize(game_.review.faults), "{pieces} · one finesse fault",
                            "{pieces} · {count} finesse faults", fmt::arg("pieces", pieces));
    }

    [[nodiscard]] std::string verdict() const {
        if (!game_.playback) return "The bot is going through the game…";
        if (game_.playback->diverged())
            return "This version plays the replay’s keys differently, so it cannot be reviewed.";
        return "No placement cost enough to mark. Well played.";
    }

    void drawChosen(Canvas& canvas, Rect page) {
        const ThemeColors& colors = canvas.colors();
        const Lane& lane = moment();
        const Ruleset& rules = lane.engine().rules();
        const ReviewMark& mark = chosen();
        drawMarkedTimeline(canvas, page.cutBottom(40).inset(10, 0));
        Rect column = page.cutLeft(std::min(380.F, page.width * 0.44F));
        drawPanel(canvas, column);
        column = column.inset(12);
        menu_.draw(canvas, column.cutTop(std::min(menu_.fullHeight(), column.height - 150)));
        column.cutTop(14);
        column = column.inset(6, 0);
        column.cutTop(canvas.paragraph(mark.why, column, {17, colors.text}) + 8);
        if (mark.better)
            canvas.paragraph("The bright piece is the one that was played. The better place is "
                             "outlined.",
                             column, {14, colors.muted});

        view_.setSight(StackSight::Whole);
        const BoardLayout layout = view_.draw(canvas, page, lane.engine(), {},
                                              {.mostPreviews = lane.previews().size(),
                                               .target = lane.target(),
                                               .marks = lane.marks(),
                                               .showsPiece = false});
        // The stack steps back, so that the two places stand out in any theme.
        canvas.nextLayer();
        canvas.fill(layout.well, faded(colors.well, 0.6F));
        drawPiece(canvas, layout, rules, mark.played);
        canvas.nextLayer();
        if (mark.better)
            drawContour(canvas, layout, cellsOf(rules, *mark.better), colors.text, 0.2F);
    }

    void drawMarkedTimeline(Canvas& canvas, const Rect& timeline) {
        const auto length = static_cast<float>(std::max<Ticks>(1, game_.playback->length()));
        const auto placeOf = [&](Ticks tick) {
            return Vec{timeline.x + timeline.width * static_cast<float>(tick) / length,
                       timeline.center().y};
        };
        float drawnAt = -timeline.width;
        for (const bot::FinesseFault& fault : game_.review.faults) {
            const Vec place = placeOf(fault.tick);
            if (place.x - drawnAt < 3) continue;
            drawnAt = place.x;
            canvas.fill({place.x - 1, place.y - 17, 2, 7}, canvas.colors().muted);
        }
        drawTimeline(canvas, timeline, *game_.playback);
        for (std::size_t index = 0; index < marks_.size(); ++index) {
            const Vec place = placeOf(marks_[index].tick);
            canvas.disc(place, index == menu_.selected() ? 9 : 6, canvas.colors().danger);
            canvas.addHotspot(
                {{place.x - 9, place.y - 12, 18, 24}, [this, index] { menu_.select(index); }, {}});
        }
    }

    Context& context_;
    std::shared_ptr<const Replay> replay_;
    int seat_ = 0;
    Menu menu_;
    PlayerView view_;
    ReviewedGame game_; ///< Without a playback while the bot is at work.
    std::vector<ReviewMark> marks_;
    BackgroundJob<ReviewedGame> search_;
};

} // namespace

std::unique_ptr<Scene> makeReviewScene(Context& context, Replay replay, int seat) {
    return std::make_unique<ReviewScene>(context, std::move(replay), seat);
}

} // namespace kickwell::app
