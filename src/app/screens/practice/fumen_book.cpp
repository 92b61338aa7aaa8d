#include "app/screens/practice/fumen_book.hpp"

#include "base/text.hpp"
#include "fumen/comment.hpp"

#include <algorithm>

namespace kickwell::app {

Position FumenBook::positionAt(const Ruleset& rules, std::size_t page) const {
    Position position = fumen::toPosition(rules, pages[page]);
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
    const std::optional<fumen::Tetromino>& piece = pages[open].piece;
    if (!piece) return {};
    const auto cells = piece->cells();
    return {cells.begin(), cells.end()};
}

} // namespace kickwell::app
