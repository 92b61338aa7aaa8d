#include "replay/format_1.hpp"

#include "json/reader.hpp"

namespace kickwell {
namespace {

/// The names that release 1.0 gave to the levels of its bot, and to a person who played a bot.
constexpr std::array<std::string_view, 5> releasedBotNames{"Beginner", "Casual", "Skilled",
                                                           "Expert", "Merciless"};
constexpr std::string_view releasedPersonName = "You";

} // namespace

bool isFormat1(const json::Value& document) {
    json::Diagnostics ignored;
    return json::Field(document["format"], ignored).integer(1, 2).value_or(1) == 1;
}

void migrateFromFormat1(ReplaySummary& summary) {
    for (PlayerSummary& player : summary.players)
        for (int level = 1; level <= std::ssize(releasedBotNames); ++level)
            if (player.name == releasedBotNames[level - 1]) {
                player.isBot = true;
                player.botLevel = level;
            }
    if (summary.players.size() != 2) return;

    // An outside bot has any name, but a friend never sat opposite these.
    const PlayerSummary& first = summary.players.front();
    PlayerSummary& second = summary.players.back();
    if (first.isBot || first.name == releasedPersonName) second.isBot = true;
    // The release saved an unfinished match only when the bot gave up.
    second.hasForfeited = second.isBot && summary.outcome == Outcome::Unfinished;
}

void migrateFromFormat1(Replay& replay) {
    replay.setup.revision = 1;
    replay.hasWholeTracks = false;
}

} // namespace kickwell
