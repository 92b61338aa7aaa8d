#pragma once

#include "engine/scoring.hpp"
#include "search/stack.hpp"

#include <array>
#include <cstdint>
#include <memory>
#include <optional>

namespace kickwell::bot {

/// A lock that the search is weighing.
struct TrialLock {
    Piece piece;
    bool held = false; ///< Hold was pressed first.
    Clear clear;
    Streak streak; ///< Before it.
    RowSet clearedRows;
};

/// What a mode asks of the moves to come. It is the same for the whole of one search.
struct Demands {
    enum class Style : std::uint8_t {
        Usual,
        Careful,  ///< Attack and points are of no use.
        Building, ///< The stack is to match a picture, whatever its holes.
    };

    /// The progress that a clear makes, by spin and lines; nothing for one that loses.
    using Clears =
        std::array<std::array<std::optional<int>, limits::maxShapeSize + 1>, spinNames.size()>;

    Style style = Style::Usual;
    Clears clears{};
    bool restrictsMoves = false; ///< A lock or a hold can end the game, or cost a life.
    bool mustClear = false;      ///< A lock that clears nothing loses.
    bool wantsPerfectClears = false;
    std::optional<int> piecesLeft; ///< With the one in play and the one in hold.
};

/// Where a line of play stands with a mode. The search knows modes only through this. It never
/// changes, so threads may share it.
class Objective {
public:
    enum class Verdict : std::uint8_t { Open, Won, Lost };

    /// The progress of the best that one lock can do.
    static constexpr int step = 1000;

    struct Standing {
        Verdict verdict = Verdict::Open;
        std::int64_t progress = 0; ///< Since the start of the search.
        int garbage = 0;           ///< Rows that the latest lock made wait,
        int risen = 0;             ///< and rise.
    };

    virtual ~Objective() = default;

    [[nodiscard]] virtual const Demands& demands() const = 0;
    [[nodiscard]] virtual const Standing& standing() const = 0;

    /// `stack` is what the lock leaves.
    [[nodiscard]] virtual std::shared_ptr<const Objective> after(const TrialLock& lock,
                                                                 const Stack& stack) const = 0;

protected:
    Objective() = default;
    Objective(const Objective&) = default;
    Objective& operator=(const Objective&) = default;
};

} // namespace kickwell::bot
