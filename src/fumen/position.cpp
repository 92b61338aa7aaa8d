#include "fumen/position.hpp"

#include "base/text.hpp"
#include "fumen/comment.hpp"
#include "fumen/fumen_json.hpp"
#include "match/notation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::fumen {
namespace {

PieceId pieceOfLetter(const Ruleset& rules, char letter) {
    if (const auto id = rules.findPiece({&letter, 1})) return *id;
    throw Error(fmt::format("this fumen deals the piece {piece}, which {ruleset} does not have",
                            fmt::arg("piece", letter),
                            fmt::arg("ruleset", printable(inQuotes(rules.name)))));
}

Page pageOfBoard(const Ruleset& rules, const Board& board) {
    json::Grid grid = kickwell::gridOf(rules, board);
    if (grid.empty()) grid.emplace_back(rules.board.width, '.');
    Page page;
    setField(page, grid);
    return page;
}

std::optional<std::string> quizLettersOf(const Ruleset& rules, std::span<const PieceId> pieces) {
    std::string letters;
    for (const PieceId id : pieces) {
        const std::string& name = rules.pieces[id].name;
        if (name.size() != 1 || pieceLetters.find(name) == std::string::npos) return std::nullopt;
        letters += name;
    }
    return letters;
}

/// Goes by the cells, since other rulesets name and rotate their pieces in other ways.
std::optional<Tetromino> tetrominoCovering(const std::vector<Point>& cells, std::uint8_t state) {
    for (const char letter : pieceLetters) {
        for (std::size_t turns = 0; turns < stateNames.size(); ++turns) {
            Tetromino piece{letter, static_cast<std::uint8_t>((state + turns) % stateNames.size())};
            piece.pivot = cells.front() - piece.cells().front();
            if (std::ranges::equal(piece.cells(), cells)) return piece;
        }
    }
    return std::nullopt;
}

/// The ruleset's piece of that letter, in a state that covers the same cells.
std::optional<Piece> pieceCovering(const Ruleset& rules, const Tetromino& tetromino) {
    const PieceId id = pieceOfLetter(rules, tetromino.letter);
    const std::vector<Shape>& states = rules.pieces[id].states;
    for (std::size_t state = 0; state < states.size(); ++state) {
        const Piece piece{id, static_cast<std::uint8_t>(state),
                          tetromino.corner() - states[state].low};
        if (std::ranges::equal(cellsOf(rules, piece), tetromino.cells())) return piece;
    }
    return std::nullopt;
}

} // namespace

Position positionBeforeLock(const Ruleset& rules, const Page& page) {
    const json::Grid grid = gridOf(page);
    if (rules.board.width != width)
        throw Error(fmt::format("a fumen is 10 cells wide, but this ruleset's board is {width}",
                                fmt::arg("width", rules.board.width)));
    if (std::ssize(grid) > rules.board.rows())
        throw Error(fmt::format(
            "this fumen's stack is {height} rows high, but this ruleset's board has {rows}",
            fmt::arg("height", grid.size()), fmt::arg("rows", rules.board.rows())));

    Position position{.board = boardFromGrid(rules, grid)};
    if (const std::optional<Quiz> quiz = Quiz::parse(page.comment)) {
        if (!quiz->hold.empty()) position.hold = pieceOfLetter(rules, quiz->hold.front());
        for (const char letter : quiz->queue)
            position.queue.push_back(pieceOfLetter(rules, letter));
    } else if (page.piece) {
        if (const auto id = rules.findPiece({&page.piece->letter, 1})) position.queue = {*id};
    }
    return position;
}

Position toPosition(const Ruleset& rules, const Page& page) {
    return positionBeforeLock(rules, settled(page));
}

Position positionWithFullRows(const Ruleset& rules, Page page) {
    const Page next = settled(page);
    if (page.lock && page.piece) {
        const auto block = static_cast<std::uint8_t>(cellLetters.find(page.piece->letter));
        for (const Point cell : page.piece->cells()) page.field[cell.y][cell.x] = block;
    }
    page.piece = next.piece;
    page.comment = next.comment;
    return positionBeforeLock(rules, page);
}

std::optional<Sequence> sequenceOf(const Ruleset& rules, std::span<const Page> pages) {
    std::optional<Sequence> sequence;
    Bitboard stack;
    for (std::size_t index = 0; index < pages.size(); ++index) {
        const Page page = withoutFullRows(pages[index]);
        if (!page.lock || !page.piece) continue;
        const auto fail = [index](const char* message) {
            return Error(fmt::format(fmt::runtime(message), fmt::arg("page", index + 1)));
        };
        const Bitboard drawn =
            positionBeforeLock(rules, {page.field}).board.value_or(Board{rules.board}).bits();
        if (!sequence) sequence = Sequence{stack = drawn};
        if (drawn != stack) throw fail("page {page} does not go on from the stack before it");
        const std::optional<Piece> piece = pieceCovering(rules, *page.piece);
        if (!piece) throw fail("under these rules, the piece of page {page} has another shape");
        if (!stack.fits(rules.shapeOf(*piece), piece->at))
            throw fail("the piece of page {page} has no room where it is");
        sequence->pieces.push_back(*piece);
        stack.stamp(rules.shapeOf(*piece), piece->at);
        stack.clearFullRows();
    }
    return sequence;
}

Page pageOf(const Ruleset& rules, const Position& position) {
    Page page = pageOfBoard(rules, position.board.value_or(Board{rules.board}));
    std::vector<PieceId> coming = position.queue;
    if (position.piece) coming.insert(coming.begin(), position.piece->id);
    const auto queue = quizLettersOf(rules, coming);
    const auto hold = position.hold ? quizLettersOf(rules, {&*position.hold, 1}) : std::string{};
    if (queue && hold) page.comment = Quiz{*hold, *queue}.text();
    return page;
}

Page pageOf(const Ruleset& rules, const Move& move) {
    Board withPiece = move.board;
    withPiece.stamp(rules.shapeOf(move.piece), move.piece.at, Block{});
    // Made in any case, as it shows whether a fumen has room for the piece.
    Page page = pageOfBoard(rules, withPiece);
    if (const auto piece = tetrominoCovering(cellsOf(rules, move.piece), move.piece.state)) {
        page = pageOfBoard(rules, move.board);
        page.piece = piece;
    }
    return page;
}

std::vector<Page> pagesOf(const Ruleset& rules, std::span<const Move> moves) {
    std::vector<Page> pages;
    pages.reserve(moves.size() + 1);
    for (const Move& move : moves) pages.push_back(pageOf(rules, move));
    pages.push_back(pages.empty() ? pageOf(rules, Position{}) : pageAfter(pages.back()));
    return pages;
}

std::vector<Build> buildsOf(const Ruleset& rules, std::span<const Page> pages) {
    if (const std::optional<Sequence> played = sequenceOf(rules, pages))
        return {Build::ofMoves(rules, played->field, played->pieces)};
    std::vector<Build> builds;
    for (const Page& page : pages)
        builds.push_back(Build::drawnOn(
            rules, positionBeforeLock(rules, page).board.value_or(Board{rules.board})));
    return builds;
}

} // namespace kickwell::fumen
