#include "app/screens/play/pause_scene.hpp"

#include "app/render/words.hpp"
#include "app/screens/results/results_panels.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/hud.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr std::size_t pauseColumns = 3;
constexpr std::size_t pauseRows = 3;

std::string textOfPause(const Recorder& recorder) {
    const Game& game = recorder.game();
    const std::string_view pattern =
        game.players() > 1 ? "{mode} · {rules}\nRound {round} · First to {needed} · {time} in all"
                           : "{mode} · {rules}";
    return fmt::format(fmt::runtime(pattern), fmt::arg("mode", recorder.mode().mode->name),
                       fmt::arg("rules", recorder.rules().rules->name),
                       fmt::arg("round", game.round()), fmt::arg("needed", game.roundsToWin()),
                       fmt::arg("time", clockText(playTimeOf(game, 0), 0)));
}

/// A pause may hide the board, and its figures with it.
void drawFiguresOfPause(Canvas& canvas, Rect area, const Game& game) {
    const auto rule = [&](float y) {
        canvas.fill({area.x, y, area.width, canvas.snapped(1)}, canvas.colors().line);
    };
    rule(area.y);
    area.cutTop(12);
    Rect figures = area.inset(14, 0);
    cutStatGrid(canvas, figures, soloResults(game, {}, std::nullopt), pauseColumns, pauseRows);
    rule(area.bottom() - 12);
}

} // namespace

std::unique_ptr<Scene> makePauseScene(Context& context, const Recorder& recorder,
                                      const std::function<void()>& restart) {
    Dialog dialog{.title = "Paused", .backLabel = "Resume", .toggle = Command::Pause};
    dialog.text = [&recorder] { return textOfPause(recorder); };
    if (recorder.game().players() == 1) {
        dialog.drawPicture = [&recorder](Canvas& canvas, const Rect& area) {
            drawFiguresOfPause(canvas, area, recorder.game());
        };
        dialog.pictureHeight = pauseRows * statRowHeight + 26;
    }
    dialog.choices = {
        {"Resume", [&context] { context.scenes.pop(); }},
        {"Restart", restart},
        {"Settings", [&context] { context.scenes.push(makePausedSettingsScene(context)); }},
        {context.scenes.homeLabel(), [&context] { context.scenes.popToHome(); }},
    };
    dialog.onPress = [restart](Command command) {
        if (command == Command::Restart) restart();
    };
    dialog.hints = [&context] {
        return std::vector{
            hintFor(context, {Command::Restart}, "Restart"),
            hintFor(context, {Command::Mute}, context.settings.muted ? "Unmute" : "Mute")};
    };
    return makeDialog(context, std::move(dialog));
}

} // namespace kickwell::app
