#include "app/screens/replays/replay_branch_scene.hpp"

#include "app/screens/learn/review_scene.hpp"
#include "app/screens/play/play_scene.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/shell/dialog.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

MenuItem takeOverItem(Context& context, const Playback& playback) {
    MenuItem item{.label = "Play on from here",
                  .help = "The game is over by now. Go back a few pieces first."};
    if (playback.game().isFinished()) return item;
    item.activate = [&context, &playback] {
        context.scenes.replaceTop(makeTakeOverScene(context, playback.resume()));
    };
    item.help = playback.game().players() == 1
                    ? "Take over, with the replay’s rules and handling. The game sets no record."
                    : "Take over, with the replay’s rules and handling. The game sets no record. "
                      "You play the first board, against the bot.";
    return item;
}

/// Left and right choose among the boards that are still in play.
MenuItem practiceItem(Context& context, const Playback& playback) {
    MenuItem item{.label = "Open in practice",
                  .help = "No board is still in play. Go back a few pieces first."};
    const auto seats = std::make_shared<std::vector<int>>();
    for (int seat = 0; seat < playback.game().players(); ++seat)
        if (!playback.game().engine(seat).over()) seats->push_back(seat);
    if (seats->empty()) return item;
    item.activate = [&context, &playback, seats] {
        context.scenes.replaceTop(
            makePracticeSceneAt(context, playback.game().engine(seats->front())));
    };
    item.help = "Try this position as often as you like, under the replay’s rules.";
    if (playback.game().players() == 1) return item;
    item.value = [&playback, seats] {
        return playerText(playback.replay().summary, seats->front());
    };
    item.adjust = [seats](int step) {
        std::ranges::rotate(*seats, step > 0 ? seats->begin() + 1 : seats->end() - 1);
    };
    return item;
}

} // namespace

std::unique_ptr<Scene> makeReplayBranchScene(Context& context, const Playback& playback) {
    Dialog dialog{.title = "From this moment",
                  .choices = {takeOverItem(context, playback), practiceItem(context, playback)},
                  .toggle = Command::Option};
    dialog.choices.push_back(
        {.label = "Review the game",
         .activate =
             [&context, &playback] {
                 context.scenes.replaceTop(makeReviewScene(context, playback.replay()));
             },
         .help = "The bot marks the few placements that cost most, and shows better ones."});
    dialog.choices.push_back({"Keep watching", [&context] { context.scenes.pop(); }});
    return makeDialog(context, std::move(dialog));
}

} // namespace kickwell::app
