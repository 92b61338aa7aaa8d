#include "rules/record_key.hpp"

#include "base/hash.hpp"
#include "rules/differences.hpp"
#include "rules/sections.hpp"

namespace kickwell {
namespace {

using Lines = std::set<std::string>;

std::string hashOfLines(const Lines& lines) {
    std::string text;
    for (const std::string& line : lines) text += line + '\n';
    return hashOf(text);
}

/// Notes whether a feature is on, and gives its differences, of which there are none if it is off.
template <typename Rules>
Differences<Rules> feature(Lines& lines, const std::string& name, const std::optional<Rules>& rules,
                           bool onByDefault = false) {
    static const Rules defaults;
    if (rules.has_value() != onByDefault) lines.insert(name + '=' + spell(rules.has_value()));
    return {lines, name, rules ? *rules : defaults};
}

void noteTests(Lines& lines, const std::string& turn, const std::vector<Kick>& tests) {
    for (const Kick& test : tests) {
        const std::string prefix = turn + '.' + spell(test.number);
        if (test.number > 1) lines.insert(prefix);
        Differences(lines, prefix, test)
            .add("offset", &Kick::offset)
            .add("grounded", &Kick::whenGrounded)
            .add("touching_side", &Kick::whenTouching)
            .add("center_free", &Kick::whenCenterFree)
            .add("limit", &Kick::limit)
            .add("spin", &Kick::makesSpinFull);
    }
}

void notePiece(Lines& lines, const Ruleset& rules, const PieceType& type) {
    const std::string piece = "piece," + type.name + ',';
    Differences(lines, piece, type)
        .add("corners", &PieceType::cornersForSpin)
        .add("immobile", &PieceType::immobileSpin);
    Differences(lines, piece, type.spawn).add("state", &SpawnPlace::state);
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        Differences(lines, piece + spell(state), type.states[state])
            .add("grid", &Shape::gridSize)
            .add("cells", &Shape::cells)
            .add("front", &Shape::frontCorners)
            .add("back", &Shape::backCorners)
            .add("spawn", &Shape::spawn);
        for (const Turn turn : allTurns)
            if (rules.allows(turn))
                noteTests(lines, piece + spell(state) + '.' + spell(turn),
                          type.kicks[state][indexOf(turn)]);
    }
}

void noteRandomizer(Lines& lines, const RandomizerRules& randomizer) {
    using Rules = RandomizerRules;
    Differences differences(lines, "randomizer", randomizer);
    differences.add("type", &Rules::type)
        .add("first", &Rules::first)
        .add("order", &Rules::order)
        .add("ids", &Rules::ids);
    if (randomizer.type == Rules::Type::Bag) differences.add("copies", &Rules::copies);
    if (randomizer.type == Rules::Type::History)
        differences.add("history_size", &Rules::historySize)
            .add("rolls", &Rules::rolls)
            .add("history_start", &Rules::historyStart);
}

void noteMotion(Lines& lines, const Ruleset& rules, const Ruleset& defaults) {
    const auto lockDelay = [](const LockRules& lock) {
        return lock.delay ? Differences<LockRules>::changes(*lock.delay, true)
                          : std::vector<std::int64_t>{};
    };
    Differences(lines, "lock", rules.lock, defaults.lock)
        .add("delay", lockDelay)
        .add("reset", &LockRules::reset)
        .add("max_resets", &LockRules::maxResets)
        .add("turns_after_limited_kick", &LockRules::turnsAfterLimitedKick);
    Differences(lines, "spawn", rules.spawn)
        .add("drop", &SpawnRules::drop)
        .add("fall_at_once", &SpawnRules::fallAtOnce);
    feature(lines, "soft_drop", rules.softDrop, true)
        .add("delay", &SoftDropRules::delay)
        .add("locks", &SoftDropRules::locks)
        .add("fresh_press", &SoftDropRules::freshPress)
        .add("exclusive", &SoftDropRules::exclusive);
    Differences(lines, "timing", rules.timing)
        .addSetting("entry_delay", &TimingRules::entryDelay)
        .addReward("entry_delay_by_height", &TimingRules::entryDelayByHeight)
        .addSetting("clear_delay", &TimingRules::clearDelay)
        .add("clear_delay_align", &TimingRules::clearDelayAlign)
        .add("first_piece_delay", &TimingRules::firstPieceDelay);
    Differences(lines, "top_out", rules.topOut)
        .add("block_out", &TopOutRules::blockOut)
        .add("lock_out", &TopOutRules::lockOut)
        .add("top_row", &TopOutRules::topRow);
}

void noteHandling(Lines& lines, const Ruleset& rules) {
    Differences(lines, "handling", rules.handling)
        .add("das", &FixedHandling::das)
        .add("arr", &FixedHandling::arr)
        .add("das_cut", &FixedHandling::dasCut)
        .add("hard_drop_guard", &FixedHandling::hardDropGuard)
        .add("irs", &FixedHandling::irs)
        .add("ihs", &FixedHandling::ihs);
    feature(lines, "handling.soft_drop", rules.handling.softDrop)
        .add("factor", &SoftDropSpeed::factor)
        .add("speed", &SoftDropSpeed::speed);
    Differences(lines, "auto_shift", rules.autoShift)
        .add("charge_in_delays", &AutoShiftRules::chargeInDelays)
        .add("wall_charge", &AutoShiftRules::wallCharge)
        .add("shared_charge", &AutoShiftRules::sharedCharge);
}

void noteClears(Lines& lines, const std::string& section, const ClearTables& tables,
                const ClearTables& defaults) {
    Differences(lines, section, tables, defaults)
        .addReward("clear", &ClearTables::clear)
        .addReward("mini_spin", &ClearTables::miniSpin)
        .addReward("full_spin", &ClearTables::fullSpin);
}

void noteScoring(Lines& lines, const ScoringRules& scoring) {
    using Rules = ScoringRules;
    noteClears(lines, "scoring", scoring.tables, Rules{}.tables);
    Differences(lines, "scoring", scoring)
        .addReward("perfect_clear", &Rules::perfectClear)
        .addReward("back_to_back_perfect_clear", &Rules::backToBackPerfectClear)
        .add("perfect_clear_factor", &Rules::perfectClearFactor)
        .add("back_to_back", &Rules::backToBackThousandths)
        .add("combo", &Rules::combo)
        .addReward("combo_factor_growth", &Rules::comboFactorGrowth)
        .add("soft_drop", &Rules::softDrop)
        .add("hard_drop", &Rules::hardDrop)
        .add("sonic_drop", &Rules::sonicDrop)
        .add("soft_drop_paid_at_lock", &Rules::softDropPaidAtLock)
        .add("max", &Rules::max);
    feature(lines, "scoring.level_factor", scoring.levelFactor)
        .add("add", &LevelFactor::add)
        .add("add_lines", &LevelFactor::addLines)
        .add("divide", &LevelFactor::divide)
        .add("add_soft_drop_frames", &LevelFactor::addSoftDropFrames)
        .add("after_clear", &LevelFactor::afterClear);
}

void noteVersus(Lines& lines, const Ruleset& rules) {
    noteClears(lines, "attack", rules.attack.tables, AttackRules{}.tables);
    Differences(lines, "attack", rules.attack)
        .add("back_to_back", &AttackRules::backToBack)
        .addReward("combo", &AttackRules::combo)
        .add("perfect_clear", &AttackRules::perfectClear)
        .add("perfect_clear_adds", &AttackRules::perfectClearAdds);
    Differences(lines, "garbage", rules.garbage)
        .add("cancel", &GarbageRules::cancel)
        .add("held_by_clear", &GarbageRules::heldByClear)
        .add("delay", &GarbageRules::delay)
        .add("max_per_lock", &GarbageRules::maxPerLock)
        .add("hole_moves_every", &GarbageRules::holeMovesEvery);
}

void noteProgress(Lines& lines, const Ruleset& rules) {
    feature(lines, "back_to_back", rules.backToBack)
        .add("lines", &BackToBackRule::lines)
        .add("spins", &BackToBackRule::spins);
    feature(lines, "levels", rules.levels)
        .add("first", &LevelRules::first)
        .add("last", &LevelRules::last)
        .add("max", &LevelRules::max)
        .add("lines_per_level", &LevelRules::linesPerLevel)
        .addSetting("lines_for_first_level_up", &LevelRules::linesForFirstLevelUp)
        .add("per_piece", &LevelRules::perPiece)
        .add("stops", &LevelRules::stops);
    for (std::size_t index = 0; index < rules.grades.size(); ++index) {
        const std::string grade = "grades." + spell(index);
        lines.insert(grade + '=' + spell(rules.grades[index].score));
        for (const Grade::Checkpoint& checkpoint : rules.grades[index].checkpoints)
            lines.insert(grade + '.' + spell(checkpoint.level) + '=' + spell(checkpoint.score) +
                         ',' + spell(checkpoint.time));
    }
}

} // namespace

std::string recordKeyOf(const Ruleset& rules) {
    const Ruleset defaults = defaultRules(rules.clock);
    Lines lines;
    Differences(lines, "rules", rules, defaults)
        .add("rotations", &Ruleset::rotations)
        .add("previews", &Ruleset::previews)
        .add("hold", &Ruleset::hold)
        .addSetting("ghost", &Ruleset::ghost)
        .addSetting("gravity", &Ruleset::gravity)
        .add("hard_drop", &Ruleset::hardDrop)
        .add("sonic_drop", &Ruleset::sonicDrop)
        .add("input_order", &Ruleset::inputOrder);
    Differences(lines, "board", rules.board)
        .add("width", &BoardSize::width)
        .add("height", &BoardSize::height)
        .add("buffer", &BoardSize::buffer);
    Differences(lines, "clock", rules.clock)
        .add("frame_rate", &Clock::framesPerSecond)
        .add("tick", &Clock::ticksPerSecond);
    for (const PieceType& type : rules.pieces) notePiece(lines, rules, type);
    noteRandomizer(lines, rules.randomizer);
    noteMotion(lines, rules, defaults);
    noteHandling(lines, rules);
    noteScoring(lines, rules.scoring);
    noteVersus(lines, rules);
    noteProgress(lines, rules);
    return hashOfLines(lines);
}

std::string recordKeyOf(const Mode& mode) {
    Lines lines;
    Differences(lines, "mode", mode)
        .add("rank", &Mode::rank)
        .add("board", &Mode::board)
        .add("board_width", &Mode::boardWidth)
        .add("choose_level", &Mode::chooseLevel)
        .add("level_up", &Mode::levelUp)
        .add("game_over", &Mode::gameOver)
        .add("resume", &Mode::resume)
        .add("players", &Mode::players)
        .add("rounds", &Mode::rounds);
    Differences(lines, "goal", mode.goal)
        .add("lines", &Goal::lines)
        .add("pieces", &Goal::pieces)
        .add("score", &Goal::score)
        .add("time", &Goal::time)
        .add("last_level", &Goal::lastLevel)
        .add("garbage", &Goal::garbage);
    feature(lines, "garbage", mode.garbage)
        .add("rows", &ModeGarbage::rows)
        .add("total", &ModeGarbage::total);
    return hashOfLines(lines);
}

} // namespace kickwell
