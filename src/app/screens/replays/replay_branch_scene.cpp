#include "app/screens/replays/replay_branch_scene.hpp"

#include "app/screens/play/play_scene.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/shell/dialog.hpp"

namespace kickwell::app {
namespace {

MenuItem takeOverItem(Context& context, const Playback& playback) {
    MenuItem item{.label = "Play on from here",
                  .help = "The game is over by now. Go back a few pieces first."};
    if (playback.game().isFinished()) return item;
    item.activate = [&context, &playback] {
        context.scenes.replaceTop(makeTakeOverScene(context, playback.resume()));
    };
    item.help = playback.game().seats().size() == 1
                    ? "Take over, with the replay’s rules and handling. The game sets no record."
                    : "Take over, with the replay’s rules and handling. The game sets no record. "
                      "You play on the left, and the bot on the right.";
    return item;
}

MenuItem practiceItem(Context& context, const Playback& playback, int seat) {
    MenuItem item{.label = "Open in practice",
                  .help = "This board has topped out. Go back a few pieces first."};
    if (playback.game().seats().size() > 1)
        item.label = seat == 0 ? "Open in practice: left board" : "Open in practice: right board";
    if (playback.game().engine(seat).over()) return item;
    item.activate = [&context, &playback, seat] {
        context.scenes.replaceTop(makePracticeSceneAt(context, playback.game().engine(seat)));
    };
    item.help = "Try this position as often as you like, under the replay’s rules.";
    return item;
}

} // namespace

std::unique_ptr<Scene> makeReplayBranchScene(Context& context, const Playback& playback) {
    Dialog dialog{.title = "From this moment",
                  .choices = {takeOverItem(context, playback)},
                  .toggle = Command::Option};
    for (int seat = 0; seat < std::ssize(playback.game().seats()); ++seat)
        dialog.choices.push_back(practiceItem(context, playback, seat));
    dialog.choices.push_back({"Keep watching", [&context] { context.scenes.pop(); }});
    return makeDialog(context, std::move(dialog));
}

} // namespace kickwell::app
