#pragma once

#include "bot/tbp_messages.hpp"
#include "search/bot/beam_search.hpp"

namespace kickwell::tbp {

/// Our bot's side of the protocol. It thinks when it is asked to suggest, and not before.
class Server {
public:
    /// `rules` must outlive it. Throws `std::invalid_argument` if the protocol cannot describe
    /// them.
    Server(const Ruleset& rules, const bot::Temperaments& weights, const bot::Effort& effort);

    /// The message that a bot sends unasked.
    [[nodiscard]] static json::Value info(std::string_view version);

    /// Takes one line, and returns the reply if one is due. A line that is wrong throws
    /// `json::Error`; if it would have changed the position, there is none until the next `start`.
    [[nodiscard]] std::optional<json::Value> answer(std::string_view line);

    [[nodiscard]] bool hasQuit() const { return hasQuit_; }

private:
    void update(std::string_view type, json::Object& fields);
    void play(const json::Field& field);
    [[nodiscard]] json::Value suggestion();

    const Ruleset* rules_;
    bot::BeamSearch search_;
    std::optional<bot::Situation> situation_;
    bool hasQuit_ = false;
};

} // namespace kickwell::tbp
