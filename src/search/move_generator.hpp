#pragma once

#include "search/placement.hpp"
#include "search/stack.hpp"

namespace kickwell {

/// Finds every placement that a piece can reach. Build one for a ruleset, which must outlive it;
/// any number of threads may then share it. `findPath` gives the inputs for a placement.
///
/// It knows nothing of time: lock delay, the cap on resets and topping out are the caller's to
/// judge.
class MoveGenerator {
public:
    explicit MoveGenerator(const Ruleset& rules) : rules_(&rules) {}

    [[nodiscard]] const Ruleset& rules() const { return *rules_; }

    /// Replaces `found` with the placements of a new piece.
    void generate(const Stack& stack, PieceId id, PlacementList& found,
                  SearchOptions options = {}) const;

    /// The same for a piece that is already in play.
    void generate(const Stack& stack, const Origin& origin, PlacementList& found,
                  SearchOptions options = {}) const;

private:
    const Ruleset* rules_;
};

} // namespace kickwell
