#include "rules/idle_kicks.hpp"
#include "rules/options/topics.hpp"
#include "rules/pieces.hpp"

#include <fmt/format.h>

namespace kickwell::options {
namespace {

constexpr int mostCorners = limits::maxGridSize * limits::maxGridSize;

struct Rotations {
    using Allowed = decltype(Ruleset::rotations);

    [[nodiscard]] static std::vector<std::string> names() {
        std::vector<std::string> all(allTurns.size());
        for (const Turn turn : allTurns) all[indexOf(turn)] = nameOf(actionOf(turn));
        return all;
    }
    [[nodiscard]] static Syntax syntax() {
        Form list{.type = Form::Type::Set, .max = allTurns.size()};
        for (const std::string& name : names()) list.items.push_back(literal(name));
        list.items.push_back(alias(180));
        return {list, alias(false)};
    }
    static void read(const json::Field& field, Allowed& allowed, const Ruleset& /*rules*/) {
        allowed = {};
        for (const std::size_t turn : readDistinct(field, names(), "rotation"))
            allowed.at(turn) = true;
    }
    [[nodiscard]] static json::Value write(const Allowed& allowed) {
        json::Value list = json::Value::array();
        for (const Turn turn : allTurns)
            if (allowed.at(indexOf(turn))) list.push(nameOf(actionOf(turn)));
        return list;
    }
};

void describeBoard(OptionList<BoardSize>& option) {
    using R = BoardSize;
    option("width", &R::width, Integer{limits::minWidth, limits::maxWidth}, "Columns.");
    option("height", &R::height, Integer{1, limits::maxRows}, "Visible rows.");
    option(
        "buffer", &R::buffer, amount(limits::maxRows - 1),
        "Hidden rows above them. Both together are at most 100, and the default shrinks to fit.");
    option.then([](json::Object& keys, R& board) {
        if (!keys["buffer"]) board.buffer = std::min(board.buffer, limits::maxRows - board.height);
        if (board.rows() > limits::maxRows)
            keys.field().error(fmt::format(
                "the height and the buffer make {rows} rows together; the limit is {limit}",
                fmt::arg("rows", board.rows()), fmt::arg("limit", limits::maxRows)));
    });
}

void describeScaling(OptionList<ScalingRules>& option) {
    option("shifts", &ScalingRules::shifts, Flag{},
           "A big piece shifts by a whole block; otherwise by one column.");
    option("lines", &ScalingRules::lines, Flag{},
           "Cleared rows are divided by the scale, and rounded down, before they count as lines.");
}

/// The place is each piece's own, so it is read with them.
void describeSpawn(OptionList<SpawnRules>& option) {
    using R = SpawnRules;
    const Integer columns{1 - limits::maxGridSize, limits::maxWidth - 1};
    option.byHand("anchor", {literal("top"), literal("bottom"), literal("grid")},
                  "What `row` and `column` place: the piece's top cells, its bottom cells, or its "
                  "grid's top-left cell.",
                  "top");
    option.byHand("row", Integer{-limits::maxRows, limits::maxRows}.syntax(),
                  "How far above the top visible row the anchor is. A piece is always kept between "
                  "the floor and the top of the buffer.",
                  SpawnPlace{}.row);
    option.byHand("column", {literal("center"), literal("center_right"), columns.syntax().front()},
                  "Centred, to the left or right where that is uneven; or the column of the "
                  "leftmost cell (of the grid, with the anchor `grid`).",
                  "center");
    option.byHand("state",
                  {literal("0"), literal("R"), literal("2"), literal("L"), literal("random"),
                   alias("1"), alias("3"), alias(0), alias(1), alias(2), alias(3)},
                  "The state in which a piece appears. A piece with fewer states counts round.",
                  "0");
    option("drop", &R::drop, Flag{},
           "A new piece sinks one row if there is room, also after a hold.");
    option("fall_at_once", &R::fallAtOnce, Flag{},
           "Gravity acts in the tick in which the piece appears.");
}

void describeSpinRules(OptionList<SpinRules>& option) {
    using R = SpinRules;
    option("corners", &R::corners, OrOff{Integer{1, mostCorners}},
           "How many of a piece's `spin_corners` must be filled after a rotation. The spin is full "
           "if all front ones are, and otherwise mini.");
    option(
        "immobile", &R::immobile,
        Choice<Spin>{
            {"none", Spin::None}, {"mini", Spin::Mini}, {"full", Spin::Full}, {false, Spin::None}},
        "The spin of a piece that, after a rotation, can move in no direction and made no corner "
        "spin.");
}

bool isSoundBoard(const json::Value& board, const Ruleset& rules) {
    static const Section kind{describeBoard};
    json::Diagnostics reported;
    return board.isNull() || readAs<BoardSize>(kind, {board, reported}, rules).has_value();
}

void readAllPieces(json::Object& root, Ruleset& rules) {
    static const Feature spinsKind{describeSpinRules};
    std::optional<SpinRules> spins = SpinRules{};
    if (const json::Field field = root["spins"]) spinsKind.read(field, spins, rules);
    // Under a board that is wrong, no piece takes the blame for not fitting.
    const bool hasBoard = isSoundBoard(root["board"].value(), rules);
    rules.pieces =
        readPieces(root, hasBoard ? std::optional(rules.board) : std::nullopt, rules.scale, spins);
    warnOfIdleKicks(root.field(), rules);
}

} // namespace

void describeBoardAndPieces(OptionList<Ruleset>& option) {
    using R = Ruleset;
    option("board", &R::board, Section{describeBoard}, "The size of the board.");

    option.topic("Pieces");
    option
        .byHand("pieces", {other("#/definitions/pieces", "1 to 64 pieces")},
                "The pieces, by name. A name has up to 32 characters and no comma.")
        .byDefault("required");
    option("scale", &R::scale, Integer{1, limits::maxScale},
           "Big pieces: each block covers this many cells each way, and kicks go as many times as "
           "far. Pieces still fall row by row.");
    option("scaling", &R::scaling, Section{describeScaling}, "What else grows with `scale`.")
        .countsIf([](const R& rules) { return rules.scale > 1; });
    option("rotations", &R::rotations, Rotations{}, "The rotations that the player has.");
    option(
        "palette", &R::palette, List{BlockColor{}, limits::maxPaletteColors},
        "If not empty, each piece dealt takes one of these colours at random, whatever its shape.")
        .cosmetic();
    option("spawn", &R::spawn, Section{describeSpawn},
           "`anchor`, `row`, `column` and `state` for this piece alone, laid over the ruleset's "
           "`spawn`.");

    option.topic("Kicks");
    option.byHand(
        "kicks", {other("#/definitions/kicks", "up to 128 tables"), literal(false)},
        "The kick tables, by name. With `false`, every piece rotates in place or not at all.");
    option.then(readAllPieces);
}

void describeSpins(OptionList<Ruleset>& option) {
    option.topic("Spins");
    option.byHand("spins", Feature{describeSpinRules}.syntax(),
                  "What counts as a spin. `false` turns all spins off.", true);
}

} // namespace kickwell::options
