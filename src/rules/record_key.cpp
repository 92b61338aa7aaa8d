#include "rules/record_key.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

using options::KeyLines;
using options::spell;

void noteTests(KeyLines& lines, const std::string& turn, const std::vector<Kick>& tests) {
    for (const Kick& test : tests) {
        const std::string path = KeyLines::pathOf(turn, spell(test.number));
        if (test.number > 1) lines.add(path);
        lines.compare(path, "offset", test, &Kick::offset);
        for (std::size_t index = 0; index < test.when.size(); ++index)
            if (test.when[index])
                lines.add(KeyLines::pathOf(path, std::string{kickConditionNames.at(index)}),
                          spell(true));
        lines.compare(path, "limit", test, &Kick::limit);
        lines.compare(path, "spin", test, &Kick::makesSpinFull);
    }
}

void notePiece(KeyLines& lines, const Ruleset& rules, const PieceType& type) {
    const std::string piece = fmt::format("piece,{},", type.name);
    lines.compare(piece, "corners", type, &PieceType::cornersForSpin);
    lines.compare(piece, "immobile", type, &PieceType::immobileSpin);
    lines.compare(piece, "state", type.spawn, &SpawnPlace::state);
    for (std::size_t state = 0; state < type.states.size(); ++state) {
        const std::string path = fmt::format("{}{}", piece, state);
        const Shape& shape = type.states[state];
        lines.compare(path, "grid", shape, &Shape::gridSize);
        lines.compare(path, "cells", shape, &Shape::cells);
        lines.compare(path, "front", shape, &Shape::frontCorners);
        lines.compare(path, "back", shape, &Shape::backCorners);
        lines.compare(path, "spawn", shape, &Shape::spawn);
        for (const Turn turn : allTurns)
            if (rules.allows(turn))
                noteTests(lines, KeyLines::pathOf(path, spell(turn)),
                          type.kicks[state][indexOf(turn)]);
    }
}

void noteGrades(KeyLines& lines, const std::vector<Grade>& grades) {
    for (std::size_t index = 0; index < grades.size(); ++index) {
        const std::string path = KeyLines::pathOf("grades", spell(index));
        lines.add(path, spell(grades[index].score));
        for (const Grade::Checkpoint& checkpoint : grades[index].checkpoints)
            lines.add(KeyLines::pathOf(path, spell(checkpoint.level)),
                      fmt::format("{},{}", checkpoint.score, spell(checkpoint.time)));
    }
}

} // namespace

void noteHandWrittenKeys(KeyLines& lines, const Ruleset& rules) {
    lines.compare("clock", "frame_rate", rules.clock, &Clock::framesPerSecond);
    lines.compare("clock", "tick", rules.clock, &Clock::ticksPerSecond);
    for (const PieceType& type : rules.pieces) notePiece(lines, rules, type);
    if (rules.randomizer.hasHistory())
        lines.compare("randomizer", "history_start", rules.randomizer,
                      &RandomizerRules::historyStart);
    lines.compare("randomizer", "order", rules.randomizer, &RandomizerRules::order);
    lines.compare("randomizer", "ids", rules.randomizer, &RandomizerRules::ids);
    lines.compare("randomizer", "sequence", rules.randomizer, &RandomizerRules::sequence);
    noteGrades(lines, rules.grades);
}

} // namespace kickwell
