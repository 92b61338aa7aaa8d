#pragma once

#include "search/move_generator.hpp"

#include <stdexcept>

namespace kickwell {

/// A question that these rules leave without a sure answer, or that is past a limit. `what()` says
/// which.
class Unanswerable : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

enum class HoldUse : std::uint8_t {
    Never,
    Freely,
    AfterFirstPiece, ///< It has been used for the piece in play.
};

/// How the player may bring pieces to their places. Time is left out of it.
struct Reach {
    const MoveGenerator* generator = nullptr;
    Fall fall = Fall::Free;
    bool hardDropOnly = false; ///< Only places with nothing above them.
    HoldUse hold = HoldUse::Freely;
    CancelToken cancel;

    /// All that the rules allow at this level.
    [[nodiscard]] static Reach atLevel(const MoveGenerator& generator, int level);

    [[nodiscard]] const Ruleset& rules() const { return generator->rules(); }
    [[nodiscard]] SearchOptions searchOptions() const { return {fall, false, cancel}; }

    /// Whether a new piece can come to rest on these cells, which must be empty.
    [[nodiscard]] bool reaches(const Stack& stack, const Piece& piece) const;

    /// Whether a placement that the generator found is one of those allowed.
    [[nodiscard]] bool allows(const Stack& stack, const Piece& piece) const;

    /// Throws `Unanswerable` unless, on stacks up to this height, only these pieces' moves decide
    /// where they can go: and neither a top-out nor the state in which they appear.
    void requireRoom(int height, std::span<const PieceId> pieces) const;
};

} // namespace kickwell
