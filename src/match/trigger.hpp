#pragma once

#include "match/quantity.hpp"

#include <algorithm>
#include <chrono>
#include <optional>
#include <string>
#include <vector>

namespace kickwell {

/// The largest modes that the loader accepts.
namespace limits {
inline constexpr int maxTallies = 16;
inline constexpr int maxTriggers = 64; ///< In each list.
inline constexpr int maxAlternatives = 64;
inline constexpr int maxPhases = 16;
inline constexpr int maxStages = 200;
inline constexpr int maxRanks = 4;
inline constexpr int maxLives = 99;
/// No number in a trigger is further from 0, and a tally stops here.
inline constexpr std::int64_t maxTally = 1'000'000'000'000;
} // namespace limits

enum class Outcome : std::uint8_t { Unfinished, Won, Lost };
inline constexpr std::array<std::string_view, 3> outcomeNames{"unfinished", "won", "lost"};

/// Rows of a grid, bottom first. Bit x is column x.
struct RowPattern {
    std::vector<std::uint64_t> rows;
    int width = 0;
};

/// "holes": what rows of garbage look like.
struct Holes {
    enum class Kind : std::uint8_t {
        Cheese,    ///< One hole, never in the same column twice running.
        Messy,     ///< One hole, which moves with a chance of `percent`.
        Scattered, ///< Each cell is filled with a chance of `percent`.
        Copy,      ///< Of the bottom row.
        Pattern,   ///< The rows of `pattern` in turn, top row first.
    };

    Kind kind = Kind::Cheese;
    int percent = 0;
    RowPattern pattern;
};

/// A number, or the value of a quantity.
struct Amount {
    std::int64_t number = 0;
    std::optional<Quantity> of;

    template <typename Read>
    [[nodiscard]] std::int64_t valueBy(const Read& read) const {
        return of ? read(*of) : number;
    }
};

/// A key of "if" or "unless".
struct Condition {
    struct Range {
        std::optional<Amount> min;
        std::optional<Amount> max;
    };

    Quantity quantity;
    std::vector<Range> alternatives;

    template <typename Read>
    [[nodiscard]] bool holdsBy(const Read& read) const {
        const std::int64_t value = read(quantity);
        return std::ranges::any_of(alternatives, [&](const Range& range) {
            return (!range.min || value >= range.min->valueBy(read)) &&
                   (!range.max || value <= range.max->valueBy(read));
        });
    }
};

/// A key of "set", "add" or "subtract".
struct TallyChange {
    enum class Kind : std::uint8_t { Set, Add, Subtract };

    Kind kind = Kind::Set;
    Quantity target; ///< A tally, or the lives.
    Amount amount;

    [[nodiscard]] std::int64_t appliedTo(std::int64_t value, std::int64_t by) const {
        by = std::clamp(by, -limits::maxTally, limits::maxTally);
        const std::int64_t floor =
            kind == Kind::Subtract ? std::min<std::int64_t>(0, value) : -limits::maxTally;
        if (kind == Kind::Set) value = 0;
        value += kind == Kind::Subtract ? -by : by;
        return target == Counter::Lives ? std::clamp<std::int64_t>(value, 0, limits::maxLives)
                                        : std::clamp(value, floor, limits::maxTally);
    }
};

/// One of a mode's rules: when something happens, and the conditions hold, it acts.
struct Trigger {
    enum class On : std::uint8_t {
        Lock,
        Clear,
        Goal,
        Start,
        Section,
        Hold,
        TopOut,
        Level,       ///< On reaching or passing `number`.
        EveryPieces, ///< At each lock whose count is a multiple of `number`.
        Every,       ///< After `interval`, and again and again.
        Time,        ///< After `interval`, once.
    };

    static constexpr int nextGrade = 0;
    static constexpr int noPhase = -1;

    On on = On::Lock;
    int number = 0;
    std::chrono::nanoseconds interval{0};
    std::chrono::nanoseconds fasterBy{0}; ///< Each interval is this much shorter than the last,
    std::chrono::nanoseconds downTo{0};   ///< but no shorter than this.
    std::vector<Condition> required;      ///< "if"
    std::vector<Condition> unless;
    bool once = false;

    std::vector<TallyChange> changes;
    std::optional<int> grade; ///< One of the mode's, from 1, or `nextGrade`.
    Amount garbage;
    Amount rise;
    Holes holes;
    std::optional<int> phase; ///< An index, or `noPhase`.
    std::string text;
    Outcome end = Outcome::Unfinished;

    [[nodiscard]] bool isTimed() const { return on == On::Every || on == On::Time; }

    /// Whether "if" and "unless" let it act. `read` gives the value of a `Quantity`.
    template <typename Read>
    [[nodiscard]] bool appliesBy(const Read& read) const {
        const auto holds = [&read](const Condition& each) { return each.holdsBy(read); };
        return std::ranges::all_of(required, holds) &&
               (unless.empty() || !std::ranges::all_of(unless, holds));
    }

    /// Whether a lock sets it off: one that clears so many lines, and is the game's nth.
    [[nodiscard]] bool isOnLock(std::int64_t cleared, std::int64_t nth) const {
        return on == On::Lock || (on == On::Clear && cleared > 0) ||
               (on == On::EveryPieces && nth % number == 0);
    }
};

} // namespace kickwell
