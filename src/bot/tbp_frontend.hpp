#pragma once

#include "bot/bot_controller.hpp"
#include "bot/move_source.hpp"
#include "bot/tbp_messages.hpp"
#include "os/child_process.hpp"
#include "search/move_generator.hpp"

#include <chrono>
#include <functional>

namespace kickwell::tbp {

/// The game's side of the protocol: takes its moves from another program. One that hangs, dies or
/// answers nonsense is ended, and forfeits.
class Frontend final : public bot::MoveSource {
public:
    /// `command` must come from the player's settings or command line, never from another file.
    /// `patience` is how long any one answer may take, and how long it may go on having no move.
    explicit Frontend(std::vector<std::string> command,
                      std::chrono::milliseconds patience = std::chrono::seconds{5});
    ~Frontend() override;

    std::optional<std::string> start(CancelToken cancel) override;
    [[nodiscard]] std::optional<bot::Plan> choose(bot::MovePlanner& planner) override;
    void pause() override;

    /// The time from telling it a position to asking for its move.
    void setThinkingTime(std::chrono::microseconds time) { thinkingTime_ = time; }

    /// The program's file name, until it has introduced itself.
    [[nodiscard]] const std::string& name() const { return name_; }

private:
    /// Runs `talk`, and turns whatever goes wrong into a forfeit.
    void guarded(const std::function<void()>& talk);
    void send(const json::Value& value);
    [[nodiscard]] json::Value await(std::string_view type);
    void launch();
    void agreeRules(const Engine& engine);
    [[nodiscard]] bool tellLastMove(const bot::Situation& situation);
    void tell(const bot::MovePlanner& planner);
    void sleepFor(std::chrono::microseconds time) const;
    void askForMoves();
    [[nodiscard]] std::optional<bot::Plan> planFirstMove(bot::MovePlanner& planner);
    void requireLegalMove(const bot::Situation& situation) const;

    std::vector<std::string> command_;
    std::chrono::milliseconds patience_;
    std::chrono::microseconds thinkingTime_{0};
    CancelToken cancel_;
    std::string name_;
    std::unique_ptr<os::ChildProcess> process_;

    std::shared_ptr<const Ruleset> rules_; ///< Those that the running program has accepted.
    std::unique_ptr<MoveGenerator> generator_;
    std::optional<bot::Situation> told_; ///< The game as the program knows it.
    bot::TurnId askedTurn_;
    Stack askedStack_;
    std::vector<Move> suggested_;
    std::optional<Move> played_;
};

} // namespace kickwell::tbp
