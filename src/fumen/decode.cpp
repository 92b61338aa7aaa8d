#include "base/text.hpp"
#include "fumen/comment.hpp"
#include "fumen/fumen.hpp"
#include "fumen/layout.hpp"

#include <algorithm>

namespace kickwell::fumen {
namespace {

/// What follows the first "v115@" (or the "m115@" or "d115@" of a link), up to any `&` or `#`.
std::string_view dataIn(std::string_view text) {
    constexpr std::size_t prefixLength = 4;
    for (std::size_t at = text.find('@', prefixLength); at != std::string_view::npos;
         at = text.find('@', at + 1)) {
        const std::string prefix = lowerCase(text.substr(at - prefixLength, prefixLength));
        if (prefix.find_first_of("vmd") != 0 ||
            prefix.find_first_not_of("0123456789", 1) != std::string::npos)
            continue;
        const std::string version = prefix.substr(1);
        if (version == "115") return text.substr(at + 1, text.find_first_of("&#", at) - at - 1);
        if (version > "115")
            throw Error("this fumen is of a newer version, v" + version + "; only v115 is read");
        throw Error("this fumen is of an older version, v" + version +
                    "; open it in a fumen editor and copy it from there as v115");
    }
    throw Error("this is not a fumen: a code or a link has \"v115@\" in it");
}

std::string digitsIn(std::string_view text) {
    // A link that was passed on inside another one has its punctuation escaped.
    const bool isEscaped = text.find('%') != std::string_view::npos;
    const std::string plain = isEscaped ? unescapeComment(text) : std::string{text};
    std::string digits{dataIn(plain)};
    std::erase_if(digits, [](char c) { return c == '?' || c == ' ' || (c >= '\t' && c <= '\r'); });
    if (const auto bad = digits.find_first_not_of(layout::digits); bad != std::string::npos)
        throw Error("this fumen is damaged: " +
                    printable(inQuotes(characters(std::string_view{digits}.substr(bad), 0, 1))) +
                    " cannot be part of a code");
    return digits;
}

class PageReader {
public:
    explicit PageReader(std::string digits) : digits_(std::move(digits)) {}

    [[nodiscard]] std::vector<Page> readAll() && {
        while (pages_.empty() || used_ < digits_.size() || unchangedPages_ > 0) {
            if (pages_.size() == maxPages)
                throw Error("this fumen has more than " + std::to_string(maxPages) +
                            " pages, which is the limit");
            Page page = pages_.empty() ? Page{} : pageAfter(pages_.back());
            if (unchangedPages_ > 0)
                --unchangedPages_;
            else
                readField(page);
            readAction(page);
            pages_.push_back(std::move(page));
        }
        return std::move(pages_);
    }

private:
    [[noreturn]] void fail(const std::string& problem) const {
        throw Error("this fumen is damaged: page " + std::to_string(pages_.size() + 1) + ' ' +
                    problem);
    }

    int take(std::size_t count) {
        if (digits_.size() - used_ < count) fail("is cut short; copy the whole code again");
        int value = 0;
        for (std::size_t place = count; place-- > 0;)
            value = value * layout::base +
                    static_cast<int>(layout::digits.find(digits_[used_ + place]));
        used_ += count;
        return value;
    }

    void readField(Page& page) {
        for (int index = 0; index < layout::cellCount;) {
            const int run = take(2);
            const int end = index + run % layout::cellCount + 1;
            if (end > layout::cellCount) fail("has more cells than a field");
            for (; index < end; ++index) {
                std::uint8_t& cell = layout::cellAt(page, index);
                const int value = cell + run / layout::cellCount - layout::unchanged;
                if (value < 0 || value >= std::ssize(cellLetters)) fail("has a cell of no colour");
                cell = static_cast<std::uint8_t>(value);
            }
            if (run == layout::unchangedField) unchangedPages_ = take(1);
        }
    }

    void readAction(Page& page) {
        const int action = take(3);
        const int flags = action / layout::flagUnit;
        if (flags > layout::allFlags) fail("has unknown flags");
        page.rise = (flags & layout::riseFlag) != 0;
        page.mirror = (flags & layout::mirrorFlag) != 0;
        page.lock = (flags & layout::noLockFlag) == 0;
        if (const int kind = action % layout::rotationUnit; kind != 0) {
            const char letter = cellLetters[kind];
            const std::uint8_t state =
                layout::rotations[action % layout::positionUnit / layout::rotationUnit];
            const Point at = layout::pointOfCell(action % layout::flagUnit / layout::positionUnit);
            page.piece = {letter, state, at - layout::correction(letter, state)};
            if (page.lock && !page.piece->isInsideField()) fail("locks a piece outside the field");
        }
        if ((flags & layout::commentFlag) != 0) page.comment = readComment();
    }

    std::string readComment() {
        const auto length = static_cast<std::size_t>(take(2));
        std::string escaped;
        while (escaped.size() < length) {
            int group = take(5);
            for (int place = 0; place < layout::commentGroup; ++place) {
                escaped += static_cast<char>(' ' + group % layout::commentBase);
                group /= layout::commentBase;
            }
        }
        escaped.resize(length);
        return unescapeComment(escaped);
    }

    std::string digits_;
    std::size_t used_ = 0;
    int unchangedPages_ = 0; ///< How many of the next pages have no field part.
    std::vector<Page> pages_;
};

} // namespace

std::vector<Page> decode(std::string_view text) { return PageReader{digitsIn(text)}.readAll(); }

} // namespace kickwell::fumen
