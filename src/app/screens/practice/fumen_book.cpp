#include "app/screens/practice/fumen_book.hpp"

#include "base/text.hpp"
#include "fumen/comment.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

bool isStackOf(const fumen::Page& page, const Bitboard& stack) {
    if (stack.width() != fumen::width || stack.stackHeight() > fumen::height) return false;
    for (int y = 0; y < fumen::height; ++y)
        for (int x = 0; x < fumen::width; ++x)
            if ((page.field[y][x] != 0) != (y < stack.rowCount() && stack.isFilled({x, y})))
                return false;
    return true;
}

} // namespace

Position FumenBook::positionAt(const Ruleset& rules, std::size_t page) const {
    Position position = fumen::positionBeforeLock(rules, fumen::withoutFullRows(pages[page]));
    if (rules.hold == HoldRule::Off) position.hold.reset();
    if (fumen::Quiz::parse(pages[page].comment)) return position;
    position.queue.clear();
    for (const fumen::Page& later : std::span{pages}.subspan(page)) {
        if (!later.piece || (!later.lock && &later != &pages.back())) continue;
        if (const auto id = rules.findPiece({&later.piece->letter, 1}))
            position.queue.push_back(*id);
    }
    return position;
}

std::string FumenBook::comment() const {
    std::string text = pages[open].comment;
    if (fumen::Quiz::parse(text)) text.erase(0, std::min(text.find(';'), text.size()) + 1);
    std::ranges::replace(text, '\n', ' ');
    return printable(text);
}

std::vector<Point> FumenBook::pieceCells() const {
    const std::optional<fumen::Tetromino> piece = fumen::withoutFullRows(pages[open]).piece;
    if (!piece) return {};
    const auto cells = piece->cells();
    return {cells.begin(), cells.end()};
}

bool FumenBook::shows(std::size_t page, const Bitboard& stack) const {
    return isStackOf(fumen::withoutFullRows(pages[page]), stack);
}

std::optional<std::size_t> FumenBook::pageAfterPlaying(const Bitboard& stack) const {
    for (std::size_t page = open; page + 1 < pages.size(); ++page) {
        if (!pages[page].piece || !pages[page].lock) continue;
        if (isStackOf(fumen::settled(pages[page]), stack)) return page + 1;
        break;
    }
    return std::nullopt;
}

bool FumenBook::startsAnew(std::size_t page, const Bitboard& stack) const {
    const std::string& comment = pages[page].comment;
    return !shows(page, stack) ||
           (fumen::Quiz::parse(comment) && comment != fumen::pageAfter(pages[page - 1]).comment);
}

void FumenBook::turnTo(const Bitboard& stack) {
    for (std::size_t distance = 0; distance < pages.size(); ++distance) {
        for (const std::size_t page : {open - distance, open + distance}) {
            if (page >= pages.size() || !shows(page, stack)) continue;
            open = page;
            return;
        }
    }
}

} // namespace kickwell::app
