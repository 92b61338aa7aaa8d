#include "base/text.hpp"
#include "rules/fields.hpp"
#include "rules/idle_kicks.hpp"
#include "rules/kick_tables.hpp"
#include "rules/sections.hpp"
#include "rules/shapes.hpp"
#include "rules/turn_names.hpp"

namespace kickwell {
namespace {

constexpr std::size_t longestPieceName = 32;
constexpr int mostCorners = limits::maxGridSize * limits::maxGridSize;
constexpr std::array<Rgb, 12> defaultColors{0x35c7e0, 0xf5953b, 0x5fce6b, 0xb069e8,
                                            0xf2cf44, 0xef5666, 0x4f7df2, 0xf58fb8,
                                            0x26a69a, 0xa6e03a, 0xc08a5a, 0xc9d1e0};

/// What the ruleset says of all its pieces.
struct PieceContext {
    std::optional<BoardSize> board; ///< nothing if it is wrong, so that no piece takes the blame
    std::optional<std::vector<KickTable>> tables; ///< nothing if "kicks" is false
    std::vector<std::string> names;
    SpawnPlace spawn;
    bool spins = true;
    std::optional<int> corners = PieceType{}.cornersForSpin;
    Spin immobile = Spin::None;
};

std::optional<BoardSize> readBoard(const json::Field& field) {
    const std::size_t errorsBefore = field.diagnostics().errorCount();
    BoardSize board;
    field.object([&board](json::Object& keys) {
        keys["width"].read(board.width, limits::minWidth, limits::maxWidth);
        keys["height"].read(board.height, 1, limits::maxRows);
        board.buffer = std::min(board.buffer, limits::maxRows - board.height);
        readAmount(keys["buffer"], board.buffer, limits::maxRows - 1);
        if (board.rows() > limits::maxRows)
            keys.field().error("the height and the buffer make " + std::to_string(board.rows()) +
                               " rows together; the limit is " + std::to_string(limits::maxRows));
    });
    return field.diagnostics().errorCount() == errorsBefore ? std::optional(board) : std::nullopt;
}

void readRotations(const json::Field& field, Ruleset& rules) {
    if (!field) return;
    std::vector<std::string> names(allTurns.size());
    for (const Turn turn : allTurns) names[indexOf(turn)] = nameOf(actionOf(turn));
    rules.rotations = {};
    for (const std::size_t turn : readDistinct(field, names, "rotation"))
        rules.rotations.at(turn) = true;
}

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

void readSpins(const json::Field& field, PieceContext& context) {
    context.spins = !field.value().isFalse();
    if (field.value().isBoolean()) return;
    field.object([&context](json::Object& keys) {
        readOrOff(keys["corners"], context.corners, 1, mostCorners);
        readImmobileSpin(keys["immobile"], context.immobile);
    });
}

void applySpinRules(PieceType& type, const PieceContext& context) {
    if (!context.spins) type.immobileSpin = Spin::None;
    if (context.spins && context.corners) {
        type.cornersForSpin = *context.corners;
        return;
    }
    for (Shape& shape : type.states) shape.frontCorners = shape.backCorners = {};
}

std::optional<Rgb> readRgb(const json::Field& field) {
    const auto color = field.color();
    if (!color) return std::nullopt;
    return (Rgb{color->red} << 16U) | (Rgb{color->green} << 8U) | color->blue;
}

void checkPieceName(const json::Field& field) {
    const std::string& name = field.key();
    // Queues are written as names with commas between them.
    if (name.empty() || countCharacters(name) > longestPieceName ||
        name.find(',') != std::string::npos || trimmed(printable(name)) != name)
        field.diagnostics().error(field.keyPlace(),
                                  "a piece's name is 1 to " + std::to_string(longestPieceName) +
                                      " characters, with no comma and no space at either end");
}

void reportMissingShape(const json::Field& field, std::vector<std::string> names) {
    std::erase(names, field.key());
    const auto meant = nearest(field.key(), names);
    field.error("the piece " + inQuotes(field.key()) + R"( needs a "shape" or "states")" +
                (meant ? "; did you mean the piece " + inQuotes(*meant) + '?'
                       : R"(, such as "shape": ["XX", "XX"])"));
}

void checkSpawn(json::Object& root, const json::Field& piece, const PieceType& type,
                const BoardSize& board) {
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        const Shape& shape = type.states[state];
        if (type.spawn.state.value_or(state) != state || spawnsInside(shape, board)) continue;
        const bool tooLarge = shape.size.x > board.width || shape.size.y > board.rows();
        toBlame(root, tooLarge ? piece : toBlame(root, piece, root["spawn"]), root["board"])
            .error("the piece " + inQuotes(type.name) + " cannot spawn: it is " +
                   std::to_string(shape.size.x) + " x " + std::to_string(shape.size.y) +
                   " and would stick out of the " + std::to_string(board.width) + " x " +
                   std::to_string(board.rows()) + " board; " +
                   (tooLarge ? R"(enlarge the "board", or remove the piece)"
                             : R"(change the "column" of "spawn")"));
        return;
    }
}

PieceType readPiece(const json::Field& field, const PieceContext& context, Rgb defaultColor) {
    PieceType type{.name = field.key(), .spawn = context.spawn, .immobileSpin = context.immobile};
    checkPieceName(field);
    field.object([&](json::Object& keys) {
        type.color = readRgb(keys["color"]).value_or(defaultColor);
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
    applySpinRules(type, context);
    precompute(type, *context.board);

    return type;
}

void warnOfTwin(json::Object& root, const std::vector<json::Field>& entries,
                const std::vector<PieceType>& pieces) {
    const std::size_t last = pieces.size() - 1;
    for (std::size_t twin = 0; twin < last; ++twin) {
        if (!haveSameShape(pieces[twin], pieces[last])) continue;
        toBlame(root, entries[last], entries[twin])
            .warning("the pieces " + inQuotes(pieces[twin].name) + " and " +
                     inQuotes(pieces[last].name) +
                     " have the same shape; redraw one unless it should come twice as often");
        return;
    }
}

void readPieces(json::Object& root, PieceContext& context, Ruleset& rules) {
    const json::Field field = root["pieces"];
    const std::size_t errorsBefore = field.diagnostics().errorCount();
    const std::vector<json::Field> entries = field.members(limits::maxPieces);
    if (entries.empty() && field.diagnostics().errorCount() == errorsBefore)
        field.error(
            R"(a ruleset needs at least one piece; add "pieces", or start from another with "extends")");
    for (const json::Field& entry : entries) context.names.push_back(entry.key());
    std::ranges::sort(context.names);

    for (const json::Field& entry : entries) {
        const auto id = static_cast<std::size_t>(std::ranges::find(context.names, entry.key()) -
                                                 context.names.begin());
        rules.pieces.push_back(
            readPiece(entry, context, defaultColors.at(id % defaultColors.size())));
        if (context.board) checkSpawn(root, entry, rules.pieces.back(), *context.board);
        warnOfTwin(root, entries, rules.pieces);
    }
    std::ranges::sort(rules.pieces, {}, &PieceType::name);
}

} // namespace

void readPieceSections(json::Object& root, Ruleset& rules) {
    PieceContext context{.board = readBoard(root["board"])};
    if (!root["kicks"].value().isFalse()) context.tables = readKickTables(root["kicks"]);
    rules.board = context.board.value_or(BoardSize{});
    readRotations(root["rotations"], rules);
    root["spawn"].object([&](json::Object& keys) {
        readSpawnPlace(keys, context.spawn);
        keys["drop"].read(rules.spawn.drop);
        keys["fall_at_once"].read(rules.spawn.fallAtOnce);
    });
    readSpins(root["spins"], context);
    readPieces(root, context, rules);
    warnOfIdleKicks(root.field(), rules);
    for (const json::Field& item : itemsOrOff(root["palette"], limits::maxPaletteColors))
        rules.palette.push_back(readRgb(item).value_or(0));
}

} // namespace kickwell
