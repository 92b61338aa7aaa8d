#include "app/screens/title/continue_row.hpp"

#include "app/render/words.hpp"
#include "app/screens/play/continue_scene.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/screens/results/results_panels.hpp"
#include "app/shell/dialog.hpp"

#include <fmt/format.h>

#include <utility>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds longestWaitForList{100};

/// Release 1.0 kept neither a time nor a replay.
bool isFromRelease(const LeftGame& game) { return game.summary.time.count() == 0; }

std::string leftGameText(const LeftGame& game) {
    const ReplaySummary& summary = game.summary;
    const bool isMatch = summary.players.size() > 1;
    std::string_view pattern = "{score} points in {time} · {rules} · {date}";
    if (isFromRelease(game)) pattern = "{score} points · {rules}";
    if (isMatch) pattern = "{rounds} against {rival} · {rules} · {date}";
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("rules", summary.rules),
        fmt::arg("rounds", isMatch ? roundsText(summary) : ""),
        fmt::arg("rival", summary.players.at(isMatch ? 1 : 0).name),
        fmt::arg("score", groupedDigits(summary.players.front().score)),
        fmt::arg("time", clockText(summary.time, 0)),
        fmt::arg("date", localDateText(std::chrono::floor<std::chrono::seconds>(game.keptAt))));
}

/// A game that the bot played is not the player's to go on with. Its replay stays.
std::vector<LeftGame> playersOwnGames(Store& store) {
    std::vector<LeftGame> games = store.leftGames();
    const auto isBots = [](const LeftGame& game) { return game.summary.players.front().isBot; };
    for (const LeftGame& game : games)
        if (isBots(game)) store.discardGame(game.id);
    std::erase_if(games, isBots);
    return games;
}

} // namespace

void ContinueRow::refresh() {
    Store& store = context_->store;
    if (!hasListed_)
        context_->worker.run(
            [&store, loader = context_->loader] { store.adoptReleasedGames(loader); });
    // Counting is slow, so it is a job of its own, and the list does not wait for it.
    const auto wasCutOff = std::make_shared<bool>();
    listings_.push_back(context_->worker.run([&store, wasCutOff] {
        std::vector<LeftGame> games = playersOwnGames(store);
        *wasCutOff = std::ranges::any_of(games, &LeftGame::awaitsCount);
        return games;
    }));
    context_->worker.run([&store, wasCutOff] {
        if (*wasCutOff) store.countCutOffGames();
    });
    // The first frame should have the row.
    if (!std::exchange(hasListed_, true)) listings_.back().wait_for(longestWaitForList);
}

bool ContinueRow::update() {
    if (!isListing() || !isReady(listings_.front())) return false;
    const std::vector<LeftGame> before = std::exchange(games_, listings_.front().get());
    listings_.pop_front();
    hasNews_ = !empty() && (before.empty() || games_.front().keptAt > before.front().keptAt);
    if (hasNews_ || chosen_ >= games_.size()) chosen_ = 0;
    return true;
}

MenuItem ContinueRow::item() {
    MenuItem item{"Continue",
                  [this] { context_->scenes.push(makeContinueScene(*context_, chosen().id)); }};
    if (games_.size() > 1)
        item.adjust = [this](int step) { chosen_ = cycled(chosen_, step, games_.size()); };
    return item;
}

Card ContinueRow::card() const {
    Card card{fmt::format("Continue your {mode}", fmt::arg("mode", chosen().summary.mode)),
              leftGameText(chosen()),
              {"o.#..", "o.##.", "o.###", "o.##.", "o.#.."}};
    if (games_.size() > 1)
        card.note = fmt::format("{place} of {count}", fmt::arg("place", chosen_ + 1),
                                fmt::arg("count", games_.size()));
    return card;
}

void ContinueRow::askToDiscard() {
    const auto discard = [this, id = chosen().id] {
        context_->worker.run([&store = context_->store, id] { store.discardGame(id); });
        refresh();
    };
    ask(*context_, "Discard this game?",
        isFromRelease(chosen())
            ? "It has no replay, so it will be gone for good."
            : "It can then no longer be continued. Its replay and its score stay.",
        {{"Keep it"}, {"Discard it", discard}});
}

} // namespace kickwell::app
