#include "search/placement.hpp"

#include <algorithm>

namespace kickwell {
namespace {

std::size_t mostPlacements(const BoardSize& board) {
    constexpr std::size_t states = 4;
    constexpr std::size_t spins = 3;
    // A state cannot rest both in a place and in the one just above it.
    return states * spins * board.width * ((board.rows() + 1) / 2);
}

} // namespace

Fall fallAt(const Ruleset& rules, int level) {
    // Moves come a frame or so apart, so over a row a frame leaves little time to steer in the air.
    const Ticks second = rules.clock.ticksIn(std::chrono::seconds{1});
    const std::int64_t frames = rules.clock.framesIn(second);
    return rules.gravity.nearest(level) * second > frames * oneRow ? Fall::Instant : Fall::Free;
}

Ticks pressIntervalOf(const Ruleset& rules, std::chrono::microseconds wanted) {
    const Ratio ticks = rules.clock.ticksPerSecond;
    const Ratio frames = rules.clock.framesPerSecond;
    const bool ticksAreFrames =
        ticks.numerator * frames.denominator <= frames.numerator * ticks.denominator;
    return std::max<Ticks>(rules.clock.ticksIn(wanted), ticksAreFrames ? 2 : 1);
}

Origin spawnOf(const Ruleset& rules, const Bitboard& stack, PieceId id) {
    return {Movement{rules, stack}.spawned(id, rules.pieces[id].usualState()), {}};
}

Piece canonical(const Ruleset& rules, const Piece& piece) {
    const Shape& shape = rules.shapeOf(piece);
    for (std::uint8_t state = 0; state < piece.state; ++state) {
        const Shape& earlier = rules.typeOf(piece).states[state];
        if (earlier.rows == shape.rows)
            return {piece.id, state, piece.at + shape.low - earlier.low};
    }
    return piece;
}

PlacementList::PlacementList(const Ruleset& rules) : items_(mostPlacements(rules.board)) {}

} // namespace kickwell
