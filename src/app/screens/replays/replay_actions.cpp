#include "app/screens/replays/replay_actions.hpp"

#include "app/screens/replays/replay_words.hpp"
#include "app/shell/dialog.hpp"
#include "app/shell/text_entry.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

void askForTitle(Context& context, const ListedReplay& replay) {
    context.scenes.push(makeTextEntryScene(
        context, {.title = "Name this replay",
                  .help = "A replay with a name is kept, however many come after it.",
                  .text = replay.title.empty() ? replay.summary.mode : replay.title,
                  .isSuggestion = true,
                  .accept = [&context, replay](const std::string& title) {
                      return context.store.renameReplay(replay, title);
                  }}));
}

void askToDelete(Context& context, const ListedReplay& replay) {
    const auto remove = [&context, replay] {
        if (const std::string problem = context.store.deleteReplay(replay); !problem.empty())
            context.notify(problem);
    };
    ask(context, "Delete this replay?",
        replay.isBest ? "It is a personal best. The record stays, but can never be watched again."
                      : "It cannot be brought back. Any record that it set stays.",
        {{"Keep it"}, {"Delete", remove}});
}

} // namespace

void offerReplayActions(Context& context, const ListedReplay& replay) {
    ask(context, replay.title.empty() ? replay.summary.mode : replay.title,
        fmt::format("{rules} · {date}", fmt::arg("rules", replay.summary.rules),
                    fmt::arg("date", localDateText(replay.summary.date))),
        {{"Rename…", [&context, replay] { askForTitle(context, replay); }},
         {"Delete…", [&context, replay] { askToDelete(context, replay); }}});
}

} // namespace kickwell::app
