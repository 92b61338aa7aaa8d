#include "store/replay_names.hpp"

#include "store/stored_file.hpp"

#include <fmt/format.h>

#include <array>
#include <random>

namespace kickwell {
namespace {

constexpr std::size_t gameIdDigits = 8;
constexpr std::array<std::string_view, 3> replayEndings{".json", "-best.json", "-abandoned.json"};

ReplayMark markByEnding(std::string_view name) {
    for (const ReplayMark mark : {ReplayMark::Best, ReplayMark::Abandoned})
        if (name.ends_with(replayEndings.at(indexOf(mark)))) return mark;
    return ReplayMark::None;
}

} // namespace

std::string newGameId(const ReplaySummary& summary) {
    std::string date = dateText(summary.date);
    std::erase(date, ':');
    return fmt::format("{}-{}-{}-{:08x}", date, fileNamePart(summary.mode),
                       fileNamePart(summary.rules), std::uint32_t{std::random_device{}()});
}

std::string replayName(const std::string& id, ReplayMark mark) {
    return id + std::string(replayEndings.at(indexOf(mark)));
}

std::string gameIdOf(std::string_view name) {
    const std::string_view ending = replayEndings.at(indexOf(markByEnding(name)));
    if (name.ends_with(ending)) name.remove_suffix(ending.size());
    return std::string(name);
}

std::optional<ReplayMark> replayMarkOf(std::string_view name) {
    const std::string id = gameIdOf(name);
    const std::string digits = id.substr(id.rfind('-') + 1);
    const bool isOurs = id.find("Z-") == std::string_view("2026-01-31T180509").size() &&
                        digits.size() == gameIdDigits &&
                        digits.find_first_not_of("0123456789abcdef") == std::string::npos;
    return isOurs ? std::optional(markByEnding(name)) : std::nullopt;
}

} // namespace kickwell
