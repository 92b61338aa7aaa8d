#pragma once

#include "bot/move_source.hpp"
#include "search/bot/beam_search.hpp"

#include <memory>
#include <vector>

namespace kickwell::bot {

/// Our own bot: the beam search, held to what can be reached in time.
class SearchMoveSource final : public MoveSource {
public:
    /// Each `opening` but 0 puts a round's first piece in a column of its own.
    SearchMoveSource(const Temperaments& weights, const Effort& effort, int opening = 0)
        : weights_(weights), effort_(effort), opening_(opening) {}

    [[nodiscard]] std::optional<Plan> choose(MovePlanner& planner) override;

    /// What the best line of play that starts with this choice comes to.
    [[nodiscard]] Score scoreOf(const MovePlanner& planner, const Choice& choice);

    /// How many beam searches it has run.
    [[nodiscard]] int searches() const { return searches_; }

private:
    struct Decision {
        Situation situation;
        Choice choice;
    };

    void followRules(const MovePlanner& planner);
    [[nodiscard]] bool playsOpening(const MovePlanner& planner) const;
    [[nodiscard]] std::optional<Plan> planBestOf(MovePlanner& planner, std::vector<Choice> choices);

    /// The start of a perfect clear that the mode allows, if the solver soon finds one.
    [[nodiscard]] std::optional<Plan> planPerfectClear(MovePlanner& planner) const;

    Temperaments weights_;
    Effort effort_;
    int opening_;
    std::shared_ptr<const Ruleset> rules_; ///< Those for which `search_` was made.
    std::unique_ptr<BeamSearch> search_;
    std::optional<Decision> latest_;
    int searches_ = 0;
};

/// What the bot would do with the piece in play, from where it is now; nothing if there is none, or
/// if it finds no way to lock it. Throws `Cancelled`.
[[nodiscard]] std::optional<Choice> hintFor(const Engine& engine, const Temperaments& weights,
                                            const Effort& effort = {}, CancelToken cancel = {});

} // namespace kickwell::bot
