#pragma once

#include "app/screens/practice/practice_notes.hpp"
#include "app/shell/background_job.hpp"
#include "search/solver/chance.hpp"

namespace kickwell::app {

/// The chance of a perfect clear and its pictures, worked out anew on another thread whenever the
/// stack or the pieces change.
class ChanceGuide {
public:
    [[nodiscard]] bool isOn() const { return asked_.has_value(); }
    [[nodiscard]] bool isSearching() const { return job_.isRunning(); }
    void turnOn(const Engine& game);
    void turnOff();

    /// Call once a frame.
    void follow(const Engine& game);

    [[nodiscard]] bool hasPage(int step) const;
    void turnPage(int step);

    /// The open one; empty if there is none.
    [[nodiscard]] Picture picture() const;
    [[nodiscard]] Note note() const;

private:
    /// What the answer depends on.
    struct Question {
        std::shared_ptr<const Ruleset> rules;
        Bitboard stack;
        std::vector<PieceId> pieces;
        HoldUse hold = HoldUse::Never;
        Fall fall = Fall::Free;

        friend bool operator==(const Question&, const Question&) = default;
    };

    struct Answer {
        ClearChance chance;
        std::string refusal;
    };

    [[nodiscard]] static Question questionIn(const Engine& game);
    void open(Answer answer);

    std::optional<Question> asked_;
    Answer answer_;
    std::size_t page_ = 0;
    Picture followed_; ///< The one that was open before the latest change.
    std::atomic<int> percentDone_ = 0;
    BackgroundJob<Answer> job_;
};

} // namespace kickwell::app
