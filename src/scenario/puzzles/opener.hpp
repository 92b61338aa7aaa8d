#pragma once

#include "search/solver/build.hpp"
#include "search/solver/solver.hpp"
#include "json/value.hpp"

#include <span>

namespace kickwell {

/// The first pieces of a game, and a build that they allow.
struct OpenerDeal {
    std::vector<PieceId> queue;
    Bitboard field;
    Picture picture;
    Solution solution;
    bool isMirrored = false;
};

/// Deals as the rules' randomizer does, and keeps the queues that allow `drawing` or else its
/// mirror image. There are fewer than `count` if such queues are rare. Throws `Unanswerable` if the
/// drawing is not made of the rules' pieces.
[[nodiscard]] std::vector<OpenerDeal> dealOpener(const Ruleset& rules, const Board& drawing,
                                                 int count, std::uint64_t seed);

/// A mode with a stage for each deal, which is won by placing its pieces anywhere: where they go is
/// the trainer's to judge.
[[nodiscard]] json::Value openerMode(const Ruleset& rules, const std::string& name,
                                     const std::string& text, std::span<const OpenerDeal> deals);

} // namespace kickwell
