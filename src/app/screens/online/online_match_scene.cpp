#include "app/screens/online/online_match_scene.hpp"

#include "app/screens/online/room_dialogs.hpp"
#include "app/screens/online/room_panels.hpp"
#include "app/screens/online/standings_scene.hpp"
#include "app/screens/play/game_audio.hpp"
#include "app/screens/play/key_bar_fade.hpp"
#include "app/screens/play/live_input.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/versus/face.hpp"
#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds verdictLingers{1500};
constexpr std::chrono::seconds roomLineLingers{5};
/// Keys that were meant for the last piece must not change whose board is shown.
constexpr std::chrono::seconds watchingBegins{1};

class OnlineMatchScene final : public Scene {
public:
    OnlineMatchScene(Context& context, std::shared_ptr<RoomVisit> visit)
        : context_(context), visit_(std::move(visit)), shown_(match().ownSeat().value_or(0)) {}

    ~OnlineMatchScene() override {
        if (!audio_) return;
        visit_->setListener({});
        visit_->client().setPlayer({});
    }

    void onEnter() override {
        holdKeys(context_.input.heldActions());
        if (audio_) return;
        audio_.emplace(context_.audio);
        visit_->setListener([this](const TickInputs& /*inputs*/) {
            view_.notice(game(), context_.now);
            if (!game().isFinished()) audio_->follow(game(), 1, shownSeat());
        });
        visit_->client().setPlayer([this](const net::Seat& /*seat*/, Time now) {
            auto keys = std::make_shared<KeySource>();
            keys->catchUp(game().rules(), now,
                          isOnTop() ? context_.input.heldActions() : std::vector<Action>{});
            keys_ = keys;
            return keys;
        });
    }

    void onCommand(const CommandEvent& event) override {
        if (const auto keys = keys_.lock()) keys->add(event);
        if (!event.pressed || endedAt_) return;
        if (event.command == Command::Pause) openMenu();
        const bool turns =
            event.command == Command::MenuLeft || event.command == Command::MenuRight;
        if (turns && isWatching())
            shown_ = static_cast<int>(
                cycled(shownSeat(), event.command == Command::MenuLeft ? -1 : 1, game().players()));
    }

    void update() override {
        if (isPlaying()) {
            playedAt_ = context_.now;
            shown_ = match().ownSeat().value_or(0);
        }
        if (!match().result()) return;
        if (!endedAt_) soundVerdict();
        if (!game().isFinished() || context_.now - *endedAt_ >= verdictLingers)
            context_.scenes.replaceTop(makeStandingsScene(context_, visit_));
    }

    void draw(Canvas& canvas) override {
        canvas.requestFrame(); // A menu over it stops nothing.
        Rect area = canvas.bounds();
        area.cutBottom(hintBarHeight);
        view_.draw(canvas, area.inset(12, 10), game(), labels());
        canvas.nextLayer();
        if (isOnTop()) drawBar(canvas);
        drawReconnecting(canvas, *visit_);
    }

    [[nodiscard]] bool isRunning() const override { return true; }
    [[nodiscard]] const Game* shownGame() const override { return &game(); }
    [[nodiscard]] std::string title() const override {
        if (match().result()) return "Match over";
        if (match().isFrozen()) return "Reconnecting";
        if (isWatching()) return "Watching";
        return countdownNumber(game()) > 0 ? "Get ready" : "Playing";
    }

private:
    [[nodiscard]] const net::OnlineMatch& match() const { return *visit_->client().match(); }
    [[nodiscard]] const Game& game() const { return match().game(); }
    [[nodiscard]] bool isOnTop() const { return &context_.scenes.top() == this; }
    [[nodiscard]] int shownSeat() const { return shown_ % game().players(); }

    /// Whether the player has a seat, and has not forfeited it.
    [[nodiscard]] bool isSeated() const {
        const std::optional<int> seat = match().ownSeat();
        return seat && match().forfeitOf(*seat) == net::Exit::None;
    }

    [[nodiscard]] bool isPlaying() const {
        return isSeated() &&
               game().lane(match().ownSeat().value_or(0)).outcome() == Outcome::Unfinished;
    }

    [[nodiscard]] bool isWatching() const {
        return !isSeated() || (!isPlaying() && game().status() == Game::Status::Playing &&
                               context_.now - playedAt_ >= watchingBegins);
    }

    void holdKeys(std::span<const Action> held) {
        if (const auto keys = keys_.lock()) keys->catchUp(game().rules(), context_.now, held);
    }

    void soundVerdict() {
        endedAt_ = context_.now;
        context_.audio.stopMusic();
        if (!game().isFinished()) return;
        const bool isLoss = match().ownSeat() && game().winner() != match().ownSeat();
        context_.audio.play(isLoss ? Effect::GameOver : Effect::Victory);
    }

    void openMenu() {
        holdKeys({});
        Dialog dialog{.title = "Menu",
                      .text =
                          [this] {
                              return match().result() ? "The match is over."
                                                      : "The match goes on meanwhile.";
                          },
                      .choices = {{"Back to the match", [this] { context_.scenes.pop(); }},
                                  sayItem(context_, *visit_)},
                      .toggle = Command::Pause};
        if (isSeated())
            dialog.choices.push_back({.label = "Give up",
                                      .activate =
                                          [this] {
                                              visit_->client().giveUp();
                                              context_.scenes.pop();
                                          },
                                      .help = "You forfeit the match, and stay in the room."});
        else
            dialog.choices.push_back({"Back to the room", [this] { context_.scenes.popToHome(); }});
        dialog.choices.push_back(
            {.label = "Leave the room",
             .activate = [this] { context_.scenes.popTo(context_.scenes.homeDepth() - 1); },
             .help = visit_->destination().server
                         ? "The others play on."
                         : "It runs on this computer, so it closes for everyone.",
             .startsGroup = true});
        context_.scenes.push(makeDialog(context_, std::move(dialog)));
    }

    [[nodiscard]] GameLabels labels() const {
        GameLabels labels;
        labels.firstSeat = shownSeat();
        FaceDealer faces;
        for (int seat = 0; seat < game().players(); ++seat) {
            const net::Seat& who = match().seats()[seat];
            labels.names[seat] = who.name;
            labels.faces[seat] = &faces.next(who.botLevel > 0, who.botLevel);
        }
        return labels;
    }

    /// The room's latest line for a while, and otherwise the keys.
    void drawBar(Canvas& canvas) {
        const std::deque<RoomVisit::Line>& log = visit_->log();
        if (!log.empty() && log.back().time > openedAt_ &&
            context_.now - log.back().time < roomLineLingers) {
            const Rect bar = canvas.bounds().cutBottom(hintBarHeight);
            canvas.fill(bar, canvas.colors().background);
            canvas.text(log.back().text, bar.center(),
                        {17, canvas.colors().text, false, Align::Center, bar.width - 2 * gutter});
            return;
        }
        const Canvas::Scope scope{canvas};
        std::vector<Hint> hints;
        if (isWatching()) {
            hints = {hintFor(context_, {Command::MenuLeft, Command::MenuRight}, "Watch another")};
        } else {
            const float opacity =
                keyBar_.opacity(canvas, game().lane(shownSeat()).statistics().pieces);
            if (opacity <= 0) return;
            canvas.setOpacity(canvas.opacity() * opacity);
            hints = pieceHints(context_, game().rules());
        }
        hints.push_back(hintFor(context_, {Command::Pause}, "Menu"));
        drawHints(canvas, hints);
    }

    Context& context_;
    std::shared_ptr<RoomVisit> visit_;
    int shown_;
    std::optional<GameAudio> audio_; ///< From when it is entered, once any earlier match has gone.
    GameView view_;
    KeyBarFade keyBar_;
    std::weak_ptr<KeySource> keys_;
    Time openedAt_ = context_.now;
    Time playedAt_;
    std::optional<Time> endedAt_;
};

} // namespace

std::unique_ptr<Scene> makeOnlineMatchScene(Context& context, std::shared_ptr<RoomVisit> visit) {
    return std::make_unique<OnlineMatchScene>(context, std::move(visit));
}

} // namespace kickwell::app
