#include "search/bot/beam_search.hpp"

#include "engine/random.hpp"

#include <algorithm>

namespace kickwell::bot {
namespace {

/// With fewer pieces than this in sight, it pays to ask what any next piece would do.
constexpr std::size_t farSight = 4;

/// What an unseen piece with nowhere to go costs: dire, but other pieces may come instead.
constexpr Score possibleLossScore = lossScore / 1000;

} // namespace

BeamSearch::BeamSearch(const Ruleset& rules, const Temperaments& weights, const Effort& effort,
                       CancelToken cancel)
    : rules_(&rules), weights_(weights), effort_(effort), generator_(rules, cancel),
      evaluator_(rules, weights.careful), placements_(rules) {}

std::vector<Choice> BeamSearch::choicesIn(const Situation& situation, CancelToken cancel) {
    std::vector<Choice> choices;
    const auto add = [&](PieceId id, bool hold) {
        generator_.generate(situation.stack, id, placements_,
                            {.fall = situation.fall, .cancel = cancel});
        for (const Placement& placement : placements_) choices.push_back({hold, placement});
    };
    add(situation.queue.front(), false);
    if (const auto other = situation.alternative(); other && other != situation.queue.front())
        add(*other, true);
    return choices;
}

std::optional<PieceId> BeamSearch::pieceAt(int index) const {
    return index < std::ssize(queue_) ? std::optional{queue_[index]} : std::nullopt;
}

BeamSearch::Node BeamSearch::child(const Node& parent, const Choice& choice) const {
    Node node = parent;
    if (choice.hold) {
        // Past the last preview, the piece that goes to hold is unknown.
        node.state.hold = pieceAt(node.taken);
        if (!parent.state.hold) ++node.taken;
    }
    ++node.taken;
    node.reward += evaluator_.lock(node.state, choice.placement, pieceAt(node.taken));
    return node;
}

Score BeamSearch::scoreOf(const Node& parent, const Choice& choice) {
    cancel_.throwIfCancelled();
    ++nodes_;
    const Node node = child(parent, choice);
    return node.reward + evaluator_.evaluate(node.state, fall_);
}

const PlacementList& BeamSearch::placementsOf(const Node& node, PieceId id) {
    generator_.generate(node.state.stack, id, placements_,
                        {fall_, evaluator_.caresForSpins(), cancel_});
    return placements_;
}

void BeamSearch::propose(int parent, const Choice& choice, Score error) {
    candidates_.push_back({scoreOf(beam_[parent], choice) + error,
                           static_cast<int>(candidates_.size()), parent, choice});
}

void BeamSearch::expand(int parent) {
    const Node& node = beam_[parent];
    const auto proposeAll = [&](PieceId id, bool hold) {
        for (const Placement& placement : placementsOf(node, id))
            propose(parent, {hold, placement});
    };
    const std::span<const PieceId> seen =
        queue_.subspan(std::min<std::size_t>(node.taken, queue_.size()));
    if (!seen.empty()) proposeAll(seen.front(), false);

    const std::optional<PieceId>& held = node.state.hold;
    if (rules_->hold == HoldRule::Off || (!held && seen.size() < 2)) return;
    const PieceId other = held ? *held : seen[1];
    if (seen.empty() || other != seen.front()) proposeAll(other, true);
}

bool BeamSearch::guesses() const { return queue_.size() < farSight; }

/// Each step that is left gets an equal share of the nodes that are left.
std::size_t BeamSearch::widthAfter(int step) const {
    const int stepsLeft = static_cast<int>(queue_.size()) + (guesses() ? 1 : 0) - step;
    if (stepsLeft == 0) return 1;
    const int breadth = std::max(1, static_cast<int>(candidates_.size() / beam_.size()));
    return static_cast<std::size_t>(std::max(1, (effort_.nodes - nodes_) / stepsLeft / breadth));
}

void BeamSearch::keepBest(int step) {
    const std::size_t width = widthAfter(step);
    const auto isBetter = [](const Candidate& a, const Candidate& b) {
        return a.score != b.score ? a.score > b.score : a.order < b.order;
    };
    // Some will turn out to be the same position, reached in another order.
    const auto last =
        candidates_.begin() + static_cast<std::ptrdiff_t>(std::min(candidates_.size(), width * 3));
    std::nth_element(candidates_.begin(), last - 1, candidates_.end(), isBetter);
    std::sort(candidates_.begin(), last, isBetter);

    nextBeam_.clear();
    known_.clear();
    for (auto entry = candidates_.begin(); entry != last && nextBeam_.size() < width; ++entry) {
        cancel_.throwIfCancelled();
        Node node = child(beam_[entry->parent], entry->choice);
        const SearchState& state = node.state;
        const std::uint64_t hold = state.hold ? *state.hold + 1U : 0U;
        if (!known_.insert(state.stack.hash() + hold * 2 + (state.streak.backToBack ? 1 : 0))
                 .second)
            continue;
        node.score = entry->score;
        if (step == 1) {
            node.first = entry->order;
            node.reward += errorOf(entry->order);
        }
        nextBeam_.push_back(std::move(node));
    }
    std::swap(beam_, nextBeam_);
    candidates_.clear();
}

Score BeamSearch::errorOf(int choice) const {
    return Random{errorSeed_, static_cast<std::uint64_t>(choice)}.below(effort_.error + 1);
}

bool BeamSearch::isDecided() const {
    return std::ranges::all_of(beam_,
                               [&](const Node& node) { return node.first == beam_.front().first; });
}

Score BeamSearch::scoreWithUnseenPiece(const Node& node) {
    const auto bestFor = [&](PieceId id) {
        Score best = node.reward + possibleLossScore;
        for (const Placement& placement : placementsOf(node, id))
            best = std::max(best, scoreOf(node, {false, placement}));
        return best;
    };
    const std::optional<PieceId> spare = node.state.hold;
    const Score withSpare = spare ? bestFor(*spare) : node.reward + possibleLossScore;
    Score total = 0;
    for (std::size_t id = 0; id < rules_->pieces.size(); ++id)
        total += std::max(withSpare, bestFor(static_cast<PieceId>(id)));
    return total;
}

int BeamSearch::bestWithUnseenPiece() {
    std::optional<Score> bestTotal;
    int first = beam_.front().first;
    for (const Node& node : beam_) {
        if (nodes_ >= effort_.nodes) break;
        const Score total = scoreWithUnseenPiece(node);
        if (bestTotal && total <= *bestTotal) continue;
        bestTotal = total;
        first = node.first;
    }
    return first;
}

std::vector<Choice> BeamSearch::rank(const Situation& situation, std::span<const Choice> choices,
                                     CancelToken cancel) {
    cancel_ = cancel;
    nodes_ = 0;
    candidates_.clear();
    if (choices.empty()) return {};
    const int sight = std::min(static_cast<int>(situation.queue.size()), effort_.previews + 1);
    queue_ = std::span{situation.queue}.first(static_cast<std::size_t>(sight));
    evaluator_ = Evaluator{*rules_, weights_.suiting(*rules_, situation)};
    fall_ = situation.fall;
    errorSeed_ = situation.stack.hash();
    beam_.assign(1, {{situation.stack, situation.streak, situation.hold, situation.incoming}});
    for (std::size_t index = 0; index < choices.size(); ++index)
        propose(0, choices[index], errorOf(static_cast<int>(index)));
    keepBest(1);
    std::vector<Choice> ranking;
    ranking.reserve(beam_.size());
    for (const Node& node : beam_) ranking.push_back(choices[node.first]);

    for (int step = 2; step <= sight && !isDecided(); ++step) {
        for (std::size_t parent = 0; parent < beam_.size(); ++parent)
            expand(static_cast<int>(parent));
        if (candidates_.empty()) break;
        keepBest(step);
    }
    const int best = guesses() && !isDecided() ? bestWithUnseenPiece() : beam_.front().first;
    const auto winner = std::ranges::find(ranking, choices[best]);
    std::rotate(ranking.begin(), winner, winner + 1);
    return ranking;
}

} // namespace kickwell::bot
