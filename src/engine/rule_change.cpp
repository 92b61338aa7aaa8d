#include "engine/editor.hpp"
#include "engine/engine_core.hpp"

#include <algorithm>

namespace kickwell {
namespace {

/// Carries things over from one ruleset to another, matching pieces by name.
struct Translation {
    const Ruleset* from;
    const Ruleset* to;

    [[nodiscard]] std::optional<PieceId> piece(PieceId id) const {
        return id == Block::garbage ? std::nullopt : to->findPiece(from->pieces[id].name);
    }

    [[nodiscard]] Block look(const Block& old) const {
        const std::size_t tints = std::max<std::size_t>(1, to->palette.size());
        return {piece(old.piece).value_or(Block::garbage),
                static_cast<std::uint8_t>(old.tint % tints)};
    }

    [[nodiscard]] Board board(const Board& old) const {
        Board result{to->board};
        for (int y = 0; y < std::min(from->board.rows(), to->board.rows()); ++y)
            for (int x = 0; x < std::min(from->board.width, to->board.width); ++x)
                if (const std::optional<Block> block = old.at({x, y}))
                    result.set({x, y}, look(*block));
        result.clearFullRows();
        return result;
    }

    [[nodiscard]] std::vector<PieceId> queue(const PieceQueue& old) const {
        std::vector<PieceId> result;
        for (const std::span<const PieceId> part : {old.previewIds(), old.restOfScript()})
            for (const PieceId id : part)
                if (const auto kept = piece(id)) result.push_back(*kept);
        return result;
    }
};

void carryOverPiece(EngineCore& core, std::optional<PieceId> id, Piece piece) {
    const Ruleset& rules = *core.rules;
    if (!id) {
        spawnPiece(core, core.state.queue.take(rules));
        return;
    }
    const QueuedPiece dealt = core.state.queue.dress(rules, *id);
    piece.id = *id;
    if (piece.state < rules.typeOf(piece).states.size() && core.movement().fits(piece))
        placePiece(core, piece, dealt);
    else
        spawnPiece(core, dealt);
}

} // namespace

void Editor::changeRules(std::shared_ptr<const Ruleset> rules) {
    const EngineCore old = *core_;
    const EngineState& before = old.state;
    const Translation translate{old.rules.get(), rules.get()};

    EngineOptions options = before.options;
    options.seed += before.progress.pieces;
    options.level = before.progress.level;
    *core_ = std::move(
        *makeCore(std::move(rules), options, before.overrides, translate.queue(before.queue)));

    const Ruleset& now = *core_->rules;
    EngineState& state = core_->state;
    state.now = now.clock.ticksIn(old.rules->clock.timeOf(before.now));
    state.board = translate.board(before.board);
    state.garbageRows = std::min(before.garbageRows, state.board.bits().stackHeight());
    state.garbage.receive(before.garbage.waiting(), state.now);
    state.streak = before.streak;
    // A key that stays down through the change must go on shifting.
    for (const Action shift : {Action::Left, Action::Right})
        state.keys.held[indexOf(shift)] = before.keys.isHeld(shift);
    state.keys.direction = before.keys.direction;
    state.progress.score = before.progress.score;
    state.progress.lines = before.progress.lines;
    state.progress.pieces = before.progress.pieces;
    if (before.progress.linesToLevelUp > 0)
        state.progress.linesToLevelUp =
            std::min(state.progress.linesToLevelUp, before.progress.linesToLevelUp);
    if (before.hold && now.hold != HoldRule::Off)
        setHold(translate.piece(before.hold->block.piece));
    state.holdUsed = before.holdUsed && now.hold == HoldRule::OncePerPiece;

    if (before.over) {
        state.over = before.over;
        state.phase = Phase::Over;
    } else if (old.hasPiece()) {
        carryOverPiece(*core_, translate.piece(before.active.piece.id), before.active.piece);
    } else {
        finishDueDelays(*core_);
    }
}

} // namespace kickwell
