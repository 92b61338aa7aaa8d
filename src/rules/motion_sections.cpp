#include "base/text.hpp"
#include "rules/fields.hpp"
#include "rules/sections.hpp"
#include "rules/time_fields.hpp"

namespace kickwell {
namespace {

constexpr int mostLockResets = 1000;

void readLock(json::Object& keys, const Clock& clock, LockRules& lock) {
    using Reset = LockRules::Reset;
    if (const json::Field delay = keys["delay"]; delay.value().isFalse())
        lock.delay.reset();
    else if (delay)
        readSteps(delay, lock.delay.emplace(),
                  [&clock](const json::Field& step) { return readTicks(step, clock); });
    keys["reset"].read(lock.reset,
                       {{"move", Reset::Move}, {"step", Reset::Step}, {"never", Reset::Never}});
    readOrOff(keys["max_resets"], lock.maxResets, 0, mostLockResets);
    readOrOff(keys["turns_after_limited_kick"], lock.turnsAfterLimitedKick, 0, mostLockResets);
}

void readTiming(json::Object& keys, const Clock& clock, TimingRules& timing) {
    const auto delay = [&clock](const json::Field& field) { return readDelay(field, clock); };
    readSteps(keys["entry_delay"], timing.entryDelay, delay);
    readSteps(keys["entry_delay_by_height"], timing.entryDelayByHeight, delay);
    readSteps(keys["clear_delay"], timing.clearDelay, delay);
    timing.clearDelayAlign = delay(keys["clear_delay_align"]).value_or(0);
    timing.firstPieceDelay = delay(keys["first_piece_delay"]).value_or(0);
}

FixedHandling readHandling(json::Object& keys, const Clock& clock) {
    return {.das = readTicks(keys["das"], clock),
            .arr = readTicks(keys["arr"], clock),
            .dasCut = readDelay(keys["das_cut"], clock),
            .hardDropGuard = readDelay(keys["hard_drop_guard"], clock),
            .softDrop = readSoftDropSpeed(keys["soft_drop"], clock),
            .irs = keys["irs"].boolean(),
            .ihs = keys["ihs"].boolean()};
}

void readDrops(json::Object& root, Ruleset& rules) {
    readFeature(root["soft_drop"], rules.softDrop,
                [&rules](json::Object& keys, SoftDropRules& softDrop) {
                    softDrop.delay = readDelay(keys["delay"], rules.clock).value_or(0);
                    keys["locks"].read(softDrop.locks);
                    keys["fresh_press"].read(softDrop.freshPress);
                    keys["exclusive"].read(softDrop.exclusive);
                });
    root["hard_drop"].read(rules.hardDrop);
    root["sonic_drop"].read(rules.sonicDrop);
}

std::vector<InputStage> readInputOrder(const json::Field& field) {
    const std::vector<std::string> names{"hold", "turn", "shift", "drop"};
    std::vector<InputStage> order;
    if (!field.value().isArray()) {
        if (field && !sameKeyword(field.value().text(), "press"))
            field.expected(R"("press", or a list such as ["turn", "shift"])");
        return order;
    }
    for (const std::size_t stage : readDistinct(field, names, "stage"))
        order.push_back(static_cast<InputStage>(stage));
    for (const InputStage stage :
         {InputStage::Hold, InputStage::Turn, InputStage::Shift, InputStage::Drop})
        if (std::ranges::count(order, stage) == 0) order.push_back(stage);
    return order;
}

void readTopOut(json::Object& keys, TopOutRules& topOut) {
    using BlockOut = TopOutRules::BlockOut;
    using LockOut = TopOutRules::LockOut;
    keys["block_out"].read(topOut.blockOut,
                           {{"spawn", BlockOut::AtSpawn}, {"lock", BlockOut::AtLock}});
    if (const json::Field lockOut = keys["lock_out"]; lockOut.value().isBoolean())
        topOut.lockOut = lockOut.value().isTrue() ? LockOut::Whole : LockOut::Off;
    else
        lockOut.read(topOut.lockOut, {{"whole", LockOut::Whole}, {"partial", LockOut::Partial}});
    keys["top_row"].read(topOut.topRow);
}

} // namespace

void readMotionSections(json::Object& root, Ruleset& rules) {
    const Clock& clock = rules.clock;
    readSteps(root["gravity"], rules.gravity,
              [&clock](const json::Field& step) { return readSpeed(step, clock); });
    readSteps(root["ghost"], rules.ghost, [](const json::Field& step) { return step.boolean(); });
    readDrops(root, rules);
    root["lock"].object([&](json::Object& keys) { readLock(keys, clock, rules.lock); });
    root["timing"].object([&](json::Object& keys) { readTiming(keys, clock, rules.timing); });
    root["handling"].object(
        [&](json::Object& keys) { rules.handling = readHandling(keys, clock); });
    root["auto_shift"].object([&rules](json::Object& keys) {
        keys["charge_in_delays"].read(rules.autoShift.chargeInDelays);
        keys["wall_charge"].read(rules.autoShift.wallCharge);
        keys["shared_charge"].read(rules.autoShift.sharedCharge);
    });
    rules.inputOrder = readInputOrder(root["input_order"]);
    root["top_out"].object([&rules](json::Object& keys) { readTopOut(keys, rules.topOut); });
}

} // namespace kickwell
