#include "fumen/comment.hpp"
#include "fumen/fumen.hpp"
#include "fumen/layout.hpp"

#include <fmt/format.h>

namespace kickwell::fumen {
namespace {

class PageWriter {
public:
    void write(const Page& page) {
        writeField(page);
        const bool hasComment = page.comment != implied_.comment;
        int flags = pages_++ == 0 ? layout::colorFlag : 0;
        flags += page.rise ? layout::riseFlag : 0;
        flags += page.mirror ? layout::mirrorFlag : 0;
        flags += hasComment ? layout::commentFlag : 0;
        flags += page.lock ? 0 : layout::noLockFlag;
        put(pieceNumber(page) + flags * layout::flagUnit, 3);
        if (hasComment) writeComment(page.comment);
        implied_ = pageAfter(page);
    }

    /// With a `?` between groups, where a line may break.
    [[nodiscard]] std::string code() const {
        constexpr std::size_t groupLength = 47;
        const std::string whole = "v115@" + digits_;
        std::string text = whole.substr(0, groupLength);
        for (std::size_t start = groupLength; start < whole.size(); start += groupLength)
            text += '?' + whole.substr(start, groupLength);
        return text;
    }

private:
    void put(int value, int count) {
        for (; count > 0; --count, value /= layout::base)
            digits_ += layout::digits[value % layout::base];
    }

    void writeField(const Page& page) {
        if (page.field == implied_.field && page.garbage == implied_.garbage) {
            countUnchangedField();
            return;
        }
        repeatCountAt_.reset();
        const auto change = [&](int index) {
            return layout::cellAt(page, index) - layout::cellAt(implied_, index);
        };
        for (int start = 0, end = 0; start < layout::cellCount; start = end) {
            while (end < layout::cellCount && change(end) == change(start)) ++end;
            put((change(start) + layout::unchanged) * layout::cellCount + end - start - 1, 2);
        }
    }

    void countUnchangedField() {
        if (repeatCountAt_ && digits_[*repeatCountAt_] != layout::digits.back()) {
            char& count = digits_[*repeatCountAt_];
            count = layout::digits[layout::digits.find(count) + 1];
            return;
        }
        put(layout::unchangedField, 2);
        repeatCountAt_ = digits_.size();
        put(0, 1);
    }

    [[nodiscard]] int pieceNumber(const Page& page) const {
        if (!page.piece) return 0;
        const Tetromino& piece = *page.piece;
        const Point at = piece.pivot + layout::correction(piece.letter, piece.state);
        const bool hasPosition = at.x >= 0 && at.x < width && at.y >= -1 && at.y < height;
        if (!hasPosition || (page.lock && !piece.isInsideField()))
            throw Error(fmt::format("a fumen cannot hold the piece of page {page}, which is "
                                    "outside its 10 columns and 23 rows",
                                    fmt::arg("page", pages_)));
        return static_cast<int>(cellLetters.find(piece.letter)) +
               layout::rotations[piece.state] * layout::rotationUnit +
               ((height - 1 - at.y) * width + at.x) * layout::positionUnit;
    }

    void writeComment(std::string_view comment) {
        std::string escaped = escapeComment(comment);
        put(static_cast<int>(escaped.size()), 2);
        while (escaped.size() % layout::commentGroup != 0) escaped += ' ';
        for (std::size_t start = 0; start < escaped.size(); start += layout::commentGroup) {
            int group = 0;
            for (std::size_t place = layout::commentGroup; place-- > 0;)
                group = group * layout::commentBase + escaped[start + place] - ' ';
            put(group, 5);
        }
    }

    std::string digits_;
    std::size_t pages_ = 0;
    Page implied_; ///< What a reader takes the next page to be, unless told otherwise.
    std::optional<std::size_t> repeatCountAt_; ///< The digit that counts unchanged fields.
};

} // namespace

std::string encode(std::span<const Page> pages) {
    if (pages.empty() || pages.size() > maxPages)
        throw Error(fmt::format("a fumen holds from 1 to {limit} pages, not {count}",
                                fmt::arg("limit", maxPages), fmt::arg("count", pages.size())));
    PageWriter writer;
    for (const Page& page : pages) writer.write(page);
    return writer.code();
}

} // namespace kickwell::fumen
