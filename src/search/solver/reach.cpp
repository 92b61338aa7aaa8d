#include "search/solver/reach.hpp"

#include "base/text.hpp"
#include "search/movegen/sky.hpp"
#include "search/solver/picture.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell {
namespace {

/// The tallest stack that neither ends the game nor keeps a full row.
int safeHeight(const Ruleset& rules, std::span<const PieceId> pieces) {
    int height = std::min(
        {rules.board.height - (rules.topOut.topRow ? 1 : 0), rules.clearLimit(), Tile::maxRows});
    for (const PieceId id : pieces) {
        const PieceType& type = rules.pieces[id];
        for (std::size_t state = 0; state < type.states.size(); ++state)
            if (!type.spawn.state || state == *type.spawn.state)
                height = std::min(height, type.states[state].spawn.y + type.states[state].low.y);
    }
    return std::max(height, 0);
}

/// Whether the piece reaches the same sky over such stacks, in whichever state it appears.
bool ignoresSpawnState(Ruleset rules, PieceId id, int height, CancelToken cancel) {
    const movegen::Sky usual = movegen::skyOf(rules, id, false, cancel);
    for (std::size_t state = 0; state < rules.pieces[id].states.size(); ++state) {
        rules.pieces[id].spawn.state = static_cast<std::uint8_t>(state);
        const movegen::Sky sky = movegen::skyOf(rules, id, false, cancel);
        if (sky.tallestStack < height || sky.states != usual.states) return false;
    }
    return true;
}

} // namespace

Reach Reach::atLevel(const MoveGenerator& generator, int level) {
    const Ruleset& rules = generator.rules();
    const bool canLower = rules.softDrop || rules.sonicDrop || rules.gravity.nearest(level) > 0;
    return {.generator = &generator,
            .fall = fallAt(rules, level),
            .hardDropOnly = !canLower,
            .hold = rules.hold == HoldRule::Off ? HoldUse::Never : HoldUse::Freely};
}

bool Reach::reaches(const Stack& stack, const Piece& piece) const {
    const Shape& shape = rules().shapeOf(piece);
    const bool floats = piece.at.y + shape.low.y > 0 && stack.fits(shape, piece.at + oneDown);
    return !floats && allows(stack, piece) && generator->reaches(stack, piece, searchOptions());
}

bool Reach::allows(const Stack& stack, const Piece& piece) const {
    if (!hardDropOnly) return true;
    const Shape& shape = rules().shapeOf(piece);
    for (Point at = piece.at + oneUp; at.y + shape.low.y < stack.height(); ++at.y)
        if (!stack.fits(shape, at)) return false;
    return true;
}

void Reach::requireRoom(int height, std::span<const PieceId> pieces) const {
    if (const int most = safeHeight(rules(), pieces); height > most)
        throw Unanswerable(fmt::format(
            "this reaches row {height}, but under these rules the solver can follow a stack only "
            "up to row {most}: any higher, it might end the game",
            fmt::arg("height", height), fmt::arg("most", most)));
    for (const PieceId id : pieces) {
        const PieceType& type = rules().pieces[id];
        if (type.spawn.state || type.states.size() == 1) continue;
        if (fall == Fall::Instant || !ignoresSpawnState(rules(), id, height, cancel))
            throw Unanswerable(fmt::format(
                "the piece {piece} appears in a random state, which may change where it can go, so "
                "a queue alone does not decide what can be built",
                fmt::arg("piece", inQuotes(type.name))));
    }
}

} // namespace kickwell
