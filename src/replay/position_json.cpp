#include "replay/position_json.hpp"

#include "replay/state_json.hpp"
#include "replay/stored_values.hpp"

#include <algorithm>

namespace kickwell {
namespace {

using json::Value;

/// A cell's number: 0 when it is empty, and otherwise its place in `legend`, from 1.
std::ptrdiff_t numberOfCell(std::optional<Block> cell, std::vector<Block>& legend) {
    if (!cell) return 0;
    if (std::ranges::find(legend, *cell) == legend.end()) legend.push_back(*cell);
    return std::ranges::find(legend, *cell) - legend.begin() + 1;
}

void writeStoredBoard(Value& document, const Board& board, const Ruleset& rules) {
    std::vector<Block> legend;
    Value rows = Value::array();
    for (int y = board.bits().stackHeight() - 1; y >= 0; --y) {
        Value& row = rows.push(Value::array());
        for (int x = 0; x < board.bits().width(); ++x)
            row.push(numberOfCell(board.at({x, y}), legend));
    }
    Value blocks = Value::array();
    for (const Block block : legend) {
        Value& entry = blocks.push(Value::object());
        if (block.piece < rules.pieces.size()) entry.set("piece", rules.pieces[block.piece].name);
        if (block.tint != 0) entry.set("tint", int{block.tint});
    }
    document.set("blocks", std::move(blocks));
    document.set("board", std::move(rows));
}

std::optional<PieceId> knownPiece(const json::Field& field, const Ruleset& rules) {
    const auto name = field.string();
    return name ? rules.findPiece(*name) : std::nullopt;
}

std::vector<Block> readLegend(const json::Field& field, const Ruleset& rules) {
    std::vector<Block> legend;
    for (const json::Field& item : field.items()) {
        Block& block = legend.emplace_back();
        item.object([&](json::Object& keys) {
            block.piece = knownPiece(keys["piece"], rules).value_or(Block::garbage);
            keys["tint"].read(block.tint, 0, limits::maxPaletteColors - 1);
            keys.allowOtherKeys();
        });
        if (block.tint >= rules.palette.size()) block.tint = 0;
    }
    return legend;
}

Board readStoredBoard(const json::Field& field, const std::vector<Block>& legend,
                      const Ruleset& rules) {
    Board board{rules.board};
    const std::vector<json::Field> rows = field.items(0, limits::maxRows);
    bool narrowed = false;
    auto y = static_cast<int>(rows.size());
    for (const json::Field& row : rows) {
        Point cell{0, --y};
        for (const json::Field& item : row.items(0, limits::maxWidth)) {
            const int number = item.integer(0, static_cast<int>(legend.size())).value_or(0);
            if (number > 0 && board.bits().contains(cell)) board.set(cell, legend[number - 1]);
            ++cell.x;
        }
        narrowed |= cell.x > rules.board.width;
    }
    if (narrowed) board.clearFullRows();
    return board;
}

std::optional<Piece> readStoredPiece(const json::Field& field, const Ruleset& rules) {
    std::optional<Piece> piece;
    field.object([&](json::Object& keys) {
        const auto id = knownPiece(keys["name"].required(), rules);
        const auto state = keys["state"].required().choice({stateNames.begin(), stateNames.end()});
        const auto x = keys["x"].required().integer(0, limits::maxWidth);
        const auto y = keys["y"].required().integer(0, limits::maxRows);
        if (id && state && x && y) piece = pieceAt(rules, *id, static_cast<int>(*state), *x, *y);
        keys.allowOtherKeys();
    });
    return piece;
}

} // namespace

std::optional<Piece> pieceAt(const Ruleset& rules, std::int64_t id, std::int64_t state,
                             std::int64_t x, std::int64_t y) {
    if (id < 0 || id >= std::ssize(rules.pieces)) return std::nullopt;
    if (state < 0 || state >= std::ssize(rules.pieces[id].states)) return std::nullopt;
    const Shape& shape = rules.pieces[id].states[state];
    if (x < 0 || x > rules.board.width - shape.size.x) return std::nullopt;
    if (y < 0 || y > rules.board.rows() - shape.size.y) return std::nullopt;
    return Piece{static_cast<PieceId>(id), static_cast<std::uint8_t>(state),
                 Point{static_cast<int>(x), static_cast<int>(y)} - shape.low};
}

Value toJson(const Position& position, const Ruleset& rules) {
    Value document = Value::object({{"score", position.score}, {"lines", position.lines}});
    if (position.hold) document.set("hold", rules.pieces[*position.hold].name);
    if (const auto& piece = position.piece) {
        const Point low = piece->at + rules.shapeOf(*piece).low;
        document.set("piece", Value::object({{"name", rules.typeOf(*piece).name},
                                             {"state", stateNames[piece->state]},
                                             {"x", low.x},
                                             {"y", low.y}}));
    }
    Value& queue = document.set("queue", Value::array());
    for (const PieceId id : position.queue) queue.push(rules.pieces[id].name);
    if (position.board) writeStoredBoard(document, *position.board, rules);
    if (position.exact) document.set("exact", toJson(*position.exact));
    return document;
}

Position readPosition(const json::Field& field, const Ruleset& rules) {
    Position position;
    field.object([&](json::Object& keys) {
        keys["score"].read(position.score, 0, maxStoredScore);
        keys["lines"].read(position.lines, 0, maxStoredCount);
        position.hold = knownPiece(keys["hold"], rules);
        position.piece = readStoredPiece(keys["piece"], rules);
        for (const json::Field& item : keys["queue"].items())
            if (const auto id = knownPiece(item, rules)) position.queue.push_back(*id);
        if (const json::Field board = keys["board"])
            position.board = readStoredBoard(board, readLegend(keys["blocks"], rules), rules);
        position.exact = readSavedState(keys["exact"]);
        keys.allowOtherKeys();
    });
    return position;
}

} // namespace kickwell
