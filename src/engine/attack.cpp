#include "engine/attack.hpp"

#include "engine/ramps.hpp"

#include <algorithm>

namespace kickwell {
namespace {

/// Rows are counted in millionths until their one rounding: a product of two decimals is exact.
constexpr std::int64_t wholeRow = std::int64_t{thousand} * thousand;

int roundedRows(std::int64_t millionths, Ratio margin) {
    millionths = std::min(millionths, limits::maxPacketRows * wholeRow);
    if (margin == Ratio{}) return static_cast<int>(millionths / wholeRow);
    return static_cast<int>(std::min<std::int64_t>(
        scaledDown(millionths, margin.numerator, margin.denominator) / wholeRow,
        limits::maxPacketRows));
}

std::int64_t ownAttack(const AttackRules& rules, const LockResult& result, int chain) {
    const int rows = rules.tables.earned(result.lines, result.spin);
    if (result.lines == 0) return rows * wholeRow;
    std::int64_t thousandths = std::int64_t{rows + rules.combo.earned(result.combo)} * thousand;
    if (result.backToBack)
        thousandths += rules.backToBack * thousand + rules.chainThousandths.earned(chain);
    const std::int64_t factor = thousand + std::int64_t{rules.comboFactorThousandths} *
                                               std::min(result.combo, limits::maxPoints);
    return std::max(thousandths * factor,
                    std::int64_t{rules.comboLeastThousandths.earned(result.combo)} * thousand);
}

} // namespace

void addAttack(const Ruleset& rules, const Clear& clear, Chains chains, LockResult& result) {
    using PerfectClear = AttackRules::PerfectClear;
    const AttackRules& attack = rules.attack;
    const Ratio margin = attack.margin ? marginAt(rules, clear.now) : Ratio{};
    int rows = roundedRows(ownAttack(attack, result, chains.continued), margin);
    if (clear.removesGarbage &&
        rules.backToBack.value_or(BackToBackRule{}).covers(clear.lines, clear.spin))
        rows += attack.garbageClear;
    if (clear.perfect && attack.perfectClear > 0) {
        const int bonus = roundedRows(attack.perfectClear * wholeRow, margin);
        rows = bonus + (attack.perfectClearAdds == PerfectClear::Replaces ? 0 : rows);
        if (attack.perfectClearAdds == PerfectClear::Packet) result.perfectClearPacket = bonus;
    }
    if (attack.surge && chains.broken >= attack.surge->from)
        result.surge =
            roundedRows(std::max(0, chains.broken + attack.surge->add) * wholeRow, margin);
    result.attack = result.surge + rows;
}

Packets packetsOf(const Ruleset& rules, const LockResult& lock) {
    Packets packets;
    const int count = rules.attack.surge ? rules.attack.surge->packets : 1;
    int left = lock.surge;
    for (int packet = 1; packet < count; ++packet) {
        const int rows = std::min(left, (2 * lock.surge + count) / (2 * count));
        packets.add(rows);
        left -= rows;
    }
    packets.add(left);
    packets.add(lock.attack - lock.surge - lock.perfectClearPacket);
    packets.add(lock.perfectClearPacket);
    return packets;
}

Packets sentPackets(const Ruleset& rules, const LockResult& lock) {
    Packets sent;
    int cancelled = lock.attack - lock.sent;
    for (const int rows : packetsOf(rules, lock)) {
        sent.add(rows - cancelled);
        cancelled = std::max(0, cancelled - rows);
    }
    return sent;
}

} // namespace kickwell
