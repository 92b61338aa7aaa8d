#pragma once

#include "engine/ruleset.hpp"
#include "search/solver/queue_list.hpp"

#include <stdexcept>
#include <string_view>

namespace kickwell {

/// A pattern that is malformed or too large. `what()` gives the place and the cause.
class PatternError : public std::invalid_argument {
public:
    using std::invalid_argument::invalid_argument;
};

/// A set of queues, written as in solution-finder: `T,*p4`, `[SZ]!`, `[^I]`. See docs/solver.md.
class Pattern {
public:
    static constexpr std::size_t maxBytes = 1'000'000;

    /// So many different pieces of a set, in every order.
    struct Element {
        std::vector<PieceId> pieces; ///< Sorted.
        std::size_t count = 1;
    };
    using Alternative = std::vector<Element>;

    /// Throws `PatternError`.
    Pattern(const Ruleset& rules, std::string_view text);

    /// Of each queue.
    [[nodiscard]] std::size_t length() const;

    /// Each that it names, once.
    [[nodiscard]] std::vector<PieceId> pieces() const;

    void prepend(PieceId id);

    /// Every different way in which its queues begin, over at most `depth` pieces, sorted. Throws
    /// `PatternError`, at once, past the limits of a `QueueList`.
    [[nodiscard]] QueueList queues(std::size_t depth) const;

private:
    std::vector<Alternative> alternatives_;
};

} // namespace kickwell
