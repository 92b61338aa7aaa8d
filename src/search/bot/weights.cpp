#include "search/bot/weights.hpp"

#include <algorithm>

namespace kickwell::bot {

const Weights& Temperaments::suiting(const Ruleset& rules) const {
    const bool seesAhead = rules.hold != HoldRule::Off && rules.previews >= 3;
    const bool hasRoom = rules.board.height >= 14;
    const bool stacksEasily = std::ranges::all_of(
        rules.pieces, [](const PieceType& type) { return type.states.front().cells.size() <= 4; });
    return seesAhead && hasRoom && stacksEasily ? bold : careful;
}

} // namespace kickwell::bot
