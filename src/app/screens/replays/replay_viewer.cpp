#include "app/screens/replays/replay_viewer.hpp"

#include "app/render/words.hpp"
#include "app/screens/play/game_cues.hpp"
#include "app/screens/replays/replay_branch_scene.hpp"
#include "app/screens/replays/replay_finesse.hpp"
#include "app/screens/replays/replay_panels.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/ui/drag.hpp"
#include "app/ui/game_view.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

struct WatchingSpeed {
    int percent;
    std::string_view label;
};

constexpr auto watchingSpeeds = std::to_array<WatchingSpeed>({{10, "0.1×"},
                                                              {25, "0.25×"},
                                                              {50, "0.5×"},
                                                              {100, "1×"},
                                                              {200, "2×"},
                                                              {400, "4×"},
                                                              {800, "8×"},
                                                              {1600, "16×"}});
constexpr int usualSpeed = 3;
constexpr std::chrono::seconds seekJump{5};
constexpr int heldSeeksAcross = 60; ///< A held key crosses any replay in at most this many repeats.

class ReplayViewer final : public Scene {
public:
    ReplayViewer(Context& context, Playback playback)
        : context_(context), playback_(std::move(playback)),
          session_(playback_, playback_.sources()) {
        finesse_.show(isOnHud(context.canvas, game().lane(), HudItem::FinesseFaults));
        setPlaying(true);
    }

    ~ReplayViewer() override { context_.audio.stopMusic(); }

    bool onWindowEvent(const WindowEvent& event) override {
        if (const auto at = drag_.follow(event, context_.canvas, timeline_.inset(-10, 0))) {
            const double share = (at->x - timeline_.x) / timeline_.width;
            seek(static_cast<Ticks>(share * static_cast<double>(playback_.length())));
            return true;
        }
        const auto* key = std::get_if<KeyEvent>(&event);
        return key != nullptr && key->down && takeKey(key->key);
    }

    void onCommand(const CommandEvent& event) override {
        if (!event.pressed) return;
        switch (event.command) {
        case Command::Confirm: togglePlaying(); break;
        case Command::MenuLeft: goBy(-1, event.repeat); break;
        case Command::MenuRight: goBy(1, event.repeat); break;
        case Command::MenuUp: changeSpeed(1); break;
        case Command::MenuDown: changeSpeed(-1); break;
        case Command::Option: offerBranches(); break;
        case Command::Alternate: finesse_.show(!finesse_.isShown()); break;
        case Command::Back: context_.scenes.pop(); break;
        default: break;
        }
    }

    void update() override {
        finesse_.update();
        if (drag_.isActive())
            restartClock();
        else
            session_.update(context_.now, [this](const TickInputs&) { noticeTick(); });
        updateMusic();
    }

    void draw(Canvas& canvas) override {
        // The picture after the last tick is drawn when the scene has stopped running.
        if (isRunning() || finesse_.isSearching()) canvas.requestFrame();
        Rect area = canvas.bounds();
        area.cutBottom(hintBarHeight);
        const Rect transport = area.cutBottom(46);
        const Rect inputs = area.cutBottom(36);
        drawHeading(canvas, area.cutTop(34).inset(16, 0));
        area = area.inset(12, 2);
        view_.draw(canvas, area, game(), labels());
        canvas.nextLayer();
        const MatchLayout layout = layOutMatch(canvas, area, game().rules(), game().players());
        // Only the boards right above them have their keys shown.
        for (int seat = 0; seat < (layout.isStacked ? 1 : std::ssize(layout.large)); ++seat) {
            const Rect& board = layout.large[seat];
            drawShownInputs(canvas, Rect{board.x, inputs.y, board.width, inputs.height}.inset(8, 0),
                            playback_, seat);
        }
        drawTransport(canvas, transport);
        drawHints(canvas, {hintFor(context_, {Command::Confirm}, playLabel()),
                           hintFor(context_, {Command::MenuLeft, Command::MenuRight},
                                   isPlaying_ ? "Seek (paused: by piece)" : "Step by piece"),
                           hintFor(context_, {Command::MenuUp, Command::MenuDown}, "Speed"),
                           hintFor(context_, {Command::Option}, "Play from here…"),
                           finesse_.canJudge() ? hintFor(context_, {Command::Alternate}, "Finesse")
                                               : Hint{},
                           hintFor(context_, {Command::Back}, "Back")});
    }

    [[nodiscard]] bool isRunning() const override { return isPlaying_ && !playback_.atEnd(); }
    [[nodiscard]] const Game* shownGame() const override { return &game(); }
    [[nodiscard]] bool isPaused() const override { return !isRunning(); }
    [[nodiscard]] std::string title() const override {
        if (playback_.atEnd()) return "End of replay";
        if (isPlaying_) return "Watching";
        return fmt::format("Replay at piece {number}", fmt::arg("number", piecesLocked() + 1));
    }

private:
    [[nodiscard]] const Game& game() const { return playback_.game(); }
    [[nodiscard]] const Clock& clock() const { return game().rules().clock; }
    [[nodiscard]] bool isAudible() const {
        return isRunning() && speed_ == usualSpeed && !drag_.isActive();
    }

    [[nodiscard]] std::size_t piecesLocked() const {
        const std::vector<StoredLock>& locks = playback_.replay().seats[0].locks;
        return locks.size() - after(locks, playback_.now()).size();
    }

    [[nodiscard]] std::span<const StoredLock> locksSoFar() const {
        return std::span{playback_.replay().seats[0].locks}.first(piecesLocked());
    }

    [[nodiscard]] std::string playLabel() const {
        if (playback_.atEnd()) return "Watch again";
        return isPlaying_ ? "Pause" : "Play";
    }

    /// The keys of any video player, besides the commands that a pad has too.
    bool takeKey(Key key) {
        switch (key) {
        case Key::Space: togglePlaying(); return true;
        case Key::Home: seek(0); return true;
        case Key::End: seek(playback_.length()); return true;
        case Key::Comma: stepPiece(-1); return true;
        case Key::Period: stepPiece(1); return true;
        default: return false;
        }
    }

    /// As when it was played.
    [[nodiscard]] int seatsHeard() const {
        const auto& players = playback_.replay().summary.players;
        return players.size() == 2 && !players[1].isBot ? 2 : 1;
    }

    void restartClock() {
        cues_ = GameCues{context_.audio};
        if (isPlaying_)
            session_.resume(context_.now, watchingSpeeds.at(speed_).percent);
        else
            session_.pause();
    }

    void setPlaying(bool isPlaying) {
        isPlaying_ = isPlaying;
        restartClock();
    }

    void togglePlaying() {
        const bool wasRunning = isRunning();
        if (playback_.atEnd()) seek(0);
        setPlaying(!wasRunning);
    }

    void changeSpeed(int step) {
        speed_ = std::clamp(speed_ + step, 0, static_cast<int>(watchingSpeeds.size()) - 1);
        view_.setSpeed(watchingSpeeds.at(speed_).percent, context_.now);
        restartClock();
    }

    void seek(Ticks tick) {
        playback_.seek(tick);
        view_.reset();
        view_.recall(game(), locksSoFar());
        restartClock();
    }

    void goBy(int step, bool isHeld) {
        if (isPlaying_)
            seek(playback_.now() +
                 step * std::max(clock().ticksIn(seekJump),
                                 isHeld ? playback_.length() / heldSeeksAcross : 0));
        else
            stepPiece(step);
    }

    void stepPiece(int step) {
        if (step < 0)
            playback_.previousPiece();
        else
            playback_.nextPiece();
        view_.reset();
        view_.notice(game(), context_.now);
        view_.recall(game(), locksSoFar());
        setPlaying(false);
    }

    void offerBranches() {
        setPlaying(false);
        // What comes next may play music of its own.
        context_.audio.stopMusic();
        music_ = Music::Stopped;
        context_.scenes.push(makeReplayBranchScene(context_, playback_));
    }

    void noticeTick() {
        view_.notice(game(), context_.now);
        if (speed_ == usualSpeed) cues_.follow(game(), seatsHeard());
    }

    void updateMusic() {
        if (const float danger = dangerOf(game().engine());
            std::exchange(danger_, danger) != danger)
            context_.audio.setUrgency(danger);
        if (isAudible() == (music_ == Music::Playing)) return;
        if (music_ == Music::Stopped) context_.audio.startMusic();
        if (music_ == Music::Paused) context_.audio.resumeMusic();
        if (music_ == Music::Playing) context_.audio.pauseMusic();
        music_ = isAudible() ? Music::Playing : Music::Paused;
    }

    [[nodiscard]] GameLabels labels() const {
        const ReplaySummary& summary = playback_.replay().summary;
        GameLabels labels{
            .coaching = {.finesseFaults = finesse_.faultsSoFar(), .isFinesseAsked = true}};
        FaceDealer faces;
        for (int seat = 0; seat < game().players(); ++seat) {
            labels.names[seat] = playerText(summary, seat);
            const PlayerSummary& player = summary.players[seat];
            labels.faces[seat] = &faces.next(player.isBot, player.botLevel);
        }
        return labels;
    }

    [[nodiscard]] std::string headingText() const {
        const ReplaySummary& summary = playback_.replay().summary;
        if (summary.players.size() == 1 && summary.players.front().isBot)
            return fmt::format("{mode} · {rules} · Played by {bot}", fmt::arg("mode", summary.mode),
                               fmt::arg("rules", summary.rules),
                               fmt::arg("bot", playerText(summary)));
        if (summary.players.size() > 1 && playback_.atEnd())
            return fmt::format("{mode} · {rules} · {outcome}", fmt::arg("mode", summary.mode),
                               fmt::arg("rules", summary.rules),
                               fmt::arg("outcome", outcomeText(summary)));
        return fmt::format("{mode} · {rules}", fmt::arg("mode", summary.mode),
                           fmt::arg("rules", summary.rules));
    }

    void drawHeading(Canvas& canvas, Rect area) const {
        const ThemeColors& colors = canvas.colors();
        const ReplaySummary& summary = playback_.replay().summary;
        area.cutLeft(canvas.text(headingText(), area.leftMiddle(),
                                 {16, colors.text, true, Align::Left,
                                  area.width * (playback_.diverged() ? 0.3F : 0.7F)}) +
                     16);
        if (playback_.diverged())
            canvas.text(
                "This version plays its keys differently, so you see the stored placements.",
                area.rightMiddle(), {14, colors.danger, false, Align::Right, area.width});
        else if (!finesse_.drawAdvice(canvas, area))
            canvas.text(localDateText(summary.date), area.rightMiddle(),
                        {14, colors.muted, false, Align::Right});
    }

    /// As the game's clock would have it, without the first countdown.
    [[nodiscard]] std::string timeText(Ticks tick) const {
        return clockText(clock().timeOf(std::max<Ticks>(0, tick - game().setup().countdown)), 0);
    }

    void drawTransport(Canvas& canvas, const Rect& area) {
        canvas.fill(area, canvas.colors().panel);
        Rect row = area.inset(16, 0).centered({1100, area.height});
        drawTransportButton(canvas, row.cutLeft(38), TransportSymbol::PreviousPiece,
                            [this] { stepPiece(-1); });
        drawTransportButton(canvas, row.cutLeft(46),
                            isRunning() ? TransportSymbol::Pause : TransportSymbol::Play,
                            [this] { togglePlaying(); });
        drawTransportButton(canvas, row.cutLeft(38), TransportSymbol::NextPiece,
                            [this] { stepPiece(1); });
        const TextStyle style{
            .size = 15, .color = canvas.colors().text, .align = Align::Center, .tabular = true};
        drawTransportButton(canvas, row.cutRight(34), TransportSymbol::Faster,
                            [this] { changeSpeed(1); });
        canvas.text(watchingSpeeds.at(speed_).label, row.cutRight(54).center(), style);
        drawTransportButton(canvas, row.cutRight(34), TransportSymbol::Slower,
                            [this] { changeSpeed(-1); });
        canvas.text(timeText(playback_.now()), row.cutLeft(78).center(), style);
        canvas.text(timeText(playback_.length()), row.cutRight(78).center(), style);
        timeline_ = row;
        finesse_.drawMarks(canvas, timeline_);
        drawTimeline(canvas, timeline_, playback_);
    }

    enum class Music : std::uint8_t { Stopped, Playing, Paused };

    Context& context_;
    Playback playback_;
    Session session_;
    GameView view_;
    GameCues cues_{context_.audio};
    ReplayFinesse finesse_{playback_};
    Rect timeline_{-100, -100, 1, 0};
    Drag drag_;
    bool isPlaying_ = false;
    int speed_ = usualSpeed;
    Music music_ = Music::Stopped;
    float danger_ = -1;
};

} // namespace

std::unique_ptr<Scene> makeReplayViewer(Context& context, Playback playback) {
    return std::make_unique<ReplayViewer>(context, std::move(playback));
}

} // namespace kickwell::app
