#include "app/screens/replays/replay_words.hpp"

#include <ctime>

namespace kickwell::app {

std::string localDateText(Date date) {
    const auto time = static_cast<std::time_t>(date.time_since_epoch().count());
    const std::tm* local = std::localtime(&time);
    std::array<char, 32> text{};
    if (local == nullptr || std::strftime(text.data(), text.size(), "%Y-%m-%d %H:%M", local) == 0)
        return dateText(date);
    return text.data();
}

std::string outcomeText(const ReplaySummary& summary) {
    if (summary.outcome == Outcome::Unfinished) return "Unfinished";
    if (summary.players.size() < 2)
        return summary.outcome == Outcome::Won ? "Complete" : "Topped out";
    const int own = summary.players[0].wins;
    const int other = summary.players[1].wins;
    return (own > other ? "Won " : "Lost ") + std::to_string(own) + " – " + std::to_string(other);
}

} // namespace kickwell::app
