#include "app/screens/title/continue_row.hpp"

#include "app/render/words.hpp"
#include "app/screens/play/continue_scene.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/screens/results/results_panels.hpp"
#include "app/shell/dialog.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <utility>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds longestWaitForList{100};

std::vector<Stat> leftGameStats(const ReplaySummary& game) {
    const PlayerSummary& own = game.players.front();
    const Stat time{"Time", clockText(game.time, 0)};
    if (game.players.size() > 1)
        return {{"Rounds", roundsText(game)}, {"Pieces", groupedDigits(own.pieces)}, time};
    return {{"Score", groupedDigits(own.score)}, {"Lines", groupedDigits(own.lines)}, time};
}

std::string leftGameText(const LeftGame& game) {
    const std::vector<PlayerSummary>& players = game.summary.players;
    std::string_view pattern = "{rules} rules. Left on {date}.";
    if (players.size() > 1) pattern = "{rules} rules, against {rival}. Left on {date}.";
    if (players.front().isBot) pattern = "{rules} rules, played by the bot. Left on {date}.";
    return fmt::format(
        fmt::runtime(pattern), fmt::arg("rules", game.summary.rules),
        fmt::arg("rival", players.at(players.size() > 1 ? 1 : 0).name),
        fmt::arg("date", localDateText(std::chrono::floor<std::chrono::seconds>(game.keptAt))));
}

} // namespace

void ContinueRow::refresh() {
    listings_.push_back(
        context_->worker.run([&store = context_->store] { return store.leftGames(); }));
    // The first frame should have the row.
    if (!std::exchange(hasListed_, true)) listings_.back().wait_for(longestWaitForList);
    countCutOffGames();
}

ContinueRow::~ContinueRow() { countCutOffGames(); }

void ContinueRow::countCutOffGames() {
    context_->worker.run([&store = context_->store] { store.countCutOffGames(); });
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
                  [this] { context_->scenes.push(makeContinueScene(*context_, chosen().id)); },
                  [this] { return chosen().summary.mode; }};
    if (games_.size() > 1)
        item.adjust = [this](int step) { chosen_ = cycled(chosen_, step, games_.size()); };
    return item;
}

void ContinueRow::drawCard(Canvas& canvas, const Rect& area) const {
    const ThemeColors& colors = canvas.colors();
    drawPanel(canvas, area, colors.accent);
    Rect inside = area.inset(24, 18);
    Rect head = inside.cutTop(42);
    if (games_.size() > 1)
        drawCaption(canvas,
                    fmt::format("{place} of {count}", fmt::arg("place", chosen_ + 1),
                                fmt::arg("count", games_.size())),
                    head.cutRight(80).rightMiddle(), Align::Right);
    canvas.text(fmt::format("Continue your {mode}", fmt::arg("mode", chosen().summary.mode)),
                head.leftMiddle(), {28, colors.text, true, Align::Left, head.width});
    canvas.paragraph(leftGameText(chosen()), inside.cutTop(70), {16, colors.muted});
    drawStatRow(canvas, inside.cutBottom(56), leftGameStats(chosen().summary));
}

void ContinueRow::askToDiscard() {
    const auto discard = [this, id = chosen().id] {
        context_->worker.run([&store = context_->store, id] { store.discardGame(id); });
        refresh();
    };
    ask(*context_, "Discard this game?",
        "It can then no longer be continued. Its replay and its score stay.",
        {{"Keep it"}, {"Discard it", discard}});
}

} // namespace kickwell::app
