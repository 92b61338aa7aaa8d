#include "rules/pieces.hpp"

#include "base/text.hpp"
#include "rules/fields.hpp"
#include "rules/kick_tables.hpp"
#include "rules/shapes.hpp"
#include "rules/turn_names.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

constexpr std::size_t longestPieceName = 32;

constexpr std::array<Rgb, 12> defaultColors{0x35c7e0, 0xf5953b, 0x5fce6b, 0xb069e8,
                                            0xf2cf44, 0xef5666, 0x4f7df2, 0xf58fb8,
                                            0x26a69a, 0xa6e03a, 0xc08a5a, 0xc9d1e0};

/// What the ruleset says of all its pieces.
struct PieceContext {
    std::optional<BoardSize> board; ///< nothing if it is wrong, so that no piece takes the blame
    int scale = 1;
    std::optional<std::vector<KickTable>> tables; ///< nothing if "kicks" is false
    std::vector<std::string> names;
    SpawnPlace spawn;
    std::optional<SpinRules> spins;
};

void readSpawnState(const json::Field& field, SpawnPlace& place) {
    if (const auto state = parseState(field.value().text()))
        place.state = static_cast<std::uint8_t>(*state);
    else if (sameKeyword(field.value().text(), "random"))
        place.state.reset();
    else if (field)
        field.expected(R"("0", "R", "2", "L" or "random")");
}

void readSpawnPlace(json::Object& keys, SpawnPlace& place) {
    using Anchor = SpawnPlace::Anchor;
    using Column = SpawnPlace::Column;
    keys["anchor"].read(place.anchor,
                        {{"top", Anchor::Top}, {"bottom", Anchor::Bottom}, {"grid", Anchor::Grid}});
    keys["row"].read(place.row, -limits::maxRows, limits::maxRows);
    if (const json::Field column = keys["column"]; column.value().isNumber()) {
        place.column = Column::Fixed;
        column.read(place.fixedColumn, 1 - limits::maxGridSize, limits::maxWidth - 1);
    } else {
        column.read(place.column,
                    {{"center", Column::Center}, {"center_right", Column::CenterRight}});
    }
    readSpawnState(keys["state"], place);
}

void readImmobileSpin(const json::Field& field, Spin& spin) {
    if (field.value().isFalse())
        spin = Spin::None;
    else
        field.read(spin, {{"none", Spin::None}, {"mini", Spin::Mini}, {"full", Spin::Full}});
}

void applySpinRules(PieceType& type, const std::optional<SpinRules>& spins) {
    if (!spins) type.immobileSpin = Spin::None;
    if (spins && spins->corners) {
        type.cornersForSpin = *spins->corners;
        return;
    }
    for (Shape& shape : type.states) shape.frontCorners = shape.backCorners = {};
}

void checkPieceName(const json::Field& field) {
    const std::string& name = field.key();
    // Queues are written as names with commas between them.
    if (name.empty() || countCharacters(name) > longestPieceName ||
        name.find(',') != std::string::npos || trimmed(printable(name)) != name)
        field.diagnostics().error(field.keyPlace(),
                                  fmt::format("a piece's name is 1 to {limit} characters, with no "
                                              "comma and no space at either end",
                                              fmt::arg("limit", longestPieceName)));
}

void reportMissingShape(const json::Field& field, std::vector<std::string> names) {
    std::erase(names, field.key());
    const std::string piece = inQuotes(field.key());
    if (const auto meant = nearest(field.key(), names))
        field.error(fmt::format(
            R"(the piece {piece} needs a "shape" or "states"; did you mean the piece {meant}?)",
            fmt::arg("piece", piece), fmt::arg("meant", inQuotes(*meant))));
    else
        field.error(fmt::format("the piece {piece} needs a \"shape\" or \"states\", such as "
                                "\"shape\": [\"XX\", \"XX\"]",
                                fmt::arg("piece", piece)));
}

void checkSpawn(json::Object& root, const json::Field& piece, const PieceType& type,
                const BoardSize& board) {
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        const Shape& shape = type.states[state];
        if (type.spawn.state.value_or(state) != state || spawnsInside(shape, board)) continue;
        if (shape.scale > 1) {
            root["scale"].error(fmt::format(
                "at this scale the piece {piece} is {x} x {y}, and would stick out of the {width} "
                "x {rows} board; lower the \"scale\", or enlarge the \"board\"",
                fmt::arg("piece", inQuotes(type.name)), fmt::arg("x", shape.size.x),
                fmt::arg("y", shape.size.y), fmt::arg("width", board.width),
                fmt::arg("rows", board.rows())));
            return;
        }
        const bool tooLarge = shape.size.x > board.width || shape.size.y > board.rows();
        const char* message =
            tooLarge ? "the piece {piece} cannot spawn: it is {x} x {y} and would stick out of the "
                       "{width} x {rows} board; enlarge the \"board\", or remove the piece"
                     : "the piece {piece} cannot spawn: it is {x} x {y} and would stick out of the "
                       "{width} x {rows} board; change the \"column\" of \"spawn\"";
        toBlame(root, tooLarge ? piece : toBlame(root, piece, root["spawn"]), root["board"])
            .error(fmt::format(fmt::runtime(message), fmt::arg("piece", inQuotes(type.name)),
                               fmt::arg("x", shape.size.x), fmt::arg("y", shape.size.y),
                               fmt::arg("width", board.width), fmt::arg("rows", board.rows())));
        return;
    }
}

/// The scale, or 1 after an error if it would make the piece too large.
int scaleFor(json::Object& root, const PieceType& type, int scale) {
    int side = 0;
    for (const Shape& shape : type.states)
        side = std::max({side, shape.gridSize.x, shape.gridSize.y});
    if (side * scale <= limits::maxShapeSize) return scale;
    root["scale"].error(fmt::format("at this scale the grid of the piece {piece} is {side} cells "
                                    "across, and the limit is {limit}; lower the \"scale\"",
                                    fmt::arg("piece", inQuotes(type.name)),
                                    fmt::arg("side", side * scale),
                                    fmt::arg("limit", limits::maxShapeSize)));
    return 1;
}

PieceType readPiece(json::Object& root, const json::Field& field, const PieceContext& context,
                    Rgb defaultColor) {
    PieceType type{.name = field.key(),
                   .spawn = context.spawn,
                   .immobileSpin = context.spins.value_or(SpinRules{}).immobile};
    checkPieceName(field);
    field.object([&](json::Object& keys) {
        type.color = readBlockColor(keys["color"]).value_or(defaultColor);
        type.states = readStates(keys);
        if (!keys["shape"] && !keys["states"]) reportMissingShape(field, context.names);
        if (const json::Field table = keys["kicks"]; context.tables)
            assignKicks(type, table, *context.tables);
        else
            assignKicks(type, KickTable{});
        keys["spawn"].object([&type](json::Object& spawn) { readSpawnPlace(spawn, type.spawn); });
        readImmobileSpin(keys["immobile_spin"], type.immobileSpin);
    });
    if (type.states.empty() || !context.board) return type;
    if (type.spawn.state)
        type.spawn.state = static_cast<std::uint8_t>(*type.spawn.state % type.states.size());
    applySpinRules(type, context.spins);
    precompute(type, *context.board, scaleFor(root, type, context.scale));
    return type;
}

void warnOfTwin(json::Object& root, const std::vector<json::Field>& entries,
                const std::vector<PieceType>& pieces) {
    const std::size_t last = pieces.size() - 1;
    for (std::size_t twin = 0; twin < last; ++twin) {
        if (!haveSameShape(pieces[twin], pieces[last])) continue;
        toBlame(root, entries[last], entries[twin])
            .warning(fmt::format("the pieces {first} and {second} have the same shape; redraw one "
                                 "unless it should come twice as often",
                                 fmt::arg("first", inQuotes(pieces[twin].name)),
                                 fmt::arg("second", inQuotes(pieces[last].name))));
        return;
    }
}

} // namespace

std::vector<PieceType> readPieces(json::Object& root, const std::optional<BoardSize>& board,
                                  int scale, const std::optional<SpinRules>& spins) {
    PieceContext context{.board = board, .scale = scale, .spins = spins};
    if (!root["kicks"].value().isFalse()) context.tables = readKickTables(root["kicks"]);
    readSomeKeys(root["spawn"],
                 [&context](json::Object& keys) { readSpawnPlace(keys, context.spawn); });

    const json::Field field = root["pieces"];
    const std::size_t errorsBefore = field.diagnostics().errorCount();
    const std::vector<json::Field> entries = field.members(limits::maxPieces);
    if (entries.empty() && field.diagnostics().errorCount() == errorsBefore)
        field.error(
            R"(a ruleset needs at least one piece; add "pieces", or start from another with "extends")");
    for (const json::Field& entry : entries) context.names.push_back(entry.key());
    std::ranges::sort(context.names);

    std::vector<PieceType> pieces;
    for (const json::Field& entry : entries) {
        const auto id = static_cast<std::size_t>(std::ranges::find(context.names, entry.key()) -
                                                 context.names.begin());
        pieces.push_back(
            readPiece(root, entry, context, defaultColors.at(id % defaultColors.size())));
        if (context.board) checkSpawn(root, entry, pieces.back(), *context.board);
        warnOfTwin(root, entries, pieces);
    }
    std::ranges::sort(pieces, {}, &PieceType::name);
    return pieces;
}

} // namespace kickwell
