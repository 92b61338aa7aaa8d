#include "json/splice.hpp"

#include <fmt/format.h>
#include <utf8.h>

#include <algorithm>
#include <cstdint>
#include <iterator>
#include <utility>

namespace kickwell::json {
namespace {

constexpr unsigned asciiEnd = 0x80;

/// A file's bytes as code units. ASCII is one unit in every encoding, so counting those leads from
/// an offset in the decoded text to the same place in the bytes.
class EncodedFile {
public:
    EncodedFile(std::string_view bytes, std::string_view text)
        : bytes_(bytes), text_(text), isBigEndian_(bytes.starts_with("\xFE\xFF")),
          unitSize_(isBigEndian_ || bytes.starts_with("\xFF\xFE") ? 2 : 1),
          isUtf8_(unitSize_ == 1 && utf8::is_valid(bytes.begin(), bytes.end())),
          lineEnding_(firstLineEnding()) {}

    /// The bytes from the last offset given up to this one; none if this one is earlier.
    std::string_view takeUpTo(std::size_t offset) {
        const std::size_t start = byte_;
        for (; offset_ < offset; ++offset_) {
            while (unitAt(byte_) >= asciiEnd) byte_ += unitSize_;
            if (static_cast<unsigned char>(text_[offset_]) >= asciiEnd) continue;
            byte_ += unitSize_ * (isCrLfAt(byte_) ? 2 : 1);
        }
        while (offset_ == 0 && unitAt(byte_) >= asciiEnd) byte_ += unitSize_;
        return bytes_.substr(start, byte_ - start);
    }

    [[nodiscard]] std::string_view rest() const { return bytes_.substr(byte_); }

    void append(std::string& out, const std::string& text) const {
        for (const char letter : isUtf8_ ? text : escaped(text))
            for (const char unit : letter == '\n' ? lineEnding_ : std::string_view(&letter, 1)) {
                if (isBigEndian_) out += '\0';
                out += unit;
                if (unitSize_ == 2 && !isBigEndian_) out += '\0';
            }
    }

private:
    /// JSON's escapes spell any character in any encoding.
    static std::string escaped(const std::string& text) {
        std::string valid;
        utf8::replace_invalid(text.begin(), text.end(), std::back_inserter(valid));
        std::vector<std::uint16_t> units;
        utf8::utf8to16(valid.begin(), valid.end(), std::back_inserter(units));
        std::string ascii;
        for (const std::uint16_t unit : units)
            ascii += unit < asciiEnd ? std::string(1, static_cast<char>(unit))
                                     : fmt::format("\\u{:04x}", unit);
        return ascii;
    }

    /// 0 past the end.
    [[nodiscard]] unsigned unitAt(std::size_t byte) const {
        if (byte + unitSize_ > bytes_.size()) return 0;
        const unsigned first = static_cast<unsigned char>(bytes_[byte]);
        if (unitSize_ == 1) return first;
        const unsigned second = static_cast<unsigned char>(bytes_[byte + 1]);
        return isBigEndian_ ? (first << 8U) | second : (second << 8U) | first;
    }

    [[nodiscard]] bool isCrLfAt(std::size_t byte) const {
        return unitAt(byte) == '\r' && unitAt(byte + unitSize_) == '\n';
    }

    [[nodiscard]] std::string_view firstLineEnding() const {
        for (std::size_t byte = 0; byte < bytes_.size() && unitAt(byte) != '\n'; byte += unitSize_)
            if (unitAt(byte) == '\r') return isCrLfAt(byte) ? "\r\n" : "\r";
        return "\n";
    }

    std::string_view bytes_;
    std::string_view text_;
    bool isBigEndian_;
    std::size_t unitSize_;
    bool isUtf8_;
    std::string_view lineEnding_;
    std::size_t offset_ = 0;
    std::size_t byte_ = 0;
};

} // namespace

std::string spliced(std::string_view bytes, std::string_view text, std::vector<Splice> splices) {
    std::ranges::stable_sort(
        splices, {}, [](const Splice& splice) { return std::pair{splice.from, splice.to}; });
    EncodedFile file(bytes, text);
    std::string out;
    for (const Splice& splice : splices) {
        out += file.takeUpTo(splice.from);
        file.takeUpTo(splice.to);
        file.append(out, splice.text);
    }
    return out += file.rest();
}

} // namespace kickwell::json
