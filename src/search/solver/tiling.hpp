#pragma once

#include "search/solver/coverage.hpp"

#include <functional>

namespace kickwell {

/// Fills the empty cells of the rows to be cleared with pieces, column by column and in no order of
/// play. On a low field that is far quicker than playing them; on a tall one, too many rows may
/// split a piece. Any number of threads may share one.
class Tiling {
public:
    static constexpr int stepsBetweenReports = 256;

    struct Listener {
        /// Takes a picture that some queue might build; `Coverage` decides. False ends the search.
        std::function<bool(const Picture&)> onPicture;
        /// Takes the part done, from 0 to 1. False ends the search.
        std::function<bool(double)> onSteps;
    };

    /// Whether the field is small enough, and each of the pieces has cells in all its rows.
    [[nodiscard]] static bool suits(const Ruleset& rules, const Bitboard& field, int rows,
                                    std::span<const PieceId> pieces);

    Tiling(const Ruleset& rules, const Bitboard& field, int rows, std::span<const PieceId> pieces);

    /// About as many steps as it would take to play one queue out instead.
    [[nodiscard]] std::uint64_t stepsWorthTaking() const { return stepsWorthTaking_; }

    /// Every queue of the batch must be an order of `supply`. The listener may change the batch.
    /// Returns whether it came to the end.
    [[nodiscard]] bool search(std::span<const PieceId> supply, const QueueBatch& batch,
                              const Listener& listener) const;

private:
    /// A bit for each empty cell, counted up each column from the left.
    using Cells = std::uint64_t;

    /// A tile, and what it asks of those around it.
    struct Option {
        Tile tile;
        Cells cells = 0;
        Cells waitsFor = 0; ///< Those of the rows that split it.
        Cells restsOn = 0;  ///< One of these must be filled, unless it is grounded.
        bool isGrounded = false;
        std::uint64_t rowOrder = 0; ///< Bit 8a + b: row a must clear before row b.
        std::uint64_t reverseOrder = 0;
    };

    class Builder;
    class Search;

    Cells empty_ = 0;
    std::uint64_t stepsWorthTaking_;
    std::vector<Option> options_; ///< By their first cell, and then the unsplit first.
    std::array<std::uint32_t, 65> firstOption_{}; ///< By cell.
};

} // namespace kickwell
