#pragma once

#include "search/bot/payoffs.hpp"
#include "search/bot/surface.hpp"
#include "search/placement.hpp"

#include <optional>
#include <vector>

namespace kickwell::bot {

/// A place under an overhang into which a piece could be spun.
struct SpinSlot {
    Placement placement;
    int lines = 0; ///< That the spin would clear as the stack is now.
};

/// Recognises spin set-ups from the ruleset's own shapes, kicks and spin rules.
class SlotFinder {
public:
    SlotFinder(const Ruleset& rules, const Payoffs& payoffs);

    /// The slot that would pay best, of those where a spin pays at all.
    [[nodiscard]] std::optional<SpinSlot> best(const Surface& surface);

private:
    /// A test that turns a piece from another state into a given one.
    struct Entrance {
        std::uint8_t from = 0;
        Turn turn = Turn::Clockwise;
        const Kick* kick = nullptr;
    };

    struct Target {
        Piece piece; ///< With its lowest and leftmost cells in row and column 0.
        std::vector<Point> cells;
        std::vector<Entrance> entrances;
    };

    void addTarget(PieceId id, std::uint8_t state);
    void consider(const Surface& surface, const Target& target, Point low);
    void loadBoard(const Surface& surface);
    [[nodiscard]] bool isInTheOpen(const Surface& surface, const Piece& piece) const;
    [[nodiscard]] bool paysLikeFullSpin(Spin spin) const;
    [[nodiscard]] bool leadsIn(const Surface& surface, const Entrance& entrance,
                               const Piece& piece) const;

    const Ruleset* rules_;
    Payoffs payoffs_;
    std::vector<Target> targets_;
    Bitboard board_;
    int boardHeight_ = 0;
    bool boardIsLoaded_ = false;
    std::optional<SpinSlot> best_;
    Score bestScore_ = 0;
};

} // namespace kickwell::bot
