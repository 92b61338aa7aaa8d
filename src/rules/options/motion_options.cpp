#include "base/text.hpp"
#include "rules/options/topics.hpp"
#include "rules/time_fields.hpp"

namespace kickwell::options {
namespace {

constexpr int mostLockResets = 1000;

struct FixedSoftDrop {
    using Value = std::optional<SoftDropSpeed>;

    [[nodiscard]] static Syntax syntax() {
        return {{.type = Form::Type::Speed},
                {.type = Form::Type::Multiple, .min = 1, .max = limits::maxFactor}};
    }
    static void read(const json::Field& field, Value& value, const Ruleset& rules) {
        value = readSoftDropSpeed(field, rules.clock);
    }
    [[nodiscard]] static json::Value write(const Value& /*none*/) { return {}; }
    static void note(KeyLines& lines, const std::string& path, const Value& value,
                     const Value& /*none*/) {
        if (!value) return;
        lines.add(path, spell(true));
        lines.compare(path, "factor", *value, &SoftDropSpeed::factor);
        lines.compare(path, "speed", *value, &SoftDropSpeed::speed);
    }
};

struct InputOrder {
    using Stages = std::vector<InputStage>;

    [[nodiscard]] static std::vector<std::string> names() {
        return {"hold", "turn", "shift", "drop"};
    }
    [[nodiscard]] static Syntax syntax() {
        Form list{.type = Form::Type::Set, .max = std::ssize(names())};
        for (const std::string& name : names()) list.items.push_back(literal(name));
        return {literal("press"), list};
    }
    static void read(const json::Field& field, Stages& order, const Ruleset& /*rules*/) {
        if (!field.value().isArray()) {
            if (!sameKeyword(field.value().text(), "press"))
                field.expected(R"("press", or a list such as ["turn", "shift"])");
            return;
        }
        std::vector<std::size_t> stages = readDistinct(field, names(), "stage");
        for (std::size_t stage = 0; stage < names().size(); ++stage)
            if (std::ranges::count(stages, stage) == 0) stages.push_back(stage);
        for (const std::size_t stage : stages) order.push_back(static_cast<InputStage>(stage));
    }
    [[nodiscard]] static json::Value write(const Stages& /*none*/) { return "press"; }
};

void describeSoftDrop(OptionList<SoftDropRules>& option) {
    using R = SoftDropRules;
    option("delay", &R::delay, delay(), "From the press to the first row.");
    option("locks", &R::locks, Flag{}, "It locks a grounded piece at once.");
    option("fresh_press", &R::freshPress, Flag{}, "It must be pressed again for each piece.");
    option("exclusive", &R::exclusive, Flag{}, "It stops shifting, and a shift key stops it.");
}

void describeFade(OptionList<FadeRules>& option) {
    option("after", &FadeRules::after, delay(), "How long a new cell of the stack is fully seen.");
    option("over", &FadeRules::over, delay(), "How long it then takes to vanish.");
    option("ghost", &FadeRules::ghost, Flag{},
           "The ghost is still shown where `ghost` allows it, though it tells where the stack is.");
}

void describeLock(OptionList<LockRules>& option) {
    using R = LockRules;
    option("delay", &R::delay, OrOff{byLevel(Duration{})},
           "How long a grounded piece stays in play, by level. With `false` it locks when a fall "
           "is blocked.");
    option("reset", &R::reset,
           Choice<R::Reset>{
               {"move", R::Reset::Move}, {"step", R::Reset::Step}, {"never", R::Reset::Never}},
           "What restarts the delay: a shift, rotation or new lowest row; only a new lowest row; "
           "or nothing.");
    option("max_resets", &R::maxResets, OrOff{Integer{0, mostLockResets}},
           "The most restarts by moves, and upward kicks, once the piece has touched down. "
           "`false` is no limit.");
    option("max_shifts", &R::maxShifts, OrOff{Integer{1, mostLockResets}},
           "A piece that has shifted this often since it touched down locks as soon as it is "
           "grounded. `false` is no limit.");
    option("max_rotations", &R::maxRotations, OrOff{Integer{1, mostLockResets}},
           "A piece that has rotated this often since it touched down locks as soon as it is "
           "grounded. `false` is no limit.");
    option("restore", &R::restore, Flag{},
           "A new lowest row gives a piece back all its restarts, shifts and rotations.");
    option("turns_after_limited_kick", &R::turnsAfterLimitedKick, OrOff{Integer{0, mostLockResets}},
           "A piece that rotates this often after a test with a `limit` locks as soon as it is "
           "grounded.");
}

void describeTiming(OptionList<TimingRules>& option) {
    using R = TimingRules;
    option("entry_delay", &R::entryDelay, byLevel(delay()),
           "From a lock to the next piece (ARE), by level.");
    option("entry_delay_by_height", &R::entryDelayByHeight, byCount(delay(), 0),
           "Added to it, by the row of the middle of the locked piece's grid.");
    option("clear_delay", &R::clearDelay, byLevel(delay()),
           "The pause when lines clear, before the entry delay, by level.");
    option("clear_delay_align", &R::clearDelayAlign, delay(),
           "A clear lasts until the clock is a multiple of this.");
    option("first_piece_delay", &R::firstPieceDelay, delay(),
           "The first piece hangs this long, unless it is soft dropped.");
}

void describeTopOut(OptionList<TopOutRules>& option) {
    using R = TopOutRules;
    option("block_out", &R::blockOut,
           Choice<R::BlockOut>{{"spawn", R::BlockOut::AtSpawn}, {"lock", R::BlockOut::AtLock}},
           "When an overlap with the stack ends the game.");
    option("lock_out", &R::lockOut,
           Choice<R::LockOut>{{"whole", R::LockOut::Whole},
                              {"partial", R::LockOut::Partial},
                              {true, R::LockOut::Whole},
                              {false, R::LockOut::Off}},
           "How much of a piece must lock out of sight to end the game. `true` is `whole`.");
    option("top_row", &R::topRow, Flag{},
           "A block in or above the top visible row, after clears, ends the game.");
}

void describeHandling(OptionList<FixedHandling>& option) {
    using R = FixedHandling;
    const std::string chosen = "the player's";
    option("das", &R::das, Optional{Duration{}}, "From a press to the first automatic shift.")
        .byDefault(chosen);
    option("arr", &R::arr, Optional{Duration{}},
           "Between automatic shifts; 0 goes straight to the wall.")
        .byDefault(chosen);
    option("das_cut", &R::dasCut, Optional{delay()},
           "The least pause before a held direction shifts: after a lock, and after a rotation or "
           "hold when the shift was blocked.")
        .byDefault(chosen);
    option("hard_drop_guard", &R::hardDropGuard, Optional{delay()},
           "Hard drop is ignored this long after a piece locks by itself.")
        .byDefault(chosen);
    option("soft_drop", &R::softDrop, FixedSoftDrop{},
           "The soft drop's speed, or a multiple of gravity (of at least a row a second).")
        .byDefault(chosen);
    option("irs", &R::irs, Optional{Flag{}}, "A held rotation key rotates a piece as it appears.")
        .byDefault(chosen);
    option("ihs", &R::ihs, Optional{Flag{}}, "A held hold key holds a piece as it appears.")
        .byDefault(chosen);
}

void describeAutoShift(OptionList<AutoShiftRules>& option) {
    using R = AutoShiftRules;
    option("charge_in_delays", &R::chargeInDelays, Flag{},
           "DAS charges between pieces; otherwise the charge is frozen.");
    option("wall_charge", &R::wallCharge, Flag{}, "A blocked press charges DAS fully.");
    option("shared_charge", &R::sharedCharge, Flag{}, "Left and right have one counter.");
}

} // namespace

void describeMotion(OptionList<Ruleset>& option) {
    using R = Ruleset;
    option.topic("Falling and locking");
    option("gravity", &R::gravity, byLevel(FallSpeed{}), "How fast pieces fall, by level.");
    option("ghost", &R::ghost, byLevel(Flag{}), "Whether the landing place is shown, by level.");
    option(
        "fade", &R::fade, Feature{describeFade},
        "The stack fades from sight, cell by cell, and shows again when the game ends. With both "
        "times at 0 it is invisible.");
    option("hard_drop", &R::hardDrop, Flag{},
           "The player can drop a piece all the way and lock it.");
    option("sonic_drop", &R::sonicDrop, Flag{},
           "The player can drop a piece all the way without locking it.");
    option("soft_drop", &R::softDrop, Feature{describeSoftDrop},
           "The soft drop. Its speed is `handling.soft_drop`.");
    option("lock", &R::lock, Section{describeLock}, "When a grounded piece locks.");
    option("timing", &R::timing, Section{describeTiming}, "The pauses between pieces.");
    option("top_out", &R::topOut, Section{describeTopOut}, "What ends a game.");

    option.topic("Handling");
    option("handling", &R::handling, Section{describeHandling},
           "Handling that the ruleset fixes. Whatever is left out is the player's to choose.");
    option("auto_shift", &R::autoShift, Section{describeAutoShift}, "How DAS charges.");
    option("input_order", &R::inputOrder, InputOrder{},
           "The order of inputs within a tick. Stages that a list leaves out follow it, in the "
           "order hold, turn, shift, drop.");
}

} // namespace kickwell::options
