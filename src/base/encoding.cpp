#include "base/text.hpp"

#include <algorithm>
#include <array>

namespace kickwell {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

void appendUtf8(std::string& text, char32_t code) {
    if (code < 0x80) {
        text += static_cast<char>(code);
        return;
    }
    const int tail = 1 + (code >= 0x800 ? 1 : 0) + (code >= 0x10000 ? 1 : 0);
    text += static_cast<char>((0xFF80U >> tail) | (code >> (6 * tail)));
    for (int i = tail - 1; i >= 0; --i)
        text += static_cast<char>(0x80U | ((code >> (6 * i)) & 0x3FU));
}

bool isSurrogate(char32_t code) { return code >= 0xD800 && code < 0xE000; }

/// Takes one character from the front of `text`, or one byte if that is not valid UTF-8.
std::optional<char32_t> takeUtf8(std::string_view& text) {
    const auto lead = static_cast<unsigned char>(text.front());
    text.remove_prefix(1);
    if (lead < 0x80) return lead;
    const std::size_t tail = 1U + (lead >= 0xE0 ? 1U : 0U) + (lead >= 0xF0 ? 1U : 0U);
    if (lead < 0xC2 || lead > 0xF4 || text.size() < tail) return std::nullopt;
    char32_t code = lead & (0x3FU >> tail);
    for (const char next : text.substr(0, tail)) {
        const auto byte = static_cast<unsigned char>(next);
        if ((byte & 0xC0U) != 0x80) return std::nullopt;
        code = (code << 6U) | (byte & 0x3FU);
    }
    constexpr std::array<char32_t, 4> smallest{0, 0x80, 0x800, 0x10000};
    if (code < smallest.at(tail) || code > 0x10FFFF || isSurrogate(code)) return std::nullopt;
    text.remove_prefix(tail);
    return code;
}

char32_t fromWindows1252(char letter) {
    constexpr std::u16string_view upperControls =
        u"€\uFFFD‚ƒ„…†‡ˆ‰Š‹Œ\uFFFDŽ\uFFFD\uFFFD‘’“”•–—˜™š›œ\uFFFDžŸ";
    const auto byte = static_cast<unsigned char>(letter);
    return byte >= 0x80 && byte < 0xA0 ? upperControls[byte - 0x80U] : char32_t{byte};
}

std::string fromEightBit(std::string_view bytes) {
    if (std::ranges::all_of(bytes, [](unsigned char byte) { return byte < 0x80; }))
        return std::string{bytes};
    std::string text;
    text.reserve(bytes.size());
    while (!bytes.empty()) {
        const char first = bytes.front();
        appendUtf8(text, takeUtf8(bytes).value_or(fromWindows1252(first)));
    }
    return text;
}

std::string fromUtf16(std::string_view bytes, bool bigEndian) {
    const auto unit = [&](std::size_t at) -> char32_t {
        if (at + 1 >= bytes.size()) return replacementCharacter;
        const char32_t first = static_cast<unsigned char>(bytes[at]);
        const char32_t second = static_cast<unsigned char>(bytes[at + 1]);
        return bigEndian ? (first << 8U) | second : (second << 8U) | first;
    };
    std::string text;
    for (std::size_t at = 0; at + 1 < bytes.size(); at += 2) {
        char32_t code = unit(at);
        if ((code & 0xFC00U) == 0xD800 && (unit(at + 2) & 0xFC00U) == 0xDC00) {
            at += 2;
            code = 0x10000 + ((code - 0xD800) << 10U) + (unit(at) - 0xDC00);
        }
        appendUtf8(text, isSurrogate(code) ? replacementCharacter : code);
    }
    return text;
}

std::string toUtf8(std::string_view bytes) {
    // JSON starts with an ASCII character, so a zero byte beside it betrays UTF-16.
    const bool long16 = bytes.size() >= 2;
    if (bytes.starts_with("\xFF\xFE") || (long16 && bytes[1] == 0)) return fromUtf16(bytes, false);
    if (bytes.starts_with("\xFE\xFF") || (long16 && bytes[0] == 0)) return fromUtf16(bytes, true);
    return fromEightBit(bytes);
}

bool isControl(char32_t code) {
    const bool reordersText =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reordersText;
}

} // namespace

std::string decodeText(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const std::string text = toUtf8(bytes);
    std::string result;
    result.reserve(text.size());
    for (std::size_t i = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
         i < text.size(); ++i) {
        if (text[i] != '\r')
            result += text[i];
        else if (text[i + 1] != '\n')
            result += '\n';
    }
    return result;
}

std::string printable(std::string_view text) {
    std::string result;
    while (!text.empty()) {
        char32_t code = takeUtf8(text).value_or(replacementCharacter);
        if (code == '\t' || code == '\n') code = ' ';
        appendUtf8(result, isControl(code) ? replacementCharacter : code);
    }
    return result;
}

} // namespace kickwell
