#include "app/screens/replays/replay_words.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <ctime>

namespace kickwell::app {
namespace {

std::string matchOutcomeText(const ReplaySummary& summary) {
    const PlayerSummary& own = summary.players.front();
    const auto others = std::span{summary.players}.subspan(1);
    if (own.hasForfeited) return "Gave up";
    if (std::ranges::all_of(others, &PlayerSummary::hasForfeited)) return "Won by forfeit";
    if (summary.outcome == Outcome::Unfinished) return "Unfinished";
    const int best = std::ranges::max(others, {}, &PlayerSummary::wins).wins;
    return own.wins > best ? fmt::format("Won {own} – {other}", fmt::arg("own", own.wins),
                                         fmt::arg("other", best))
                           : fmt::format("Lost {own} – {other}", fmt::arg("own", own.wins),
                                         fmt::arg("other", best));
}

} // namespace

std::string localDateText(Date date) {
    const auto time = static_cast<std::time_t>(date.time_since_epoch().count());
    const std::tm* local = std::localtime(&time);
    std::array<char, 32> text{};
    if (local == nullptr || std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local) == 0)
        return dateText(date);
    return text.data();
}

std::string outcomeText(const ReplaySummary& summary) {
    if (summary.players.size() > 1 &&
        std::ranges::any_of(summary.players,
                            [](const PlayerSummary& player) { return player.handicap > 0; }))
        return fmt::format("Handicap · {outcome}", fmt::arg("outcome", matchOutcomeText(summary)));
    if (summary.players.size() > 1) return matchOutcomeText(summary);
    if (summary.outcome == Outcome::Unfinished) return "Unfinished";
    return summary.outcome == Outcome::Won ? "Complete" : "Topped out";
}

std::string playerText(const ReplaySummary& summary, int seat) {
    const PlayerSummary& player = summary.players[seat];
    if (player.isBot) return fmt::format("{name} (bot)", fmt::arg("name", player.name));
    if (!player.name.empty()) return player.name;
    return seat == 0 ? "You" : fmt::format("Player {seat}", fmt::arg("seat", seat + 1));
}

} // namespace kickwell::app
