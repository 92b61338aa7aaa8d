#include "fumen/fumen_json.hpp"

#include "base/text.hpp"
#include "engine/limits.hpp"
#include "engine/names.hpp"
#include "fumen/comment.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::fumen {
namespace {

std::string lettersOfRow(const Row& row) {
    std::string letters;
    for (const std::uint8_t cell : row) letters += cellLetters[cell];
    return letters;
}

Row rowOfLetters(std::string_view letters) {
    if (letters.size() != width)
        throw Error(fmt::format(
            "a fumen cannot hold this board: it is {width} cells wide, and a fumen is 10",
            fmt::arg("width", letters.size())));
    const std::string known = lowerCase(cellLetters);
    const std::string given = lowerCase(letters);
    Row row{};
    for (std::size_t x = 0; x < row.size(); ++x)
        row[x] = static_cast<std::uint8_t>(std::min(known.find(given[x]), known.size() - 1));
    return row;
}

json::Value pageToJson(const Page& page) {
    json::Value value = json::Value::object(
        {{"board", json::Value::arrayOf(gridOf(page))}, {"comment", page.comment}});
    if (page.piece) {
        const Point corner = page.piece->corner();
        value.set("piece", json::Value::object({{"name", std::string{page.piece->letter}},
                                                {"state", stateNames[page.piece->state]},
                                                {"at", json::Value::array({corner.x, corner.y})}}));
    }
    if (page.garbage != Row{})
        value.set("garbage", json::Value::array({lettersOfRow(page.garbage)}));
    if (!page.lock) value.set("lock", false);
    if (page.rise) value.set("rise", true);
    if (page.mirror) value.set("mirror", true);
    return value;
}

std::optional<Tetromino> readTetromino(json::Object& object, bool locks) {
    // A piece that does not lock may hang over the edge of the field.
    constexpr int overhang = 3;
    std::vector<std::string> names;
    for (const char letter : pieceLetters) names.push_back({letter});
    const auto kind = object["name"].required().choice(names, "piece");
    const auto state = object["state"].choice({stateNames.begin(), stateNames.end()}, "state");
    const std::vector<json::Field> at = object["at"].required().items(2, 2);
    if (!kind || at.empty()) return std::nullopt;

    Point corner;
    at[0].read(corner.x, -overhang, limits::maxWidth);
    at[1].read(corner.y, -overhang, limits::maxRows);
    Tetromino piece{pieceLetters[*kind], static_cast<std::uint8_t>(state.value_or(0))};
    piece.pivot = corner - piece.corner();
    if (!locks || piece.isInsideField()) return piece;
    object.field().error("a fumen cannot hold this piece: it is outside the 10 columns and 23 "
                         "rows; \"at\" is the lowest x and y of its cells");
    return std::nullopt;
}

/// Gives `use` the grid, if there is one, and reports at it what a fumen cannot hold.
template <typename Use>
void readFumenGrid(const json::Field& field, int maxRows, const Use& use) {
    try {
        if (const auto grid = field.grid(limits::maxWidth, maxRows)) use(*grid);
    } catch (const Error& error) {
        field.error(error.what());
    }
}

void readPage(json::Object& object, Page& page) {
    // `toJson` leaves out an empty garbage row, so one carries over only along with the board.
    readFumenGrid(object["board"], limits::maxRows, [&](const json::Grid& grid) {
        setField(page, grid);
        page.garbage = {};
    });
    readFumenGrid(object["garbage"], 1, [&](const json::Grid& grid) {
        page.garbage = grid.empty() ? Row{} : rowOfLetters(grid.front());
    });
    object["comment"].read(page.comment);
    if (escapeComment(page.comment, SIZE_MAX).size() > maxEscapedComment) {
        object["comment"].warning("this comment is too long for a fumen, and will be cut short");
        page.comment = unescapeComment(escapeComment(page.comment));
    }
    object["lock"].read(page.lock);
    object["rise"].read(page.rise);
    object["mirror"].read(page.mirror);
    object["piece"].object(
        [&](json::Object& piece) { page.piece = readTetromino(piece, page.lock); });
}

} // namespace

json::Grid gridOf(const Page& page) {
    json::Grid grid;
    for (int y = height - 1; y >= 0; --y)
        if (!grid.empty() || page.field[y] != Row{}) grid.push_back(lettersOfRow(page.field[y]));
    return grid;
}

void setField(Page& page, const json::Grid& grid) {
    page.field = {};
    std::size_t y = grid.size();
    for (const std::string& letters : grid) {
        const Row row = rowOfLetters(letters);
        if (--y < height)
            page.field[y] = row;
        else if (row != Row{})
            throw Error(fmt::format("a fumen cannot hold this board: its stack is {height} rows "
                                    "high, and a fumen has 23",
                                    fmt::arg("height", y + 1)));
    }
}

json::Value toJson(std::span<const Page> pages) {
    json::Value document;
    json::Value& list = document.set("pages", json::Value::array());
    for (const Page& page : pages) list.push(pageToJson(page));
    return document;
}

std::vector<Page> readPages(const json::Value& document, json::Diagnostics& diagnostics) {
    std::vector<Page> pages;
    json::readDocument(document, diagnostics, [&](json::Object& root) {
        for (const json::Field& item : root["pages"].required().items(1, maxPages)) {
            Page page = pages.empty() ? Page{} : pageAfter(pages.back());
            item.object([&](json::Object& object) { readPage(object, page); });
            pages.push_back(std::move(page));
        }
    });
    return pages;
}

} // namespace kickwell::fumen
