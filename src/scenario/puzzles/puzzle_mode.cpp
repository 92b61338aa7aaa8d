#include "engine/names.hpp"
#include "match/notation.hpp"
#include "scenario/puzzles/puzzle.hpp"
#include "scenario/solution_steps.hpp"

#include <fmt/format.h>

namespace kickwell {
namespace {

using json::Value;

constexpr int hardestEasy = 3;
constexpr int hardestMedium = 5;

std::string nameOfPuzzle(const Ruleset& rules, const Puzzle& puzzle) {
    constexpr std::array<std::string_view, puzzleKindNames.size()> names{
        "{piece} spin ({grade})", "{piece} kick ({grade})", "Perfect clear ({grade})",
        "{piece} tuck ({grade})"};
    if (puzzle.target) return "Puzzle";
    std::string_view grade = "hard";
    if (puzzle.difficulty <= hardestMedium) grade = "medium";
    if (puzzle.difficulty <= hardestEasy) grade = "easy";
    return fmt::format(
        fmt::runtime(names[indexOf(puzzle.kind)]),
        fmt::arg("piece", pieceName(rules, puzzle.solution.back().placement.piece.id)),
        fmt::arg("grade", grade));
}

std::string_view taskOf(const Puzzle& puzzle) {
    const bool isSingle = puzzle.lines == 1;
    if (puzzle.target) return "End with the stack that is outlined.";
    if (puzzle.kind == PuzzleKind::PerfectClear) return "Leave the board empty.";
    if (puzzle.kind == PuzzleKind::Tuck)
        return isSingle ? "Slide the {piece} under the roof to clear a line."
                        : "Slide the {piece} under the roof to clear {lines} lines.";
    if (puzzle.kind == PuzzleKind::Kick)
        return isSingle ? "Rotate the {piece} into the gap to clear a line."
                        : "Rotate the {piece} into the gap to clear {lines} lines.";
    if (puzzle.solution.size() > 1)
        return isSingle ? "Finish the slot, then clear a line with a spin."
                        : "Finish the slot, then clear {lines} lines with one spin.";
    return isSingle ? "Clear a line with a spin of the {piece}."
                    : "Clear {lines} lines with a spin of the {piece}.";
}

void addGoal(Value& stage, const Ruleset& rules, const Puzzle& puzzle) {
    if (puzzle.target) {
        stage.set("target", Value::arrayOf(gridOf(rules, *puzzle.target)));
        stage.set("goal", Value::object({{"target", true}}));
    } else if (puzzle.kind == PuzzleKind::PerfectClear) {
        stage.set("goal", Value::object({{"perfect_clears", 1}}));
    } else if (puzzle.kind == PuzzleKind::Spin) {
        const Value spins = Value::array({nameOf(Spin::Mini), nameOf(Spin::Full)});
        const Value condition =
            Value::object({{"spin", spins}, {"cleared", Value::object({{"min", puzzle.lines}})}});
        stage.set("triggers", Value::array())
            .push(Value::object({{"on", "clear"}, {"if", condition}, {"end", "win"}}));
    } else {
        stage.set("goal", Value::object({{"lines", puzzle.lines}}));
    }
}

Value stageOfPuzzle(const Ruleset& rules, const Puzzle& puzzle) {
    const std::string piece{pieceName(rules, puzzle.solution.back().placement.piece.id)};
    Value stage =
        Value::object({{"name", nameOfPuzzle(rules, puzzle)},
                       {"text", fmt::format(fmt::runtime(taskOf(puzzle)), fmt::arg("piece", piece),
                                            fmt::arg("lines", puzzle.lines))},
                       {"queue", namesToJson(rules, puzzle.position.queue)}});
    if (const json::Grid board = gridOf(rules, *puzzle.position.board); !board.empty())
        stage.set("board", Value::arrayOf(board));
    addGoal(stage, rules, puzzle);
    stage.set("solution", stepsToJson(rules, puzzle.solution));
    return stage;
}

/// As a mode's "rules"; null if there is nothing to change.
Value puzzleLayerFor(const Ruleset& rules) {
    const Value upright =
        Value::object({{"spawn", Value::object({{"state", stateNames.front()}})}});
    Value pieces;
    for (const PieceType& type : rules.pieces)
        if (!type.spawn.state) pieces.set(type.name, upright);
    return pieces.isNull() ? pieces : Value::object({{"pieces", pieces}});
}

} // namespace

LoadedRuleset rulesForPuzzles(const LoadedRuleset& rules) {
    const Value layer = puzzleLayerFor(*rules.rules);
    return layer.isNull() ? rules : withLayers(rules, {layer});
}

void nameRulesIn(Value& mode, const RulesetLoader& loader, const LoadedRuleset& rules) {
    const std::optional<Location> named = loader.rulesetCatalog().findName(rules.name);
    const bool goesByName =
        rules.shipped || rules.files.empty() || (named && named->path == rules.files.front());
    mode.set("ruleset", goesByName
                            ? rules.name
                            : std::filesystem::absolute(rules.files.front()).generic_string());
    if (Value layer = puzzleLayerFor(*rules.rules); !layer.isNull())
        mode.set("rules", std::move(layer));
}

Value puzzleMode(const Ruleset& rules, std::span<const Puzzle> puzzles) {
    Value mode =
        Value::object({{"format", 1},
                       {"name", fmt::format("Puzzles for {rules}", fmt::arg("rules", rules.name))},
                       {"level_up", false},
                       {"game_over", false},
                       {"rank", false}});
    Value& stages = mode.set("stages", Value::array());
    for (const Puzzle& puzzle : puzzles) stages.push(stageOfPuzzle(rules, puzzle));
    return mode;
}

} // namespace kickwell
