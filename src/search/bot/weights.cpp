#include "search/bot/weights.hpp"

#include "search/bot/payoffs.hpp"

#include <algorithm>

namespace kickwell::bot {

const Weights& Temperaments::suiting(const Ruleset& rules, const Situation& situation) const {
    const bool seesAhead = rules.hold != HoldRule::Off && rules.previews >= 3;
    const bool hasRoom = rules.board.height >= 14;
    const bool stacksEasily = std::ranges::all_of(
        rules.pieces, [](const PieceType& type) { return type.states.front().cells.size() <= 4; });
    const bool isFree = situation.fall == Fall::Free;
    if (!hasRoom || !stacksEasily || rules.previews == 0) {
        const bool isLow =
            (situation.stack.height() + situation.incoming) * 3 <= rules.board.height;
        return isLow && rules.previews > 0 && isFree ? steady : careful;
    }
    if (seesAhead && (isFree || std::ranges::any_of(rules.pieces, canSpin))) return bold;
    if (isFree) return steady;
    return situation.lostRows == 0 ? swift : careful;
}

Weights Temperaments::suiting(const Ruleset& rules, const Situation& situation,
                              Demands::Style style) const {
    if (style == Demands::Style::Building)
        return {.landing = careful.landing, .goal = careful.goal};
    return style == Demands::Style::Careful ? careful : suiting(rules, situation);
}

} // namespace kickwell::bot
