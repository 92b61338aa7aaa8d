#pragma once

#include "engine/piece_queue.hpp"
#include "search/solver/fill_rules.hpp"
#include "search/solver/hash_index.hpp"
#include "search/solver/reach.hpp"

#include <deque>
#include <functional>

namespace kickwell {

/// The pieces that a search has to play.
struct Deal {
    std::vector<QueuedPiece> queue;
    std::optional<QueuedPiece> held;
    std::optional<Origin> inPlay; ///< Where the first is, unless it has just appeared.
};

struct PlannedPiece {
    Piece piece;
    bool hold = false; ///< Hold is pressed first.
};

/// A depth-first search that plays one queue in order. It serves any rules and any stack, and what
/// it learns from one queue helps with those that end alike.
class OrderSearch {
public:
    /// What becomes of a plan.
    struct Verdict {
        bool endsSearch = false;
        std::optional<std::size_t> refusedStep; ///< The search backs out to try another there.
    };

    struct Listener {
        std::function<Verdict(std::span<const PlannedPiece>)> onPlan;
        /// Takes the part done, from 0 to 1, at each position. False ends the search.
        std::function<bool(double)> onPosition;
    };

    OrderSearch(const Reach& reach, const FillRules& fill)
        : reach_(reach), fill_(fill), placements_(reach.rules()) {}

    /// Finds the ways to empty the stack by clearing so many rows. Throws `Cancelled`.
    void run(const Stack& stack, int rows, const Deal& deal, const Listener& listener);

private:
    struct Node {
        Stack stack;
        int rows = 0;         ///< Still to be cleared.
        std::size_t next = 0; ///< The place in the queue of the piece in play.
        const QueuedPiece* held = nullptr;
    };

    struct Branch {
        PlannedPiece step;
        int overhangs = 0; ///< Those that it leaves.
    };

    bool explore(const Node& node, double done, double share);
    [[nodiscard]] const std::vector<Branch>& branchesOf(const Node& node);
    [[nodiscard]] const QueuedPiece* known(std::size_t index) const;
    [[nodiscard]] bool isHoldOfUse(const QueuedPiece* current, const QueuedPiece& released) const;
    [[nodiscard]] Node after(const Node& node, const PlannedPiece& step) const;
    void addBranches(const Node& node, const QueuedPiece& queued, bool hold);
    void findPlacements(const Stack& stack, const QueuedPiece& queued, bool isFirst);
    [[nodiscard]] std::uint64_t hashOf(const Node& node) const;

    Reach reach_;
    FillRules fill_;
    PlacementList placements_;
    DeadEnds deadEnds_;
    std::deque<std::vector<Branch>> branchesByDepth_;

    const Deal* deal_ = nullptr;
    const Listener* listener_ = nullptr;
    std::vector<std::uint64_t> restHashes_; ///< By place in the queue: of the pieces from there on.
    std::vector<PlannedPiece> plan_;
    Verdict verdict_;
};

} // namespace kickwell
