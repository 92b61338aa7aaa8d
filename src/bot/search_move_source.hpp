#pragma once

#include "bot/move_source.hpp"
#include "search/bot/beam_search.hpp"

#include <memory>

namespace kickwell::bot {

/// Our own bot: the beam search, held to what can be reached in time.
class SearchMoveSource final : public MoveSource {
public:
    SearchMoveSource(const Temperaments& weights, const Effort& effort)
        : weights_(weights), effort_(effort) {}

    std::optional<std::string> start(const std::atomic<bool>& /*abandoned*/) override {
        return std::nullopt;
    }
    [[nodiscard]] std::optional<Plan> choose(MovePlanner& planner) override;

private:
    Temperaments weights_;
    Effort effort_;
    std::shared_ptr<const Ruleset> rules_; ///< Those for which `search_` was made.
    std::optional<BeamSearch> search_;
};

/// What the bot would do with the piece in play, from where it is now; nothing if there is none.
/// It takes some milliseconds.
[[nodiscard]] std::optional<Choice> hintFor(const Engine& engine, const Temperaments& weights,
                                            const Effort& effort = {});

} // namespace kickwell::bot
