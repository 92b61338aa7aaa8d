#pragma once

#include "base/cancel.hpp"
#include "search/instructions.hpp"
#include "search/placement.hpp"
#include "search/stack.hpp"

#include <memory>

namespace kickwell {

/// Finds every placement that a piece can reach, searching all places at once and allocating
/// nothing. Build one for a ruleset, which must outlive it; copies are cheap, and any number of
/// threads may share one. `findPath` gives the inputs for a placement.
///
/// It knows nothing of time: lock delay, the cap on resets and topping out are the caller's to
/// judge. Whatever is given a token may throw `Cancelled`.
class MoveGenerator {
public:
    /// Building its tables can take a while under the largest rules.
    explicit MoveGenerator(const Ruleset& rules, CancelToken cancel = {})
        : MoveGenerator(rules, Instructions::Widest, cancel) {}
    MoveGenerator(const Ruleset& rules, Instructions instructions, CancelToken cancel = {});

    [[nodiscard]] const Ruleset& rules() const { return *rules_; }

    /// Replaces `found` with the placements of a new piece.
    void generate(const Stack& stack, PieceId id, PlacementList& found,
                  SearchOptions options = {}) const;

    /// The same for a piece that is already in play.
    void generate(const Stack& stack, const Origin& origin, PlacementList& found,
                  SearchOptions options = {}) const;

    /// Whether a new piece can come to rest on the cells of `target`, which names the first state
    /// that covers them.
    [[nodiscard]] bool reaches(const Stack& stack, const Piece& target,
                               SearchOptions options = {}) const;

    /// How many placements `generate` would find.
    [[nodiscard]] int count(const Stack& stack, PieceId id, SearchOptions options = {}) const;

private:
    class Searcher;

    const Ruleset* rules_;
    std::shared_ptr<const Searcher> searcher_;
};

} // namespace kickwell
