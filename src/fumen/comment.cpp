#include "fumen/comment.hpp"

#include "base/text.hpp"
#include "fumen/fumen.hpp"

#include <algorithm>
#include <charconv>
#include <utility>

namespace kickwell::fumen {
namespace {

constexpr std::uint32_t highSurrogates = 0xD800;
constexpr std::uint32_t lowSurrogates = 0xDC00;
constexpr std::uint32_t firstBeyond16Bits = 0x10000;

std::uint32_t codePointOf(std::string_view character) {
    const auto first = static_cast<unsigned char>(character.front());
    if (character.size() == 1) return first;
    std::uint32_t code = first & (0x7FU >> std::min<std::size_t>(character.size(), 4));
    for (const char byte : character.substr(1, 3))
        code = (code << 6U) | (static_cast<unsigned char>(byte) & 0x3FU);
    return code;
}

std::string escapedUnit(std::uint32_t unit) {
    constexpr std::string_view plain =
        "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789@*_+-./";
    constexpr std::string_view hexDigits = "0123456789ABCDEF";
    if (unit < 0x80 && plain.find(static_cast<char>(unit)) != std::string_view::npos)
        return {static_cast<char>(unit)};
    std::string text = unit < 0x100 ? "%" : "%u";
    for (int shift = unit < 0x100 ? 4 : 12; shift >= 0; shift -= 4)
        text += hexDigits[(unit >> shift) & 0xFU];
    return text;
}

std::string escapedCharacter(std::uint32_t code) {
    if (code < firstBeyond16Bits) return escapedUnit(code);
    code -= firstBeyond16Bits;
    return escapedUnit(highSurrogates + (code >> 10U)) +
           escapedUnit(lowSurrogates + (code & 0x3FFU));
}

/// Removes one UTF-16 unit from the front of `text`. A `%` that starts no escape stands for itself.
std::uint32_t takeEscapedUnit(std::string_view& text) {
    const std::size_t start = text.starts_with("%u") ? 2 : 1;
    const std::size_t length = start * 3;
    std::uint32_t unit = 0;
    const bool isEscape =
        text.starts_with('%') && text.size() >= length &&
        std::from_chars(&text[start], text.data() + length, unit, 16).ptr == text.data() + length;
    if (!isEscape) unit = static_cast<unsigned char>(text.front());
    text.remove_prefix(isEscape ? length : 1);
    return unit;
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
    while (!text.empty()) {
        const std::size_t length = std::max<std::size_t>(1, characters(text, 0, 1).size());
        const std::string next = escapedCharacter(codePointOf(text.substr(0, length)));
        if (escaped.size() + next.size() > limit) break;
        escaped += next;
        text.remove_prefix(length);
    }
    return escaped;
}

std::string unescapeComment(std::string_view escaped) {
    const std::string littleEndianMark = "\xFF\xFE";
    std::string text;
    std::string utf16;
    while (!escaped.empty()) {
        const std::uint32_t unit = takeEscapedUnit(escaped);
        if (unit == '\r') { // `decodeText` would make a line feed of it.
            text += decodeText(littleEndianMark + std::exchange(utf16, {})) + '\r';
        } else {
            utf16 += static_cast<char>(unit & 0xFFU);
            utf16 += static_cast<char>(unit >> 8U);
        }
    }
    return text + decodeText(littleEndianMark + utf16);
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
    return "#Q=[" + hold + "](" + queue.substr(0, current) + ')' + queue.substr(current) + after;
}

} // namespace kickwell::fumen
