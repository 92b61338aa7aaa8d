#include "search/solver/chance.hpp"

#include "engine/editor.hpp"
#include "search/solver/futures.hpp"
#include "search/solver/verify_plan.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <numeric>

namespace kickwell {
namespace {

/// Larger clears have too many pictures to page through.
constexpr int mostPiecesForAllPictures = 6;

QueueList beginningsOf(const QueueList& queues, std::size_t length) {
    QueueList beginnings{std::min(length, queues.length())};
    for (std::size_t number = 0; number < queues.size(); ++number)
        beginnings.add(queues[number].first(beginnings.length()));
    return beginnings;
}

} // namespace

std::vector<PieceId> piecesInView(const Engine& game) {
    const EngineState& state = stateOf(game);
    std::vector<PieceId> pieces{state.active.dealt.block.piece};
    if (state.hold && holdUseIn(game) != HoldUse::Never) pieces.push_back(state.hold->block.piece);
    for (const std::span<const PieceId> ids : {game.previews(), state.queue.restOfScript()})
        for (const PieceId id : ids.first(std::min(ids.size(), QueueList::maxLength)))
            pieces.push_back(id);
    return pieces;
}

ClearChance chanceOfClear(const Engine& game, const Effort& effort, CancelToken cancel) {
    const Ruleset& rules = game.rules();
    const Bitboard& field = stateOf(game).board.bits();
    std::vector<PieceId> kinds(rules.pieces.size());
    std::iota(kinds.begin(), kinds.end(), PieceId{0});
    const std::optional<int> tallest = usualRows(rules, field, kinds, ClearChance::mostPieces);
    if (!tallest)
        throw Unanswerable(fmt::format("no {count} pieces or fewer add up to a clear of this stack",
                                       fmt::arg("count", ClearChance::mostPieces)));

    const MoveGenerator generator{rules, cancel};
    Reach reach = Reach::atLevel(generator, game.level());
    reach.fall = fallIn(game);
    reach.hold = holdUseIn(game);
    reach.cancel = cancel;
    const auto depthOf = [&](const ClearGoal& goal) {
        return std::min<std::size_t>(goal.mostPieces(rules, kinds), ClearChance::mostPieces) +
               (reach.hold == HoldUse::Never ? 0 : 1);
    };
    const std::vector<PieceId> known = piecesInView(game);
    const std::size_t depth = depthOf({field, *tallest});
    const Futures futures = futuresOf(rules, stateOf(game).queue.randomizer(), known, depth);

    ClearChance chance{.totalWeight = futures.totalWeight(),
                       .unseenPieces = depth - std::min(depth, known.size()),
                       .isEstimate = futures.isSample};
    QueueNumbers solvable;
    for (ClearGoal goal{field, std::max(1, field.stackHeight())};
         goal.rows <= *tallest && solvable.size() < futures.queues.size(); ++goal.rows) {
        const bool isSmall = goal.mostPieces(rules, kinds) <= mostPiecesForAllPictures;
        const PatternAnswer answer =
            solveQueues(reach, goal, beginningsOf(futures.queues, depthOf(goal)),
                        isSmall ? Pictures::All : Pictures::Enough, effort);
        for (const auto& [picture, queues] : answer.pictures)
            chance.ways.push_back({picture, futures.weightOf(queues)});
        QueueNumbers either;
        std::ranges::set_union(solvable, answer.solvable, std::back_inserter(either));
        solvable = std::move(either);
    }
    chance.weight = futures.weightOf(solvable);
    std::ranges::stable_sort(chance.ways, std::greater{}, &ClearChance::Way::weight);
    return chance;
}

} // namespace kickwell
