#include "rules/turn_names.hpp"

#include "base/text.hpp"
#include "engine/names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {

std::optional<std::size_t> parseState(std::string_view text) {
    const std::string word = lowerCase(trimmed(text));
    for (std::size_t state = 0; state < stateNames.size(); ++state)
        if (word == lowerCase(stateNames[state]) || word == std::to_string(state)) return state;
    return std::nullopt;
}

std::string turnName(std::size_t from, std::size_t to) {
    return fmt::format("{}>{}", stateNames.at(from), stateNames.at(to));
}

std::optional<std::string> normalTurnName(std::string_view text) {
    constexpr std::array<std::string_view, 7> arrows{">", "->", "=>", ">>", "→", "-", ""};
    text = trimmed(text);
    if (text.size() < 2) return std::nullopt;
    const auto from = parseState(text.substr(0, 1));
    const auto to = parseState(text.substr(text.size() - 1));
    const bool hasArrow = std::ranges::count(arrows, trimmed(text.substr(1, text.size() - 2))) > 0;
    if (!from || !to || from == to || !hasArrow) return std::nullopt;
    return turnName(*from, *to);
}

} // namespace kickwell
