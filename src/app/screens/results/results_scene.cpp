#include "app/screens/results/results_scene.hpp"

#include "app/render/words.hpp"
#include "app/screens/learn/review_scene.hpp"
#include "app/screens/replays/replay_scene.hpp"
#include "app/screens/results/match_results.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/screens/results/results_panels.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/medal.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

#include "app/screens/results/confetti.hpp"
#include "app/screens/results/results_charts.hpp"
#include "app/screens/results/verdict.hpp"
#include "app/ui/well_view.hpp"
#include "match/medals.hpp"
#include "store/daily.hpp"
#include <array>
#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds countTickInterval{60};

class ResultsScene final : public Scene {
public:
    ResultsScene(Context& context, Recorder recorder, GameReport report, SceneMaker again)
        : context_(context), recorder_(std::move(recorder)), report_(std::move(report)),
          again_(std::move(again)), menu_(context), table_(tableChoice(recorder_).heading),
          result_(resultOf(recorder_)), clears_(clearCountsOf(recorder_)),
          medal_(hasMedals() ? medalOf(game().lane()) : 0),
          unveiling_(context.now, context.canvas.look(), medal_ > 0) {
        listChoices();
    }

    void onCommand(const CommandEvent& event) override {
        if (event.command == Command::MenuLeft || event.command == Command::MenuRight) {
            if (event.pressed && !event.repeat) showCharts(!showsCharts_);
            return;
        }
        if ((!showsCharts_ && menu_.handle(event)) || !event.pressed) return;
        if (event.command == Command::Confirm) showCharts(false);
        if (event.command == Command::Restart) context_.scenes.replaceTop(again_());
        if (event.command == Command::Back) context_.scenes.popToHome();
    }

    void update() override {
        if (isReady(report_.saved)) saved_ = std::exchange(report_.saved, {}).get();
        playSounds();
    }

    void draw(Canvas& canvas) override {
        if (report_.saved.valid()) canvas.requestFrame();
        Rect page = pageOf(canvas).centered({1040, 600});
        Rect top = page.cutTop(60);
        drawTabs(canvas, top.cutRight(232).cutTop(44).inset(0, 4));
        cutHeadingWithBack(context_, top, heading(), subheading());
        if (showsCharts_)
            drawCharts(canvas, page);
        else if (isSolo())
            drawSummary(canvas, page);
        else
            drawMatchSummary(canvas, page);
        canvas.nextLayer();

        std::vector<Hint> hints = showsCharts_ ? std::vector<Hint>{} : menu_.hints();
        hints.push_back(hintFor(context_, {Command::MenuLeft, Command::MenuRight},
                                showsCharts_ ? "Summary" : "Charts"));
        hints.push_back(hintFor(context_, {Command::Restart}, "Play again"));
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return "Results"; }
    [[nodiscard]] const Game* shownGame() const override { return &game(); }

private:
    [[nodiscard]] const Game& game() const { return recorder_.game(); }
    [[nodiscard]] bool isSolo() const { return game().seats().size() == 1; }

    [[nodiscard]] bool isBest() const { return saved_ && saved_->place == 1; }
    [[nodiscard]] bool hasBeatenBest() const { return isBest() && saved_->previousBest; }
    /// Only a game that can set a record keeps its medal, so no other is shown one.
    [[nodiscard]] bool hasMedals() const {
        return isSolo() && !report_.isSeeded && !recorder_.entrant().isBot &&
               !game().setup().mode.medals.empty() && recorder_.isReproducible() &&
               !recorder_.isResumed();
    }

    void listChoices() {
        std::vector<MenuItem> items{
            {"Play again", [this] { context_.scenes.replaceTop(again_()); }}};
        if (recorder_.isReproducible()) {
            items.push_back(
                {"Watch replay",
                 [this] { context_.scenes.push(makeReplayScene(context_, recorder_.replay())); }});
            items.push_back(
                {"Review",
                 [this] { context_.scenes.push(makeReviewScene(context_, recorder_.replay())); }});
        }
        items.push_back({context_.scenes.homeLabel(), [this] { context_.scenes.popToHome(); }});
        menu_.setItems(std::move(items));
    }

    [[nodiscard]] std::string heading() const {
        if (game().status() == Game::Status::Lost) return "Game over";
        if (isSolo()) return outcomeTitle(game());
        const std::optional<int> winner = game().winner();
        if (!winner) return "Nobody wins";
        const bool isOwnWin =
            *winner == 0 && !recorder_.entrant(0).isBot && recorder_.entrant(1).isBot;
        if (game().referee().winsOf(*winner) < game().roundsToWin())
            return isOwnWin ? "Won by forfeit"
                            : fmt::format("{name} wins by forfeit",
                                          fmt::arg("name", report_.names[*winner]));
        return isOwnWin ? "You win"
                        : fmt::format("{name} wins", fmt::arg("name", report_.names[*winner]));
    }

    [[nodiscard]] std::string subheading() const {
        return fmt::format(
            fmt::runtime(recorder_.entrant().isBot ? "{mode} · {rules} · played by the bot"
                                                   : "{mode} · {rules}"),
            fmt::arg("mode", recorder_.mode().mode->name), fmt::arg("rules", game().rules().name));
    }

    /// What the game is ranked by; or for a race that was lost, how far it came.
    [[nodiscard]] std::vector<Stat> mainStats(float counted) const {
        if (result_.won || !ranksOnlyWins(table_))
            return rankedFigures(table_, countedUp(result_, counted));
        std::vector<Stat> goals;
        for (GoalStat& goal : goalStats(game().lane())) goals.push_back(std::move(goal.small));
        if (goals.empty()) goals.push_back({"Lines", groupedDigits(result_.lines)});
        return goals;
    }

    [[nodiscard]] std::string standing() const {
        if (!saved_ || !saved_->place) return "";
        if (saved_->place == 1)
            return saved_->previousBest ? "New personal best" : "Your first record";
        return fmt::format("Number {place} among your bests", fmt::arg("place", *saved_->place));
    }

    /// Why a ranked game's result is not an ordinary record, if it is not.
    [[nodiscard]] std::string_view reservation() const {
        if (game().setup().mode.rank == Mode::Rank::Unranked || !isSolo()) return "";
        if (recorder_.entrant().isBot) return "The bot's games set no record.";
        if (!recorder_.isReproducible()) return "The rules changed, so there is no record.";
        if (recorder_.isResumed()) return "A game that began midway sets no record.";
        if (isDaily_) return "Daily games have bests of their own.";
        if (report_.isSeeded) return "A game from a chosen seed sets no record.";
        return saved_ && saved_->place && saved_->result.paused ? "It is marked as paused." : "";
    }

    [[nodiscard]] std::string remarks() const {
        if (report_.forfeit) return *report_.forfeit;
        std::vector<std::string> lines;
        const std::string ending = isSolo() ? endingMessage(game()) : "";
        if (!ending.empty()) lines.push_back(ending);
        if (saved_ && saved_->matchScore)
            lines.push_back(matchRecordText(game(), *saved_->matchScore));
        if (saved_ && saved_->previousBest)
            lines.push_back(fmt::format(
                fmt::runtime(saved_->place == 1 ? "Previous best {best}" : "Your best {best}"),
                fmt::arg("best",
                         rankedFigures(saved_->table, *saved_->previousBest).front().value)));
        if (!reservation().empty()) lines.emplace_back(reservation());
        if (const auto reason = game().engine().over();
            reason && game().status() == Game::Status::Lost)
            lines.emplace_back(gameOverExplanation(*reason));
        return fmt::to_string(fmt::join(lines, "\n"));
    }

    [[nodiscard]] std::string nextMedalText() const {
        constexpr std::array patterns{"For bronze, {tasks}", "For silver, {tasks}",
                                      "For gold, {tasks}"};
        const Mode& mode = game().setup().mode;
        if (!hasMedals() || medal_ >= std::ssize(mode.medals)) return "";
        return fmt::format(fmt::runtime(patterns.at(medal_)),
                           fmt::arg("tasks", medalTasks(mode.medals[medal_], mode)));
    }

    void showCharts(bool isWanted) {
        if (std::exchange(showsCharts_, isWanted) != isWanted)
            context_.audio.play(Effect::MenuMove);
    }

    void playSounds() {
        const Time now = context_.now;
        if (isSolo() && now < unveiling_.countedAt && now - tickedAt_ >= countTickInterval) {
            tickedAt_ = now;
            context_.audio.play(Effect::Count);
        }
        if (medal_ > 0 && now >= unveiling_.medalAt && !std::exchange(hasStamped_, true))
            context_.audio.play(Effect::Medal, medal_ - 1);
        if (hasBeatenBest() && now >= unveiling_.bestAt && !std::exchange(hasCheered_, true))
            context_.audio.play(Effect::Best);
    }

    void drawTabs(Canvas& canvas, Rect area) {
        const ThemeColors& colors = canvas.colors();
        drawPanel(canvas, area);
        area = area.inset(3);
        const float width = area.width / 2;
        for (const bool isCharts : {false, true}) {
            const Rect tab = area.cutLeft(width);
            const bool isOpen = isCharts == showsCharts_;
            if (isOpen)
                canvas.roundedFill(tab, canvas.theme().cornerRadius * 0.7F,
                                   mixed(colors.panel, colors.line, 0.7F));
            canvas.text(isCharts ? "Charts" : "Summary", tab.center(),
                        {16, isOpen ? colors.text : colors.muted, isOpen, Align::Center});
            canvas.addHotspot({tab, [this, isCharts] { showCharts(isCharts); }, {}});
        }
    }

    void drawSummary(Canvas& canvas, Rect page) {
        constexpr float gap = 16;
        const Canvas::Scope scope{canvas};
        canvas.setStage(stageOf(game().engine(), game().setup().mode.sectionLevels));
        // Confetti falls behind the text; in the text's own ink, behind the panels too.
        const bool isOneInk = canvas.theme().pieceColor.has_value();
        if (hasBeatenBest() && isOneInk) drawConfetti(canvas, game().rules(), unveiling_.bestAt);
        cutFinalBoard(canvas, page, game().engine());
        page.cutLeft(gutter);
        const Rect top = page.cutTop(std::round(page.height * 0.45F));
        page.cutTop(gap);
        const Rect choices = page.cutRight(std::min(220.F, page.width * 0.3F));
        page.cutRight(gap);
        drawPanel(canvas, choices);
        menu_.draw(canvas, choices.inset(8));

        const float counted = unveiling_.counted(canvas.now());
        const std::vector<Stat> told = mainStats(1);
        const bool showsFinesse = isOnHud(canvas, game().lane(), HudItem::FinesseFaults);
        drawSoloResults(
            canvas, page,
            soloResults(game(), told, showsFinesse ? report_.finesseFaults : std::nullopt), clears_,
            counted);
        drawVerdict(
            canvas, top,
            {.figures = mainStats(counted),
             .standing = standing(),
             .margin = hasBeatenBest() ? marginText(table_, result_, *saved_->previousBest) : "",
             .remarks = remarks(),
             .isBest = hasBeatenBest(),
             .hasMedals = hasMedals(),
             .medal = medal_,
             .nextMedal = nextMedalText()},
            told.front().value, unveiling_);
        if (hasBeatenBest() && !isOneInk) drawConfetti(canvas, game().rules(), unveiling_.bestAt);
    }

    void drawMatchSummary(Canvas& canvas, Rect page) {
        constexpr float gap = 16;
        Rect top = page.cutTop(std::clamp(page.height * 0.38F, 170.F, 210.F));
        page.cutTop(gap);
        const Rect choices = top.cutRight(220);
        top.cutRight(gap);
        drawPanel(canvas, choices);
        menu_.draw(canvas, choices.inset(8));
        drawMatchVerdict(canvas, top, recorder_, report_.names, remarks());
        drawMatchTables(canvas, page, recorder_, report_.names);
    }

    void drawCharts(Canvas& canvas, Rect page) const {
        constexpr float gap = 16;
        Rect below = page.cutBottom(std::round(page.height * 0.42F));
        page.cutBottom(gap);
        // A game that was left and continued must not be compared with itself.
        const bool hasBest = saved_ && saved_->previousBest;
        drawRunChart(canvas, page, recorder_, report_.names,
                     hasBest ? report_.bestSplits : std::span<const Moment>{});
        if (saved_ && saved_->counted) {
            drawProgressChart(canvas, below.cutRight((below.width - gap) / 2), saved_->table);
            below.cutRight(gap);
        }
        drawSpeedChart(canvas, below, recorder_);
    }

    Context& context_;
    Recorder recorder_;
    GameReport report_;
    SceneMaker again_;
    Menu menu_;
    RecordTable table_; ///< Only its heading.
    GameResult result_;
    std::vector<ClearCount> clears_;
    int medal_;
    Unveiling unveiling_;
    std::optional<SavedGame> saved_;
    bool isDaily_ = isDailyGame(recorder_);
    bool showsCharts_ = false;
    Time tickedAt_;
    bool hasStamped_ = false;
    bool hasCheered_ = false;
};

} // namespace

std::unique_ptr<Scene> makeResultsScene(Context& context, Recorder recorder, GameReport report,
                                        SceneMaker again) {
    return std::make_unique<ResultsScene>(context, std::move(recorder), std::move(report),
                                          std::move(again));
}

} // namespace kickwell::app
