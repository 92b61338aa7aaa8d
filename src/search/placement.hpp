#pragma once

#include "base/cancel.hpp"
#include "engine/movement.hpp"
#include "engine/ruleset.hpp"

#include <chrono>
#include <cstddef>
#include <cstdint>
#include <vector>

namespace kickwell {

/// A piece at rest, and the spin that it scores if it locks there. Where several states cover the
/// same cells, searches name the first of them, whichever one gets there.
struct Placement {
    Piece piece;
    Spin spin = Spin::None;

    friend bool operator==(const Placement&, const Placement&) = default;
};

/// How a piece falls while it is being steered.
enum class Fall : std::uint8_t {
    Free,    ///< Only when the player lowers it.
    Instant, ///< All the way, at first and after every move: 20G.
};

/// The way of falling that a search must assume at this level.
[[nodiscard]] Fall fallAt(const Ruleset& rules, int level);

/// The ticks from one press to the next. Where a tick is a whole frame they are at least two: a
/// console must see the key up in between.
[[nodiscard]] Ticks pressIntervalOf(const Ruleset& rules, std::chrono::microseconds wanted);

struct SearchOptions {
    Fall fall = Fall::Free;
    bool spins = true;  ///< Otherwise each set of cells is listed once, with no spin.
    CancelToken cancel; ///< For the largest rules, under which one piece can take long.
};

/// A piece in play, which must lie inside the board, and what is left of its kicks.
struct Origin {
    Piece piece;
    KickBudget budget;
};

/// A new piece over this stack. One whose state is random is taken to appear in state 0.
[[nodiscard]] Origin spawnOf(const Ruleset& rules, const Bitboard& stack, PieceId id);

/// The same cells, named by the first state that covers them.
[[nodiscard]] Piece canonical(const Ruleset& rules, const Piece& piece);

/// Room for all the placements that a piece of a ruleset can have. It allocates only when it is
/// made, so keep one and use it again.
class PlacementList {
public:
    explicit PlacementList(const Ruleset& rules);

    void clear() { size_ = 0; }
    void push_back(const Placement& placement) { items_[size_++] = placement; }

    [[nodiscard]] std::size_t size() const { return size_; }
    [[nodiscard]] bool empty() const { return size_ == 0; }
    [[nodiscard]] const Placement& operator[](std::size_t index) const { return items_[index]; }
    [[nodiscard]] const Placement* begin() const { return items_.data(); }
    [[nodiscard]] const Placement* end() const { return items_.data() + size_; }

private:
    std::vector<Placement> items_;
    std::size_t size_ = 0;
};

} // namespace kickwell
