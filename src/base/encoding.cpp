#include "base/text.hpp"

#include <iconv.h>
#include <utf8.h>

#include <array>
#include <bit>
#include <cerrno>
#include <cstdint>
#include <iterator>
#include <system_error>

namespace kickwell {
namespace {

constexpr char32_t replacementCharacter = 0xFFFD;

/// Turns text of one encoding into UTF-8.
class Converter {
public:
    Converter(const char* encoding, std::size_t unitBytes)
        : handle_(iconv_open("UTF-8", encoding)), unitBytes_(unitBytes) {
        if (std::bit_cast<std::intptr_t>(handle_) == -1)
            throw std::system_error(errno, std::generic_category(), encoding);
    }
    ~Converter() { iconv_close(handle_); }
    Converter(const Converter&) = delete;
    Converter& operator=(const Converter&) = delete;

    /// A unit that means nothing becomes the replacement character.
    void append(std::string bytes, std::string& text) {
        char* next = bytes.data();
        for (std::size_t left = bytes.size(); left >= unitBytes_;) {
            std::array<char, 256> block{};
            char* end = block.data();
            std::size_t room = block.size();
            const std::size_t before = left;
            iconv(handle_, &next, &left, &end, &room);
            text.append(block.data(), end);
            if (left < before) continue;
            utf8::append(replacementCharacter, std::back_inserter(text));
            next += unitBytes_;
            left -= unitBytes_;
        }
    }

private:
    iconv_t handle_;
    std::size_t unitBytes_;
};

/// Valid UTF-8 is kept even beside Windows-1252, as in a file that two editors have saved.
std::string fromEightBit(std::string_view bytes) {
    std::string text;
    std::optional<Converter> windows;
    while (true) {
        const std::size_t stray = utf8::find_invalid(bytes);
        text += bytes.substr(0, stray);
        if (stray == std::string_view::npos) return text;
        if (!windows) windows.emplace("CP1252", 1);
        windows->append({bytes[stray]}, text);
        bytes.remove_prefix(stray + 1);
    }
}

std::string fromUtf16(std::string_view bytes) {
    std::string text;
    Converter("UTF-16", 2).append(std::string(bytes), text);
    return text;
}

bool isControl(char32_t code) {
    const bool reordersText =
        (code >= 0x2028 && code <= 0x202E) || (code >= 0x2066 && code <= 0x2069);
    return code < 0x20 || (code >= 0x7F && code < 0xA0) || reordersText;
}

} // namespace

std::string decodeText(std::string_view bytes) {
    constexpr std::string_view byteOrderMark = "\xEF\xBB\xBF";
    const bool isUtf16 = bytes.starts_with("\xFF\xFE") || bytes.starts_with("\xFE\xFF");
    std::string text = isUtf16 ? fromUtf16(bytes) : fromEightBit(bytes);
    std::size_t kept = 0;
    for (std::size_t i = text.starts_with(byteOrderMark) ? byteOrderMark.size() : 0;
         i < text.size(); ++i) {
        if (text[i] != '\r')
            text[kept++] = text[i];
        else if (text[i + 1] != '\n')
            text[kept++] = '\n';
    }
    text.resize(kept);
    return text;
}

std::u32string codePoints(std::string_view text) {
    return utf8::utf8to32(utf8::replace_invalid(text));
}

std::string printable(std::string_view text) {
    std::u32string codes = codePoints(text);
    for (char32_t& code : codes) {
        if (code == '\t' || code == '\n') code = ' ';
        if (isControl(code)) code = replacementCharacter;
    }
    return utf8::utf32to8(codes);
}

} // namespace kickwell
