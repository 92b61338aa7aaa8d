#pragma once

#include "bot/bot_controller.hpp"
#include "bot/move_source.hpp"

#include <condition_variable>
#include <memory>
#include <mutex>
#include <thread>

namespace kickwell {
class Lane;
} // namespace kickwell

namespace kickwell::bot {

/// A bot in one seat of a game that runs in real time. It thinks on a thread of its own, on copies,
/// and follows new rounds, garbage, countdowns and changed rules by itself.
/// bot/bot_opponents.hpp makes one.
class Opponent {
public:
    Opponent(std::string name, std::unique_ptr<MoveSource> source, const Tempo& tempo);
    Opponent(const Opponent&) = delete;
    Opponent& operator=(const Opponent&) = delete;
    ~Opponent();

    /// Call it before every tick, with the seat's lane. It never waits for the thinking.
    /// The inputs stay valid until the next call.
    [[nodiscard]] std::span<const Input> inputsFor(const Lane& lane);

    /// The same for a game without a mode.
    [[nodiscard]] std::span<const Input> inputsFor(const Engine& engine);

    /// Call it when the game stands still: an outside bot is told to stop thinking. The next
    /// `inputsFor` ends the pause.
    void pause();

    /// What its seat should be given.
    [[nodiscard]] Handling handling() const { return handling_; }

    /// An outside bot's name changes to its own once it has introduced itself.
    [[nodiscard]] std::string name() const;

    /// Why it has given up the match, if it has. It presses nothing from then on.
    [[nodiscard]] std::optional<std::string> forfeit() const;

    /// A game that runs faster than real time should wait while this is true.
    [[nodiscard]] bool isThinking() const { return thinking_; }

private:
    struct Question {
        Engine engine;
        Delay delay;
        Ticks pressInterval = 1;
        std::shared_ptr<const Objective> objective;
    };

    struct Answer {
        Engine start;
        Plan plan;
    };

    [[nodiscard]] std::span<const Input> play(const Engine& engine, const Lane* lane);
    void consult(const Engine& engine, const Lane* lane);
    [[nodiscard]] std::optional<Answer> answer(MoveSource& source, Question question) const;
    void serve(MoveSource& source);
    void work(std::unique_ptr<MoveSource> source);

    Handling handling_;
    BotController controller_;
    /// The time allowed for thinking. It follows the time that recent answers took.
    std::chrono::microseconds lead_;
    std::optional<Ticks> askedAt_;
    bool isPaused_ = false;

    mutable std::mutex mutex_; ///< Guards the next five.
    std::string name_;
    std::optional<std::string> forfeit_;
    std::optional<Question> question_;
    std::optional<Answer> answer_;
    bool owesPause_ = false; ///< The source has yet to be told.
    std::condition_variable wake_;
    std::atomic<bool> thinking_ = true;
    std::atomic<bool> abandoned_ = false;
    std::thread worker_;
};

} // namespace kickwell::bot
