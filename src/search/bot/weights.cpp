#include "search/bot/weights.hpp"

#include <algorithm>

namespace kickwell::bot {

const Weights& Temperaments::suiting(const Ruleset& rules, const Situation& situation) const {
    const bool seesAhead = rules.hold != HoldRule::Off && rules.previews >= 3;
    const bool hasRoom = rules.board.height >= 14;
    const bool stacksEasily = std::ranges::all_of(
        rules.pieces, [](const PieceType& type) { return type.states.front().cells.size() <= 4; });
    if (seesAhead && hasRoom && stacksEasily) return bold;
    const bool isLow = (situation.stack.height() + situation.incoming) * 3 <= rules.board.height;
    return isLow && rules.previews > 0 && situation.fall == Fall::Free ? steady : careful;
}

Weights Temperaments::suiting(const Ruleset& rules, const Situation& situation,
                              Demands::Style style) const {
    if (style == Demands::Style::Building)
        return {.landing = careful.landing, .goal = careful.goal};
    return style == Demands::Style::Careful ? careful : suiting(rules, situation);
}

} // namespace kickwell::bot
