#pragma once

#include "engine/random.hpp"
#include "search/move_generator.hpp"

#include <optional>

namespace kickwell {

/// A place where a piece clears rows, and to which it cannot simply be dropped.
struct Slot {
    Bitboard stack;
    Placement target;
    int rows = 0;
};

/// Digs slots out of solid rows by playing a piece backwards from where it is to rest, so that it
/// needs to know nothing of the pieces or their kicks.
class SlotCarver {
public:
    SlotCarver(const MoveGenerator& generator, Fall fall, std::uint64_t seed);

    /// One try; most fail.
    [[nodiscard]] std::optional<Slot> carve(bool asSpin);

private:
    [[nodiscard]] std::optional<Piece> randomTarget();
    [[nodiscard]] std::optional<Piece> beforeRandomMove(const Piece& piece);
    [[nodiscard]] std::optional<Bitboard> digTo(const Piece& target);
    [[nodiscard]] std::optional<Placement> bestWayTo(const Bitboard& stack, const Piece& target);
    [[nodiscard]] bool stillHolds(const Slot& slot);
    /// Whether a piece that is dropped straight down, with no spin, can clear so many rows.
    [[nodiscard]] bool dropClears(const Bitboard& stack, PieceId id, int rows);
    void pare(Slot& slot, int lowestSpareRow);

    const MoveGenerator* generator_;
    const Ruleset* rules_;
    Fall fall_;
    Random random_;
    PlacementList found_;
};

} // namespace kickwell
