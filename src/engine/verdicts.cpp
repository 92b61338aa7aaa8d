#include "engine/verdicts.hpp"

#include "engine/board.hpp"

#include <algorithm>

namespace kickwell {

int cancelledRows(const GarbageRules& rules, int attack, int waiting) {
    return rules.cancel ? std::min(attack, waiting) : 0;
}

bool locksOut(const Ruleset& rules, const Piece& piece, const RowSet& cleared) {
    if (piece.at.y < rules.board.height) return false;
    int visible = 0;
    int hidden = 0;
    for (const Point cell : rules.shapeOf(piece).cells) {
        const int row = piece.at.y + cell.y;
        if (!cleared[row])
            ++(row - countBelow(cleared, row) < rules.board.height ? visible : hidden);
    }
    switch (rules.topOut.lockOut) {
    case TopOutRules::LockOut::Whole: return hidden > 0 && visible == 0;
    case TopOutRules::LockOut::Partial: return hidden > 0;
    case TopOutRules::LockOut::Off: break;
    }
    return false;
}

int risingRows(const GarbageRules& rules, int lines, int ready) {
    if (lines > 0 && rules.heldByClear) return 0;
    return std::min(ready, rules.maxPerLock.value_or(ready));
}

bool topsOut(const Ruleset& rules, int stackHeight) {
    return stackHeight > rules.board.rows() ||
           (rules.topOut.topRow && stackHeight >= rules.board.height);
}

} // namespace kickwell
