#include "bot/critic.hpp"

#include "bot/mode_objective.hpp"

#include <algorithm>

namespace kickwell::bot {
namespace {

bool isPossible(const Ruleset& rules, const Situation& situation, const Choice& choice) {
    const Piece& piece = choice.placement.piece;
    const std::optional<PieceId> id =
        choice.hold ? situation.alternative() : situation.queue.front();
    return id == piece.id && piece.state < rules.pieces[piece.id].states.size() &&
           situation.stack.toBitboard().fits(rules.shapeOf(piece), piece.at);
}

} // namespace

std::optional<Judgement> Critic::judge(const Lane& lane, const Choice& played, CancelToken cancel) {
    if (!lane.engine().piece()) return std::nullopt;
    MovePlanner planner = quickestPlanner(lane.engine(), cancel, objectiveOf(lane));
    const Ruleset& rules = lane.engine().rules();
    if (!isPossible(rules, planner.situation(), played)) return std::nullopt;

    const Choice same{played.hold,
                      {canonical(rules, played.placement.piece), played.placement.spin}};
    const std::optional<Plan> own = source_.choose(planner);
    if (!own || own->choice == same) return Judgement{played};
    const Score loss = source_.scoreOf(planner, own->choice) - source_.scoreOf(planner, same);
    if (loss <= 0) return Judgement{played};
    return Judgement{own->choice, std::min(loss, Judgement::worstLoss)};
}

} // namespace kickwell::bot
