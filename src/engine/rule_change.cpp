#include "engine/editor.hpp"
#include "engine/engine_core.hpp"

#include <algorithm>

namespace kickwell {
namespace {

/// A replay stores times of up to 100 days, so this leaves room to play on.
constexpr std::chrono::days longestGame{90};

/// Gives the pieces, grades and times of a saved state their numbers under other rules.
class Translator {
public:
    Translator(const SavedState& from, const Ruleset& to)
        : from_(&from), to_(&to), clock_{.ticksPerSecond = from.ticksPerSecond} {}

    template <typename Member, typename Kind = stored::Plain>
    void operator()(std::string_view /*key*/, Member& member, Kind kind = {}) {
        translate(member, kind);
    }

    [[nodiscard]] PieceId piece(PieceId id) const {
        if (id >= from_->pieces.size()) return noPiece;
        return to_->findPiece(from_->pieces[id]).value_or(noPiece);
    }

    [[nodiscard]] Ticks time(Ticks ticks) const {
        const Ticks most = clock_.ticksIn(longestGame);
        ticks = std::clamp(ticks, -most, most);
        if (clock_.ticksPerSecond == to_->clock.ticksPerSecond) return ticks;
        return to_->clock.ticksIn(clock_.timeOf(ticks));
    }

private:
    template <typename Member, typename Kind>
    void translate(Member& member, Kind kind) {
        if constexpr (stored::isOptional<Member>) {
            if (member) translate(*member, kind);
        } else if constexpr (std::ranges::range<Member>) {
            for (auto& item : member) translate(item, kind);
        } else if constexpr (stored::Described<Member, Translator>) {
            member.describe(*this);
        } else if constexpr (std::same_as<Kind, stored::Time>) {
            member = time(member);
        } else if constexpr (std::same_as<Kind, stored::PieceRef>) {
            member = piece(member);
        }
    }

    template <typename Counts>
    void translate(Counts& counts, stored::PerPiece /*kind*/) {
        Counts moved{};
        for (PieceId id = 0; id < limits::maxPieces; ++id)
            if (const PieceId kept = piece(id); kept != noPiece) moved[kept] = counts[id];
        counts = moved;
    }

    template <typename Set>
    void translate(Set& grades, stored::PerGrade /*kind*/) {
        const std::vector<std::string>& names = from_->grades;
        Set moved;
        for (std::size_t index = 0; index < to_->grades.size(); ++index) {
            // Two grades may share a name, so one that has kept its place is matched first.
            const std::string& name = to_->grades[index].name;
            const std::size_t old =
                index < names.size() && names[index] == name
                    ? index
                    : static_cast<std::size_t>(std::ranges::find(names, name) - names.begin());
            moved[index] = old < std::min(names.size(), grades.size()) && grades[old];
        }
        grades = moved;
    }

    const SavedState* from_;
    const Ruleset* to_;
    Clock clock_;
};

Board translatedBoard(const Board& old, const Translator& translator, const Ruleset& rules) {
    Board board{rules.board};
    for (int y = 0; y < std::min(old.bits().rowCount(), rules.board.rows()); ++y) {
        for (int x = 0; x < std::min(old.bits().width(), rules.board.width); ++x) {
            if (const std::optional<Block> block = old.at({x, y}))
                board.set({x, y},
                          Block{translator.piece(block->piece), tintUnder(rules, block->tint)});
        }
    }
    board.clearFullRows(rules.clearLimit());
    return board;
}

} // namespace

EngineState translated(const SavedState& saved, const Ruleset& rules) {
    EngineState state = saved.state;
    Translator translator{saved, rules};
    state.describe(translator);
    return state;
}

void Editor::changeRules(std::shared_ptr<const Ruleset> rules) {
    const EngineState& state = core_->state;
    Position position =
        exactPositionOf(EngineCore::wrap(std::make_unique<EngineCore>(*core_)), HeldKeys::Keep);
    const Translator translator{*position.exact, *rules};
    position.board = translatedBoard(state.board, translator, *rules);
    position.queue.clear();

    const EngineOptions options{.handling = state.options.handling,
                                .countdown = state.suspended ? translator.time(-state.now) : 0};
    Engine changed = startFrom(std::move(rules), position, options, state.overrides);
    *core_ = std::move(EngineCore::of(changed));
}

} // namespace kickwell
