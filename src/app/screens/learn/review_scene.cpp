#include "app/screens/learn/review_scene.hpp"

#include "app/render/marks.hpp"
#include "app/render/words.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/screens/replays/replay_finesse.hpp"
#include "app/screens/replays/replay_panels.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/player_view.hpp"
#include "app/ui/widgets.hpp"
#include "bot/review.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

struct ReviewedGame {
    std::shared_ptr<Playback> playback;
    bot::Review review;
};

class ReviewScene final : public Scene {
public:
    ReviewScene(Context& context, Replay replay) : context_(context), menu_(context) {
        search_.start([replay = std::move(replay)](CancelToken cancel) {
            auto playback = std::make_shared<Playback>(replay, cancel);
            return ReviewedGame{playback, bot::reviewOf(*playback, cancel)};
        });
    }

    void onCommand(const CommandEvent& event) override {
        if (!menu_.empty() && menu_.handle(event)) return;
        if (event.pressed && event.command == Command::Back) context_.scenes.pop();
    }

    void update() override {
        if (std::optional<ReviewedGame> found = search_.take()) adopt(std::move(*found));
        if (finesse_) finesse_->update();
    }

    void draw(Canvas& canvas) override {
        if (!game_ || finesse_->isSearching()) canvas.requestFrame();
        Rect page = pageOf(canvas, 1000);
        cutHeading(canvas, page, "Review", summary());
        std::vector<Hint> hints;
        if (!menu_.empty()) {
            drawMistake(canvas, page);
            hints = menu_.hints("Try it again");
        } else {
            canvas.paragraph(verdict(), page.centered({520, 80}),
                             {20, canvas.colors().text, false, Align::Center});
        }
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return game_ ? "Review" : "Reviewing"; }

private:
    void adopt(ReviewedGame game) {
        game_ = std::move(game);
        finesse_.emplace(*game_->playback);
        finesse_->show(true);
        std::vector<MenuItem> items;
        for (const bot::Mistake& mistake : game_->review.mistakes)
            items.push_back(
                {.label = std::string{bot::titleOf(mistake.kind)},
                 .activate =
                     [this] { context_.scenes.push(makePracticeSceneAt(context_, moment())); },
                 .value =
                     [&mistake] {
                         return fmt::format("Piece {number}", fmt::arg("number", mistake.number));
                     }});
        menu_.setItems(std::move(items));
    }

    [[nodiscard]] const bot::Mistake& chosen() const {
        return game_->review.mistakes[menu_.selected()];
    }

    /// The game as the chosen piece appeared.
    const Engine& moment() {
        Playback& playback = *game_->playback;
        if (playback.now() != chosen().tick) playback.seek(chosen().tick);
        return playback.game().engine();
    }

    [[nodiscard]] std::string summary() const {
        if (!game_) return "";
        return formatPlural(game_->review.pieces, "One piece", "{count} pieces");
    }

    [[nodiscard]] std::string verdict() const {
        if (!game_) return "The bot is going through your game…";
        if (game_->playback->diverged())
            return "This version plays the replay’s keys differently, so it cannot be reviewed.";
        return "No placement cost enough to mark. Well played.";
    }

    void drawMistake(Canvas& canvas, Rect page) {
        const ThemeColors& colors = canvas.colors();
        const Engine& engine = moment();
        drawMarks(canvas, page.cutBottom(40).inset(10, 0));
        Rect column = page.cutLeft(std::min(380.F, page.width * 0.44F));
        menu_.draw(canvas, column.cutTop(std::min(menu_.fullHeight(), column.height - 150)));
        column.cutTop(14);
        column.cutTop(canvas.paragraph(bot::explanationOf(chosen(), engine.rules()), column,
                                       {17, colors.text}) +
                      8);
        canvas.paragraph("The better place is outlined, and yours is crossed out.", column,
                         {14, colors.muted});

        view_.setSight(StackSight::Whole);
        const BoardLayout layout = view_.draw(canvas, page, engine);
        canvas.nextLayer();
        drawContour(canvas, layout, cellsOf(engine.rules(), chosen().better.placement.piece),
                    colors.accent, 0.4F);
        for (const Point cell : cellsOf(engine.rules(), chosen().played.placement.piece))
            drawCross(canvas, layout.rectOf(cell), colors.danger);
    }

    void drawMarks(Canvas& canvas, const Rect& timeline) {
        const Playback& playback = *game_->playback;
        finesse_->drawMarks(canvas, timeline);
        drawTimeline(canvas, timeline, playback);
        const std::vector<bot::Mistake>& mistakes = game_->review.mistakes;
        for (std::size_t index = 0; index < mistakes.size(); ++index) {
            const float share = static_cast<float>(mistakes[index].tick) /
                                static_cast<float>(std::max<Ticks>(1, playback.length()));
            const Vec place{timeline.x + timeline.width * share, timeline.center().y};
            canvas.disc(place, index == menu_.selected() ? 9 : 6, canvas.colors().danger);
            canvas.addHotspot(
                {{place.x - 9, place.y - 12, 18, 24}, [this, index] { menu_.select(index); }, {}});
        }
    }

    Context& context_;
    Menu menu_;
    PlayerView view_;
    std::optional<ReviewedGame> game_;
    std::optional<ReplayFinesse> finesse_;
    BackgroundJob<ReviewedGame> search_;
};

} // namespace

std::unique_ptr<Scene> makeReviewScene(Context& context, Replay replay) {
    return std::make_unique<ReviewScene>(context, std::move(replay));
}

} // namespace kickwell::app
