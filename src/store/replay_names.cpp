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

bool areIdDigits(std::string_view digits) {
    return digits.size() == gameIdDigits &&
           digits.find_first_not_of("0123456789abcdef") == std::string::npos;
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
    const bool isOurs = id.find("Z-") == std::string_view("2026-01-31T180509").size() &&
                        areIdDigits(id.substr(id.rfind('-') + 1));
    return isOurs ? std::optional(markByEnding(name)) : std::nullopt;
}

std::string idDigitsOf(std::string_view name) {
    if (replayMarkOf(name)) {
        const std::string id = gameIdOf(name);
        return id.substr(id.size() - gameIdDigits);
    }
    const std::size_t opening = name.rfind(" [");
    if (opening == std::string_view::npos) return "";
    const std::string_view digits = name.substr(opening + 2, gameIdDigits);
    return areIdDigits(digits) && name.substr(opening + 2 + gameIdDigits) == "].json"
               ? std::string(digits)
               : "";
}

std::string titledName(std::string_view name, std::string_view title) {
    const std::string digits = idDigitsOf(name);
    return digits.empty() ? fmt::format("{}.json", title)
                          : fmt::format("{} [{}].json", title, digits);
}

std::string replayTitleOf(std::string_view name) {
    if (replayMarkOf(name)) return "";
    return std::string(name.substr(0, name.rfind(idDigitsOf(name).empty() ? "." : " [")));
}

} // namespace kickwell
