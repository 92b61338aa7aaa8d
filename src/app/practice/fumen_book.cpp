#include "app/practice/fumen_book.hpp"

#include "formats/fumen_comment.hpp"
#include "json/text.hpp"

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
    const std::optional<fumen::Quiz> quiz = fumen::Quiz::parse(pages[open].comment);
    if (!quiz) return json::printable(pages[open].comment);
    return quiz->after.empty() ? "" : json::printable(quiz->after.substr(1));
}

std::vector<Point> FumenBook::pieceCells() const {
    const std::optional<fumen::Tetromino>& piece = pages[open].piece;
    if (!piece) return {};
    const auto cells = piece->cells();
    return {cells.begin(), cells.end()};
}

} // namespace kickwell::app
