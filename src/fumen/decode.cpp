#include "base/text.hpp"
#include "fumen/comment.hpp"
#include "fumen/fumen.hpp"
#include "fumen/layout.hpp"
#include "fumen/link.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <utility>

namespace kickwell::fumen {
namespace {

/// A longer run of digits after a blank is a line of a wrapped code.
constexpr std::size_t longestProseWord = 24;

class PageReader {
public:
    explicit PageReader(CodeText code) : code_(std::move(code)), end_(code_.digits.size()) {}

    [[nodiscard]] std::vector<Page> readAll() && {
        do {
            readWholePages();
            while (const std::optional<std::size_t> wordEnd = endOfNextWord())
                if (!readsAsPages(*wordEnd)) return std::move(pages_);
        } while (used_ < end_);
        refuseStray();
        return std::move(pages_);
    }

private:
    /// Reads on to the next place at which a code may end.
    void readWholePages() {
        do {
            if (pages_.size() == maxPages)
                throw Error(
                    fmt::format("this fumen has more than {limit} pages, which is the limit",
                                fmt::arg("limit", maxPages)));
            Page page = pages_.empty() ? Page{} : pageAfter(pages_.back());
            if (unchangedPages_ > 0)
                --unchangedPages_;
            else
                readField(page);
            readAction(page);
            pages_.push_back(std::move(page));
        } while (unchangedPages_ > 0);
    }

    /// Nothing unless a blank comes next, and then what may be a word of prose.
    [[nodiscard]] std::optional<std::size_t> endOfNextWord() const {
        const auto [here, next] = std::ranges::equal_range(code_.blanks, used_);
        const std::size_t wordEnd = next == code_.blanks.end() ? end_ : *next;
        if (here == next || wordEnd - used_ > longestProseWord) return std::nullopt;
        return wordEnd;
    }

    /// The short last line of a wrapped code does. If not, the pages stay as they were.
    bool readsAsPages(std::size_t wordEnd) {
        const std::size_t pagesBefore = pages_.size();
        const std::size_t textEnd = std::exchange(end_, wordEnd);
        hasLongRun_ = false;
        try {
            do readWholePages();
            while (used_ < end_);
            end_ = textEnd;
            // Letters often make runs that are too long, and hardly ever ones that fit.
            if (!hasLongRun_) return true;
        } catch (const Error&) {
            end_ = textEnd;
        }
        pages_.resize(pagesBefore);
        return false;
    }

    void refuseStray() const {
        if (code_.stray)
            throw Error(fmt::format("this fumen is damaged: {character} cannot be part of a code",
                                    fmt::arg("character", printable(inQuotes(*code_.stray)))));
    }

    /// `sentence` may name the `{page}`.
    [[noreturn]] void fail(std::string_view sentence) const {
        throw Error(fmt::format(fmt::runtime(sentence), fmt::arg("page", pages_.size() + 1)));
    }

    int take(std::size_t count) {
        if (end_ - used_ < count) {
            refuseStray();
            fail("this fumen is damaged: page {page} is cut short; copy the whole code again");
        }
        int value = 0;
        for (std::size_t place = count; place-- > 0;)
            value = value * layout::base +
                    static_cast<int>(layout::digits.find(code_.digits[used_ + place]));
        used_ += count;
        return value;
    }

    void readField(Page& page) {
        for (int index = 0; index < layout::cellCount;) {
            const int run = take(2);
            // Some sites write a last run that is too long, and other readers ignore the excess.
            const int end = index + run % layout::cellCount + 1;
            hasLongRun_ = hasLongRun_ || end > layout::cellCount;
            for (; index < std::min(end, layout::cellCount); ++index) {
                std::uint8_t& cell = layout::cellAt(page, index);
                const int value = cell + run / layout::cellCount - layout::unchanged;
                if (value < 0 || value >= std::ssize(cellLetters))
                    fail("this fumen is damaged: page {page} has a cell of no colour");
                cell = static_cast<std::uint8_t>(value);
            }
            if (run == layout::unchangedField) unchangedPages_ = take(1);
        }
    }

    void readAction(Page& page) {
        const int action = take(3);
        const int flags = action / layout::flagUnit;
        if (flags > layout::allFlags) fail("this fumen is damaged: page {page} has unknown flags");
        page.rise = (flags & layout::riseFlag) != 0;
        page.mirror = (flags & layout::mirrorFlag) != 0;
        page.lock = (flags & layout::noLockFlag) == 0;
        if (const int kind = action % layout::rotationUnit; kind != 0) {
            const char letter = cellLetters[kind];
            const std::uint8_t state =
                layout::rotations[action % layout::positionUnit / layout::rotationUnit];
            const Point at = layout::pointOfCell(action % layout::flagUnit / layout::positionUnit);
            page.piece = {letter, state, at - layout::correction(letter, state)};
            if (page.lock && !page.piece->isInsideField())
                fail("this fumen is damaged: page {page} locks a piece outside the field");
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

    CodeText code_;
    std::size_t end_;
    std::size_t used_ = 0;
    bool hasLongRun_ = false;
    int unchangedPages_ = 0; ///< How many of the next pages have no field part.
    std::vector<Page> pages_;
};

} // namespace

std::vector<Page> decode(std::string_view text) { return PageReader{codeIn(text)}.readAll(); }

} // namespace kickwell::fumen
