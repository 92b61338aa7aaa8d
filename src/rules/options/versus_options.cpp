#include "rules/options/topics.hpp"

namespace kickwell::options {
namespace {

using limits::maxAttack;

constexpr int mostOpenerPieces = 1000;
constexpr int largestMargin = 100;

void describeSurge(OptionList<SurgeRule>& option) {
    using R = SurgeRule;
    option("from", &R::from, Integer{1, limits::maxFactor}, "The shortest chain that has a surge.");
    option("add", &R::add, Integer{-maxAttack, maxAttack},
           "Its rows are the chain's length and this.");
    option("packets", &R::packets, Integer{1, limits::maxSurgePackets},
           "It goes in so many even packets, ahead of the clear's own attack.");
}

void describeMargin(OptionList<MarginRule>& option) {
    using R = MarginRule;
    option("after", &R::after, longTime(), "The game's time at which it begins to grow.");
    option("per_second", &R::perSecondThousandths, Thousandths{0, largestMargin},
           "What it gains in a second, a share each frame.");
    option("max", &R::maxThousandths, Thousandths{1, largestMargin},
           "It grows no further than this.");
}

void describeMessiness(OptionList<Messiness>& option) {
    using R = Messiness;
    option("per_attack", &R::perAttackThousandths, Thousandths{0, 1},
           "The chance of a new draw when an attack is used up, by rising or by cancelling.");
    option("per_row", &R::perRowThousandths, Thousandths{0, 1},
           "The chance of a new draw for each row.");
    option("repeats", &R::repeats, Flag{}, "A draw may give the same column.");
    option("wall_gap", &R::wallGap, amount(limits::maxWidth / 2),
           "So many columns beside each wall never have the hole, as long as one is left.");
}

void describeAttack(OptionList<AttackRules>& option) {
    using R = AttackRules;
    option("clear", inside(&R::tables, &ClearTables::clear), rewards(maxAttack),
           "Rows sent, by lines cleared.");
    option("mini_spin", inside(&R::tables, &ClearTables::miniSpin), spinRewards(maxAttack),
           "Rows for a mini spin, by lines; never fewer than for the plain clear.");
    option("full_spin", inside(&R::tables, &ClearTables::fullSpin), spinRewards(maxAttack),
           "Rows for a full spin, by lines.");
    option("back_to_back", &R::backToBack, amount(maxAttack), "Added for a back-to-back clear.");
    option("chain", &R::chainThousandths, byCount(Thousandths{0, maxAttack}, 1),
           "Added too, by the chain's length: the back-to-back clears in a row, with this one.");
    option("combo", &R::combo, rewards(maxAttack),
           "Added, by the number of clears in a row before this one.");
    option(
        "combo_factor", &R::comboFactorThousandths, Thousandths{0, maxAttack},
        "The sum is multiplied by 1, and this much more for each clear in a row before this one.");
    option("combo_least", &R::comboLeastThousandths, byCount(Thousandths{0, maxAttack}, 1),
           "It is then raised to at least this, by the same count.");
    option("margin", &R::margin, Feature{describeMargin},
           "A factor on attacks that starts at 1 and grows with time.");
    option("garbage_clear", &R::garbageClear, amount(maxAttack),
           "Added after rounding if a clear that is difficult by its lines or its spin removes a "
           "grey block.");
    option("surge", &R::surge, Feature{describeSurge},
           "The clear that breaks a long back-to-back chain sends a row for each of its links.");
    option("perfect_clear", &R::perfectClear, amount(maxAttack),
           "Sent in place of the clear's attack, unless it is 0.");
    option("perfect_clear_adds", &R::perfectClearAdds,
           Choice<R::PerfectClear>{{false, R::PerfectClear::Replaces},
                                   {true, R::PerfectClear::Adds},
                                   {"packet", R::PerfectClear::Packet}},
           "It is sent on top instead; with `packet`, as a packet of its own.");
}

void describeGarbage(OptionList<GarbageRules>& option) {
    using R = GarbageRules;
    option("cancel", &R::cancel, Flag{}, "An attack first cancels the sender's waiting garbage.");
    option("held_by_clear", &R::heldByClear, Flag{},
           "Nothing rises after a lock that clears lines.");
    option("delay", &R::delay, delay(), "How long garbage waits at least.");
    option("max_per_lock", &R::maxPerLock, OrOff{Integer{1, limits::maxRows}},
           "The most rows that rise after one lock.");
    option("hole_moves_every", &R::holeMovesEvery, IntegerOr{{1, limits::maxFactor}, "attack"},
           "The hole moves after this many rows, or with each attack.")
        .countsIf([](const R& garbage) { return !garbage.messiness; });
    option("messiness", &R::messiness, Feature{describeMessiness},
           "The hole moves by chance instead.");
    option("opener_pieces", &R::openerPieces, amount(mostOpenerPieces),
           "For so many pieces, a packet cancels twice its rows while as many wait as the player "
           "has sent.");
}

} // namespace

void describeVersus(OptionList<Ruleset>& option) {
    using R = Ruleset;
    option.topic("Versus");
    option("attack", &R::attack, Section{describeAttack}.orOff({.tables = {}}),
           "The garbage that a clear sends in versus. `false` sends none.");
    option("garbage", &R::garbage, Section{describeGarbage}, "How garbage arrives.");
}

} // namespace kickwell::options
