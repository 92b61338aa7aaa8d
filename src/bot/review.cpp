#include "bot/review.hpp"

#include "bot/bot_files.hpp"
#include "bot/critic.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cstdlib>

namespace kickwell::bot {
namespace {

constexpr Effort reviewEffort{.nodes = 2'500};
/// About what a hole costs. Anything less is a matter of taste.
constexpr Score leastLossMarked = 250;
constexpr int fewestMarks = 3;
constexpr int mostMarks = 8;
constexpr int piecesPerMark = 50;
constexpr int roughnessSeen = 3;

/// What can be seen of a placement.
struct Aftermath {
    int rows = 0;
    int overhangs = 0;
    int roughness = 0;
    bool isEmpty = false;
};

Aftermath aftermathOf(const Ruleset& rules, Stack stack, const Choice& choice) {
    Aftermath after{.rows = stack.place(rules, choice.placement.piece)};
    after.overhangs = stack.countOverhangs();
    after.isEmpty = stack.height() == 0;
    for (int x = 0, before = 0; x < stack.width(); ++x) {
        int height = stack.height();
        while (height > 0 && ((stack.row(height - 1) >> x) & 1U) == 0) --height;
        after.roughness += x == 0 ? 0 : std::abs(height - before);
        before = height;
    }
    return after;
}

/// Nothing if only the bot's deeper lines tell the two apart, which would teach nothing.
std::optional<Mistake::Kind> kindOfMistake(const Engine& engine, const Choice& played,
                                           const Judgement& judgement) {
    using Kind = Mistake::Kind;
    const Stack stack{stateOf(engine).board.bits()};
    const Aftermath own = aftermathOf(engine.rules(), stack, played);
    const Aftermath best = aftermathOf(engine.rules(), stack, judgement.best);
    if (best.isEmpty && !own.isEmpty) return Kind::MissedPerfectClear;
    if (best.rows > 0 && judgement.best.placement.spin > played.placement.spin)
        return Kind::MissedSpin;
    if (judgement.isDecisive()) return Kind::Decisive;
    if (own.overhangs > std::max(best.overhangs, stack.countOverhangs())) return Kind::Hole;
    if (best.rows > own.rows) return Kind::MissedClear;
    if (own.roughness >= best.roughness + roughnessSeen) return Kind::Rough;
    return std::nullopt;
}

void keepCostliest(Review& review) {
    std::vector<Mistake>& mistakes = review.mistakes;
    std::ranges::stable_sort(mistakes, std::greater{}, &Mistake::loss);
    const int marks = std::min(mostMarks, fewestMarks + review.pieces / piecesPerMark);
    if (std::ssize(mistakes) > marks) mistakes.resize(marks);
    std::ranges::sort(mistakes, {}, &Mistake::number);
}

class Reviewer {
public:
    explicit Reviewer(CancelToken cancel) : cancel_(cancel) {}

    /// Call at the start, and after each tick.
    void follow(const Game& game) {
        for (const Event& event : game.lane().events()) {
            if (event.kind == EventKind::Held) hasHeld_ = true;
            if (event.kind != EventKind::Locked) continue;
            ++review_.pieces;
            if (start_) judge({hasHeld_, {event.piece, event.lock.spin}});
            start_.reset();
        }
        const bool isNew = !start_ || start_->round() != game.lane().round();
        if (!isNew || !game.engine().piece()) return;
        start_ = game.lane();
        startTick_ = game.ticks();
        // A hold as the piece appeared is part of what is now on show.
        hasHeld_ = false;
    }

    [[nodiscard]] Review finish() {
        keepCostliest(review_);
        return review_;
    }

private:
    void judge(const Choice& played) {
        const std::optional<Judgement> judgement = critic_.judge(*start_, played, cancel_);
        if (!judgement || judgement->loss < leastLossMarked) return;
        if (const auto kind = kindOfMistake(start_->engine(), played, *judgement))
            review_.mistakes.push_back(
                {*kind, review_.pieces, startTick_, played, judgement->best, judgement->loss});
    }

    CancelToken cancel_;
    Critic critic_{shippedWeights(), reviewEffort};
    Review review_;
    std::optional<Lane> start_; ///< As the piece in play appeared.
    Ticks startTick_ = 0;
    bool hasHeld_ = false;
};

} // namespace

Review reviewOf(Playback playback, CancelToken cancel) {
    if (playback.diverged())
        return {.pieces = static_cast<int>(playback.replay().seats[0].locks.size())};
    playback.seek(0);
    Reviewer reviewer{cancel};
    do {
        cancel.throwIfCancelled();
        reviewer.follow(playback.game());
    } while (playback.advance());
    return reviewer.finish();
}

std::string_view titleOf(Mistake::Kind kind) {
    constexpr std::array<std::string_view, mistakeNames.size()> titles{
        "A missed perfect clear", "A missed spin",    "A missed clear", "A hole",
        "A rough stack",          "The turning point"};
    return titles[indexOf(kind)];
}

std::string explanationOf(const Mistake& mistake, const Ruleset& rules) {
    constexpr std::array<std::string_view, mistakeNames.size()> reasons{
        "The {better} could have cleared the whole board.",
        "The {better} could have been spun in, and a spin that clears pays far more.",
        "The {better} could have cleared more rows, at a time when that paid.",
        "Your {played} covered a gap, and that row cannot clear until you dig it out. The {better} "
        "had a cleaner place.",
        "Your {played} left steep steps, which few pieces fit. The {better} could have kept the "
        "stack flatter.",
        "After your {played}, the pieces in view could no longer do what the game asked. The "
        "{better} kept the chance open."};
    const std::string& better = rules.typeOf(mistake.better.placement.piece).name;
    std::string text =
        fmt::format(fmt::runtime(reasons[indexOf(mistake.kind)]), fmt::arg("better", better),
                    fmt::arg("played", rules.typeOf(mistake.played.placement.piece).name));
    if (!mistake.better.hold) return text;
    return fmt::format("{reason} Hold first, to get the {better}.", fmt::arg("reason", text),
                       fmt::arg("better", better));
}

} // namespace kickwell::bot
