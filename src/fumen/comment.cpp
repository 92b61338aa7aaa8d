#include "fumen/comment.hpp"

#include "base/text.hpp"
#include "fumen/fumen.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <charconv>
#include <utility>

namespace kickwell::fumen {
namespace {

std::string escapedUnit(std::uint32_t unit) {
    constexpr std::string_view plain =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@*_+-./";
    if (unit < 0x80 && plain.find(static_cast<char>(unit)) != std::string_view::npos)
        return {static_cast<char>(unit)};
    return unit < 0x100 ? fmt::format("%{:02X}", unit) : fmt::format("%u{:04X}", unit);
}

std::string escapedCharacter(char32_t code) {
    std::string escaped;
    for (const char16_t unit : utf8::utf8to16(utf8::utf32to8(std::u32string{code})))
        escaped += escapedUnit(unit);
    return escaped;
}

/// Half a surrogate pair, which utfcpp refuses, becomes U+FFFD.
std::string fromUnits(std::u16string units) {
    constexpr int highHalf = 0xD800;
    constexpr int lowHalf = 0xDC00;
    const auto is = [&units](std::size_t at, int half) { return (units[at] & 0xFC00) == half; };
    for (std::size_t at = 0; at < units.size(); ++at) {
        if (is(at, highHalf) && is(at + 1, lowHalf))
            ++at;
        else if (is(at, highHalf) || is(at, lowHalf))
            units[at] = u'\uFFFD';
    }
    return utf8::utf16to8(units);
}

/// Removes one UTF-16 unit from the front of `text`. A `%` that starts no escape stands for itself.
char16_t takeEscapedUnit(std::string_view& text) {
    const std::size_t start = text.starts_with("%u") ? 2 : 1;
    const std::size_t length = start * 3;
    std::uint32_t unit = 0;
    const bool isEscape =
        text.starts_with('%') && text.size() >= length &&
        std::from_chars(&text[start], text.data() + length, unit, 16).ptr == text.data() + length;
    if (!isEscape) unit = static_cast<unsigned char>(text.front());
    text.remove_prefix(isEscape ? length : 1);
    return static_cast<char16_t>(unit);
}

/// Removes `open`, at most one piece letter and `close` from the front, and returns the letter.
std::optional<std::string> takeQuizSlot(std::string& text, char open, char close) {
    const std::size_t end = text.find(close);
    if (!text.starts_with(open) || end > 2) return std::nullopt;
    std::string letter = text.substr(1, end - 1);
    if (letter.find_first_not_of(pieceLetters) != std::string::npos) return std::nullopt;
    text.erase(0, end + 1);
    return letter;
}

} // namespace

std::string escapeComment(std::string_view text, std::size_t limit) {
    std::string escaped;
    for (const char32_t code : codePoints(text)) {
        const std::string next = escapedCharacter(code);
        if (escaped.size() + next.size() > limit) break;
        escaped += next;
    }
    return escaped;
}

std::string unescapeComment(std::string_view escaped) {
    std::u16string units;
    while (!escaped.empty()) units += takeEscapedUnit(escaped);
    return fromUnits(std::move(units));
}

std::optional<Quiz> Quiz::parse(std::string_view comment) {
    constexpr std::string_view opening = "#Q=";
    if (!comment.starts_with(opening)) return std::nullopt;
    std::string rest{comment.substr(opening.size())};
    std::erase_if(rest, [](char c) { return c == ' ' || (c >= '\t' && c <= '\r'); });
    const auto held = takeQuizSlot(rest, '[', ']');
    const auto current = takeQuizSlot(rest, '(', ')');
    if (!held || !current) return std::nullopt;
    const std::size_t end = std::min(rest.find_first_not_of(pieceLetters), rest.size());
    Quiz quiz{*held, *current + rest.substr(0, end), rest.substr(end)};
    if (current->empty()) quiz.queue.insert(0, std::exchange(quiz.hold, {}));
    return quiz;
}

void Quiz::place(char letter) {
    // Other readers do not let a first hold take the last piece before a semicolon.
    const bool mayHoldFirst = hold.empty() && (queue.size() > 2 || after.empty());
    if (queue.starts_with(letter)) {
        queue.erase(0, 1);
    } else if (hold.starts_with(letter) || (mayHoldFirst && queue.find(letter) == 1)) {
        const std::size_t used = hold.empty() ? 2 : 1;
        hold = queue.substr(0, 1);
        queue.erase(0, used);
    }
    if (queue.empty()) std::swap(queue, hold);
}

std::string Quiz::text() const {
    if (queue.empty() && hold.empty()) return after.substr(after.starts_with(';') ? 1 : 0);
    const std::size_t current = std::min<std::size_t>(1, queue.size());
    return fmt::format("#Q=[{hold}]({current}){queue}{after}", fmt::arg("hold", hold),
                       fmt::arg("current", queue.substr(0, current)),
                       fmt::arg("queue", queue.substr(current)), fmt::arg("after", after));
}

} // namespace kickwell::fumen
