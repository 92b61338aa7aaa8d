#pragma once

#include "search/solver/picture.hpp"
#include "search/solver/queue_list.hpp"
#include "search/solver/reach.hpp"

#include <functional>

// Questions about many queues at once. Each may throw `Unanswerable` or `Cancelled`.
namespace kickwell {

/// To clear exactly the lowest rows of a field, with no piece above them.
struct ClearGoal {
    Bitboard field; ///< A row that is full already counts as one of them.
    int rows = 0;
    std::vector<PieceId> saves; ///< If there are any, one of them must be the piece left over.

    [[nodiscard]] int emptyCells() const;

    /// The most of these pieces that it can take.
    [[nodiscard]] int mostPieces(const Ruleset& rules, std::span<const PieceId> pieces) const;

    /// Whether at most `count` of these pieces, repeated at will, have just as many cells.
    [[nodiscard]] bool addsUp(const Ruleset& rules, std::span<const PieceId> pieces,
                              std::size_t count) const;
};

/// Four rows of blocks if at most `count` of these pieces add up to them, or else the fewest that
/// they do add up to.
[[nodiscard]] std::optional<int> usualRows(const Ruleset& rules, const Bitboard& field,
                                           std::span<const PieceId> pieces, std::size_t count);

/// "61.19%". Only all is 100%, and only none is 0%.
[[nodiscard]] std::string percentText(std::uint64_t part, std::uint64_t whole);

struct Effort {
    unsigned threads = 0; ///< 0 is one for each core.
    /// Takes the part done, from 0 to 1, on any of the threads but never on two at once.
    std::function<void(double)> onProgress;
};

struct CoveredPicture {
    Picture picture;
    QueueNumbers queues; ///< Those that can build it.
};

struct PatternAnswer {
    static constexpr std::size_t maxPictures = 100'000;
    static constexpr std::size_t maxPairs = 100'000'000; ///< Of a picture and one of its queues.

    QueueNumbers solvable;
    std::vector<CoveredPicture> pictures; ///< Those that more queues build come first.
};

enum class Pictures : std::uint8_t {
    None,
    Enough, ///< To serve every solvable queue.
    All,
};

[[nodiscard]] PatternAnswer solveQueues(const Reach& reach, const ClearGoal& goal,
                                        const QueueList& queues, Pictures wanted,
                                        const Effort& effort = {});

/// Fills in the queues of each picture, which need not be a clear.
void coverPictures(const Reach& reach, const ClearGoal& goal, const QueueList& queues,
                   std::span<CoveredPicture> pictures, const Effort& effort = {});

} // namespace kickwell
