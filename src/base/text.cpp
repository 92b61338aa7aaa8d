#include "base/text.hpp"

#include <algorithm>
#include <numeric>

namespace kickwell {
namespace {

bool startsCharacter(char byte) { return (static_cast<unsigned char>(byte) & 0xC0U) != 0x80; }

std::size_t byteOffset(std::string_view text, std::size_t character) {
    for (std::size_t i = 0; i < text.size(); ++i)
        if (startsCharacter(text[i]) && character-- == 0) return i;
    return text.size();
}

std::string folded(std::string_view word) {
    std::string result = lowerCase(word);
    std::erase_if(result,
                  [](char letter) { return letter == '-' || letter == '_' || letter == ' '; });
    return result;
}

/// The number of letters to add, drop, change or swap to turn one word into the other.
std::size_t editDistance(std::string_view from, std::string_view to) {
    std::vector<std::size_t> older(to.size() + 1);
    std::vector<std::size_t> previous(to.size() + 1);
    std::vector<std::size_t> row(to.size() + 1);
    std::iota(row.begin(), row.end(), std::size_t{0});
    for (std::size_t i = 1; i <= from.size(); ++i) {
        older.swap(previous);
        previous.swap(row);
        row[0] = i;
        for (std::size_t j = 1; j <= to.size(); ++j) {
            const std::size_t change = previous[j - 1] + (from[i - 1] == to[j - 1] ? 0 : 1);
            row[j] = std::min({previous[j] + 1, row[j - 1] + 1, change});
            if (i > 1 && j > 1 && from[i - 1] == to[j - 2] && from[i - 2] == to[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
    }
    return row.back();
}

} // namespace

std::size_t countCharacters(std::string_view text) {
    return static_cast<std::size_t>(std::ranges::count_if(text, startsCharacter));
}

std::string_view characters(std::string_view text, std::size_t first, std::size_t count) {
    text.remove_prefix(byteOffset(text, first));
    return text.substr(0, byteOffset(text, count));
}

std::string shortened(std::string_view text) {
    constexpr std::size_t longest = 80;
    const std::string_view start = characters(text, 0, longest);
    return std::string(start) + (start.size() < text.size() ? "..." : "");
}

std::string inQuotes(std::string_view text) { return '"' + shortened(text) + '"'; }

std::string lowerCase(std::string_view text) {
    std::string result(text);
    for (char& letter : result)
        if (letter >= 'A' && letter <= 'Z') letter = static_cast<char>(letter - 'A' + 'a');
    return result;
}

std::string_view trimmed(std::string_view text) {
    constexpr std::string_view blanks = " \t\n";
    text.remove_prefix(std::min(text.find_first_not_of(blanks), text.size()));
    return text.substr(0, text.find_last_not_of(blanks) + 1);
}

bool sameKeyword(std::string_view left, std::string_view right) {
    if (left == right) return true;
    const std::string word = folded(left);
    return !word.empty() && word == folded(right);
}

std::optional<std::string> nearest(std::string_view word, const std::vector<std::string>& known) {
    const std::string wanted = folded(shortened(word));
    std::optional<std::string> best;
    std::size_t bestDistance = 1 + ((wanted.size() + 1) / 3);
    for (const std::string& name : known) {
        const std::string candidate = folded(shortened(name));
        std::size_t distance = editDistance(wanted, candidate);
        const bool related = std::min(wanted.size(), candidate.size()) >= 4 &&
                             (candidate.find(wanted) != std::string::npos ||
                              wanted.find(candidate) != std::string::npos);
        if (related && !best) distance = std::min(distance, bestDistance - 1);
        if (distance < bestDistance) {
            bestDistance = distance;
            best = name;
        }
    }
    return best;
}

std::string suggestion(std::string_view word, const std::vector<std::string>& known) {
    if (known.empty()) return "there are none to choose from";
    if (const auto name = nearest(word, known)) return "did you mean " + inQuotes(*name) + "?";
    return "use " + alternatives(known);
}

std::string alternatives(const std::vector<std::string>& names) {
    constexpr std::size_t most = 40;
    std::string list;
    for (std::size_t i = 0; i < std::min(names.size(), most); ++i) {
        if (i > 0) list += i + 1 == names.size() ? " or " : ", ";
        list += inQuotes(names[i]);
    }
    return names.size() > most ? list + " or another" : list;
}

} // namespace kickwell
