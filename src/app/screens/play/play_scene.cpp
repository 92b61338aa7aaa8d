#include "app/screens/play/play_scene.hpp"

#include "app/render/words.hpp"
#include "app/screens/play/game_audio.hpp"
#include "app/screens/play/pause_scene.hpp"
#include "app/screens/play/players.hpp"
#include "app/screens/results/results_scene.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widgets.hpp"
#include "search/finesse.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds outcomeLingers{1500};
constexpr std::chrono::milliseconds resumeDelay{900};
constexpr std::chrono::seconds keepPositionInterval{20};
constexpr float roomForEveryHint = 1000;

Recorder newGame(Context& context, const GameChoice& choice, const Players& players) {
    GameSetup setup = setupFor(context, choice);
    players.giveBotsTheirHandling(setup);
    return {std::move(setup), *context.gameRules, *context.mode};
}

class PlayScene final : public Scene {
public:
    /// With an `origin`, the game plays on from there under its own rules, and restarts there.
    PlayScene(Context& context, const GameChoice& choice, std::shared_ptr<const Recorder> origin,
              TickListener listener = {})
        : context_(context), choice_(choice), origin_(std::move(origin)),
          listener_(std::move(listener)),
          players_(context, choice, (origin_ ? origin_->mode() : *context.mode).mode->players),
          recorder_(origin_ ? *origin_ : newGame(context, choice, players_)),
          session_(recorder_, players_.join(recorder_)), table_(tableChoice(recorder_)),
          gameAudio_(context.audio), pausesAtOnce_(origin_ && !choice.isRestart),
          keptPositionAt_(context.now) {
        players_.introduce(recorder_);
    }

    ~PlayScene() override {
        keepPosition();
        // This lets go of every key, and one player's should stay held through a restart.
        if (players_.hasTwoPeople()) context_.input.setSeats({});
    }

    void onEnter() override {
        if (players_.hasTwoPeople()) context_.input.setSeats(players_.seats(context_));
        players_.catchUp(game().rules(), context_.now, context_.input);
        context_.audio.resumeMusic();
        if (game().ticks() > 0 && countdownNumber(game()) == 0 && !game().isFinished())
            resumesAt_ = context_.now + resumeDelay;
        else
            session_.resume(context_.now);
        if (std::exchange(pausesAtOnce_, false)) pause();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        if (std::holds_alternative<PadDisconnectEvent>(event))
            context_.notify("A pad was unplugged.");
        return false;
    }

    void onCommand(const CommandEvent& event) override {
        // One player's stray key must not wipe out the other's match.
        const bool mayRestart = !players_.hasTwoPeople();
        if (event.pressed && event.command == Command::Restart && mayRestart) {
            restart();
        } else if (event.pressed &&
                   (event.command == Command::Pause || event.command == Command::Restart)) {
            pause();
        } else {
            if (resumesAt_ && event.pressed && actionOf(event.command)) resume();
            players_.add(event);
        }
    }

    void onInterrupt() override {
        if (!players_.isBot(0)) pause();
    }

    void onFilesChanged() override {
        const bool differs = context_.gameRules->resolved != recorder_.rules().resolved ||
                             context_.mode->resolved != recorder_.mode().resolved;
        if (origin_ || !differs || game().isFinished()) return;
        const bool couldCount = recorder_.isReproducible();
        recorder_.change(*context_.gameRules, *context_.mode);
        if (recorder_.isReproducible()) return;
        if (couldCount) context_.notify("This game now sets no record.");
        records_ = {};
        coach_.restartPiece(game().engine());
        view_.reset();
        if (!session_.isPaused()) resume();
    }

    void update() override {
        if (const auto tables = table_ ? context_.store.tablesIfRead() : nullptr) {
            records_ = tableIn(*tables, *table_);
            table_.reset();
        }
        if (game().isFinished()) {
            if (context_.now - finishedAt_ >= outcomeLingers) showResults();
            return;
        }
        if (resumesAt_ && context_.now >= *resumesAt_) resume();
        session_.update(context_.now, [this](const TickInputs& inputs) { followTick(inputs); });
        if (context_.now - keptPositionAt_ >= keepPositionInterval) keepPosition();
        if (!game().isFinished()) tellForfeit();
    }

    void draw(Canvas& canvas) override {
        Rect area = canvas.bounds();
        Rect bar = area.cutBottom(hintBarHeight * (players_.hasTwoPeople() ? 1.5F : 1));
        view_.draw(canvas, area.inset(12, 10), game(), labels(canvas.colors()));
        canvas.nextLayer();
        if (!isOnTop()) return;
        if (!players_.hasTwoPeople()) {
            drawHints(canvas, hintsFor(0, canvas.bounds().width > roomForEveryHint));
            return;
        }
        canvas.fill(bar, canvas.colors().background);
        drawHintRows(canvas, bar.cutLeft(bar.width / 2).inset(16, 0), hintsFor(0, false));
        drawHintRows(canvas, bar.inset(16, 0), hintsFor(1, false));
    }

    [[nodiscard]] bool isRunning() const override { return true; }
    [[nodiscard]] int stage() const override { return stageOf(game().engine()); }
    [[nodiscard]] std::string title() const override {
        if (game().isFinished())
            return game().status() == Game::Status::Won ? "Complete" : "Game over";
        return countdownNumber(game()) > 0 || resumesAt_ ? "Get ready" : "Playing";
    }

private:
    [[nodiscard]] const Game& game() const { return recorder_.game(); }

    /// Only a person who plays alone is coached.
    [[nodiscard]] std::optional<int> finesseFaults() const {
        if (game().players() > 1 || players_.isBot(0)) return std::nullopt;
        return coach_.count().faults;
    }

    /// Those that are shown large, and heard.
    [[nodiscard]] int ownSeats() const { return players_.hasTwoPeople() ? mostPeople : 1; }

    [[nodiscard]] bool isOnTop() const { return &context_.scenes.top() == this; }

    [[nodiscard]] std::vector<Hint> hintsFor(int seat, bool namesRestart) {
        std::vector<Hint> hints;
        if (!players_.isBot(seat)) hints = pieceHints(context_, game().rules(), seat);
        if (namesRestart) hints.push_back(hintFor(context_, {Command::Restart}, "Restart"));
        hints.push_back(hintFor(context_, {Command::Pause}, "Pause"));
        return hints;
    }

    void resume() {
        resumesAt_.reset();
        players_.catchUp(game().rules(), context_.now, context_.input);
        session_.resume(context_.now);
    }

    void tellForfeit() {
        std::optional<std::string> reason = players_.takeForfeit();
        if (!reason) return;
        // A match of two is about to end, and its results will say why.
        if (game().players() != 2) context_.notify(*reason);
        report_.forfeit = std::move(reason);
    }

    void followTick(const TickInputs& inputs) {
        if (finesseFaults()) coach_.follow(game().engine(), inputs[0].own());
        view_.notice(game(), context_.now);
        gameAudio_.follow(game(), ownSeats());
        if (listener_) listener_(game());
        if (!game().isFinished()) return;
        finishedAt_ = context_.now;
        tellForfeit();
        players_.introduce(recorder_);
        save();
    }

    void save() {
        report_.saved = context_.worker.run(
            [&store = context_.store, recorder = recorder_, isBot = players_.isBot(0)] {
                return store.saveGame(recorder, {isBot ? Exclusion::Bot : Exclusion::None});
            });
    }

    void keepPosition() {
        keptPositionAt_ = context_.now;
        // Until a piece is placed, a restart by mistake has cost nothing.
        if (choice_.isRestart && recorder_.timeline().empty()) return;
        if (game().setup().mode.resume && !origin_ && !players_.isBot(0))
            context_.worker.run(
                [&store = context_.store, recorder = recorder_] { store.keepPosition(recorder); });
    }

    /// What starts this game anew; it outlives the scene.
    [[nodiscard]] SceneMaker again() const {
        GameChoice choice = choice_;
        choice.isRestart = true;
        return [&context = context_, choice, origin = origin_, listener = listener_] {
            return std::make_unique<PlayScene>(context, choice, origin, listener);
        };
    }

    void restart() {
        if (game().setup().mode.resume && !origin_)
            context_.notify("To get your old game back, quit before you place a piece.");
        context_.scenes.replaceTop(again()());
    }

    void pause() {
        if (game().isFinished()) return;
        session_.pause();
        resumesAt_.reset();
        context_.audio.pauseMusic();
        keepPosition();
        context_.scenes.push(makePauseScene(context_, recorder_, again()));
    }

    void showResults() {
        report_.names = players_.names();
        report_.finesseFaults = finesseFaults();
        report_.bestSplits = records_.splits;
        context_.scenes.replaceTop(
            makeResultsScene(context_, recorder_, std::move(report_), again()));
    }

    [[nodiscard]] GameLabels labels(const ThemeColors& colors) const {
        GameLabels labels{players_.names(), {}, resumesAt_ && isOnTop(), ownSeats()};
        if (const auto pace = paceOf(recorder_, records_)) {
            const bool isAhead = pace->count() <= 0;
            labels.extraStats.push_back(
                {"Against best",
                 fmt::format("{sign}{seconds}", fmt::arg("sign", isAhead ? "−" : "+"),
                             fmt::arg("seconds", rateText(std::abs(Seconds{*pace}.count()), 1))),
                 isAhead ? colors.good : colors.danger});
        }
        labels.extraStats.push_back({"Pieces/s", rateText(game().lane().statistics().pieces,
                                                          Seconds{game().playTime()}.count())});
        if (const std::optional<int> faults = finesseFaults())
            labels.extraStats.push_back({"Finesse faults", groupedDigits(*faults)});
        return labels;
    }

    Context& context_;
    GameChoice choice_;
    std::shared_ptr<const Recorder> origin_;
    TickListener listener_;
    Players players_;
    Recorder recorder_;
    Session session_;
    std::optional<TableChoice> table_; ///< Until `records_` has been looked up.
    RecordTable records_;
    FinesseCoach coach_{recorder_.game().engine()};
    GameAudio gameAudio_;
    GameView view_;
    GameReport report_;
    bool pausesAtOnce_;
    Time keptPositionAt_;
    Time finishedAt_;
    std::optional<Time> resumesAt_; ///< After a pause, unless a key is pressed sooner.
};

} // namespace

std::unique_ptr<Scene> makePlayScene(Context& context, const GameChoice& choice) {
    return std::make_unique<PlayScene>(context, choice, nullptr);
}

std::unique_ptr<Scene> makeTakeOverScene(Context& context, Recorder recorder,
                                         TickListener listener) {
    return std::make_unique<PlayScene>(context, GameChoice{},
                                       std::make_shared<const Recorder>(std::move(recorder)),
                                       std::move(listener));
}

} // namespace kickwell::app
