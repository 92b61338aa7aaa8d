#include "app/screens/results/results_scene.hpp"

#include "app/render/words.hpp"
#include "app/screens/replays/replay_scene.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/screens/results/results_panels.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hud.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace kickwell::app {
namespace {

class ResultsScene final : public Scene {
public:
    ResultsScene(Context& context, Recorder recorder, GameReport report, SceneMaker again)
        : context_(context), recorder_(std::move(recorder)), report_(std::move(report)),
          again_(std::move(again)), menu_(context) {
        listChoices();
    }

    void onCommand(const CommandEvent& event) override {
        if (menu_.handle(event) || !event.pressed) return;
        if (event.command == Command::Restart) context_.scenes.replaceTop(again_());
        if (event.command == Command::Back) context_.scenes.popToHome();
    }

    void update() override {
        if (isReady(report_.saved)) saved_ = report_.saved.get();
    }

    void draw(Canvas& canvas) override {
        if (report_.saved.valid()) canvas.requestFrame();
        Rect page = pageOf(canvas).centered({1040, 580});
        cutHeading(canvas, page, heading(), subheading());
        Rect side = page.cutLeft(std::min(300.F, page.width * 0.31F));
        page.cutLeft(gutter);
        drawVerdict(canvas, side.cutTop(230));
        side.cutTop(gutter);
        menu_.draw(canvas, side);

        drawGameStats(canvas, page.cutTop(230), recorder_, report_.names, report_.finesseFaults);
        page.cutTop(gutter);
        if (saved_ && saved_->counted) {
            drawProgressChart(canvas, page.cutRight((page.width - gutter) / 2), saved_->table);
            page.cutRight(gutter);
        }
        // A game that was left and continued must not be compared with itself.
        const bool hasBest = saved_ && saved_->previousBest;
        drawRunChart(canvas, page, recorder_,
                     hasBest ? report_.bestSplits : std::span<const Moment>{});

        std::vector<Hint> hints = menu_.hints();
        hints.push_back(hintFor(context_, {Command::Restart}, "Play again"));
        hints.push_back(hintFor(context_, {Command::Back}, homeLabel()));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return "Results"; }
    [[nodiscard]] const Game* shownGame() const override { return &game(); }

private:
    [[nodiscard]] const Game& game() const { return recorder_.game(); }
    [[nodiscard]] bool isSolo() const { return game().seats().size() == 1; }

    [[nodiscard]] std::string homeLabel() const {
        return context_.scenes.homeDepth() > 1 ? "Back to the options" : "Title";
    }

    void listChoices() {
        std::vector<MenuItem> items{
            {"Play again", [this] { context_.scenes.replaceTop(again_()); }}};
        if (recorder_.isReproducible())
            items.push_back(
                {"Watch replay",
                 [this] { context_.scenes.push(makeReplayScene(context_, recorder_.replay())); }});
        items.push_back({homeLabel(), [this] { context_.scenes.popToHome(); }});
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
    [[nodiscard]] std::vector<Stat> mainStats() const {
        if (!isSolo()) return {{"Rounds", roundsText(recorder_.summary())}};
        const RecordTable table = tableChoice(recorder_).heading;
        const GameResult result = resultOf(recorder_);
        if (result.won || !ranksOnlyWins(table)) return rankedFigures(table, result);
        std::vector<Stat> goals = goalStats(game().lane());
        if (goals.empty()) goals.push_back({"Lines", groupedDigits(result.lines)});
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
        if (report_.isSeeded) return "A game from a chosen seed sets no record.";
        return saved_ && saved_->place && saved_->result.paused ? "It is marked as paused." : "";
    }

    [[nodiscard]] std::string remarks() const {
        if (report_.forfeit) return *report_.forfeit;
        std::vector<std::string> lines;
        const std::string ending = isSolo() ? endingMessage(game()) : "";
        if (!ending.empty()) lines.push_back(ending);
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

    void drawVerdict(Canvas& canvas, const Rect& area) const {
        const ThemeColors& colors = canvas.colors();
        const bool isBest = saved_ && saved_->place == 1;
        drawPanel(canvas, area, isBest ? std::optional{colors.accent} : std::nullopt);
        Rect inside = area.inset(22, 16);
        const std::vector<Stat> stats = mainStats();
        const Stat& stat = stats.front();
        drawCaption(canvas, stat.label, inside.cutTop(20).leftMiddle());
        TextStyle style{.size = 48, .color = isBest ? colors.accent : colors.text, .bold = true};
        while (style.size > 16 && canvas.textWidth(stat.value, style) > inside.width)
            style.size -= 4;
        canvas.text(stat.value, inside.cutTop(62).leftMiddle(), style);
        if (stats.size() > 1)
            inside.cutTop(canvas.paragraph(figuresText(std::span{stats}.subspan(1)), inside,
                                           {15, colors.text}));
        if (const std::string place = standing(); !place.empty())
            canvas.text(place, inside.cutTop(30).leftMiddle(),
                        {16, colors.good, true, Align::Left, inside.width});
        canvas.paragraph(remarks(), inside, {14, colors.muted});
    }

    Context& context_;
    Recorder recorder_;
    GameReport report_;
    SceneMaker again_;
    Menu menu_;
    std::optional<SavedGame> saved_;
};

} // namespace

std::unique_ptr<Scene> makeResultsScene(Context& context, Recorder recorder, GameReport report,
                                        SceneMaker again) {
    return std::make_unique<ResultsScene>(context, std::move(recorder), std::move(report),
                                          std::move(again));
}

} // namespace kickwell::app
