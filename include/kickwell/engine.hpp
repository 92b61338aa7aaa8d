#pragma once

#include "kickwell/events.hpp"
#include "kickwell/ruleset.hpp"
#include "kickwell/types.hpp"

#include <chrono>
#include <cstdint>
#include <memory>
#include <optional>
#include <span>

namespace kickwell {

/// How the controls feel. A ruleset may fix any of these, and then its own value is used.
struct Handling {
    std::chrono::microseconds das{167'000};     ///< From a press to the first automatic shift.
    std::chrono::microseconds arr{33'000};      ///< Between automatic shifts; 0 is to the wall.
    std::chrono::microseconds dasCut{0};        ///< Pause of DAS after a drop, or of a blocked DAS.
    std::chrono::microseconds hardDropGuard{0}; ///< No hard drop this soon after a lock by time.
    int softDropFactor = 20;                    ///< Times gravity; 0 is instant.
    bool initialRotation = false;               ///< A held turn key turns the new piece (IRS).
    bool initialHold = false;                   ///< A held hold key holds the new piece (IHS).

    friend bool operator==(const Handling&, const Handling&) = default;
};

struct EngineOptions {
    std::uint64_t seed = 0;
    std::optional<int> level; ///< The ruleset's first level, if not given.
    Handling handling;
    Ticks countdown = 0; ///< Before the first piece. Keys held meanwhile charge DAS.

    friend bool operator==(const EngineOptions&, const EngineOptions&) = default;
};

struct EngineCore;

/// One player's game under any ruleset. The same options and inputs give the same game on every
/// machine. It is a value: a copy is a snapshot that can be played on by itself.
class Engine {
public:
    explicit Engine(std::shared_ptr<const Ruleset> rules, const EngineOptions& options = {});
    Engine(const Engine& other);
    Engine(Engine&& other) noexcept;
    Engine& operator=(const Engine& other);
    Engine& operator=(Engine&& other) noexcept;
    ~Engine();

    /// Plays one tick, with the inputs made during it in the order that they were made.
    /// Returns what happened, which stays valid until the engine next changes.
    std::span<const Event> tick(std::span<const Input> inputs = {});

    [[nodiscard]] const Ruleset& rules() const;

    /// Whether the stack fills a cell. Cells outside the board count as filled.
    [[nodiscard]] bool isFilled(Point cell) const;

    /// The piece in play; there is none during a delay or once the game is over.
    [[nodiscard]] std::optional<Piece> piece() const;

    /// Where the piece in play would land.
    [[nodiscard]] std::optional<Piece> ghost() const;

    [[nodiscard]] std::optional<PieceId> held() const;
    [[nodiscard]] std::span<const PieceId> previews() const;
    [[nodiscard]] std::int64_t score() const;
    [[nodiscard]] int lines() const;
    [[nodiscard]] int level() const;

    /// Ticks played; negative during the countdown.
    [[nodiscard]] Ticks now() const;

    [[nodiscard]] std::optional<GameOver> over() const;

private:
    friend struct EngineCore;
    explicit Engine(std::unique_ptr<EngineCore> core);

    std::unique_ptr<EngineCore> core_;
};

} // namespace kickwell
