#pragma once

#include "app/render/ceremony.hpp"
#include "app/render/clear_effects.hpp"
#include "app/render/easing.hpp"
#include "app/render/piece_effects.hpp"
#include "kickwell/engine.hpp"
#include "match/mode.hpp"

#include <chrono>
#include <optional>
#include <span>

namespace kickwell::app {

/// What a mode changes in the picture of a board. Rows are of bits, from the bottom.
struct ModeSight {
    std::size_t mostPreviews = limits::maxPreviews;
    std::span<const std::uint64_t> target;
    std::span<const std::uint64_t> marks;
    std::optional<float> progress; ///< Towards the goal. Without one the rim shows the level's.
    std::optional<std::int64_t> linesLeft;
    std::optional<std::chrono::microseconds> timeLeft;
    Ending ending = Ending::None; ///< An engine that is over has lost, whatever this says.
    bool showsPiece = true;       ///< The one in play, and its ghost.
    bool showsSpike = false;
    int sectionLevels = Mode{}.sectionLevels;
};

/// How near the stack is to the top, from 0 (safe) to 1, counting garbage that is waiting.
/// A fading stack keeps its height to itself, and a game that is over has nothing to fear.
[[nodiscard]] float dangerOf(const Engine& engine);

/// Picks the backdrop and the palette that go with a game's level. It counts from 0.
[[nodiscard]] int stageOf(const Engine& engine, int sectionLevels);

/// How a stack that the rules fade is shown.
enum class StackSight : std::uint8_t {
    ByAge,
    Hidden, ///< While the clock stands still, so that a pause gives no time to learn it.
    Faint,  ///< By age, but never quite gone: for editing it.
    Whole,
};

/// How much of a cell of the stack is seen, from 0 to 1.
[[nodiscard]] float opacityOf(const Engine& engine, Point cell, StackSight sight);

/// Whether the rules have taken the piece in play out of sight.
[[nodiscard]] bool isPieceHidden(const Engine& engine, StackSight sight);

/// A well, all that is in it, and its effects, at any size. It only listens to events, so it never
/// delays an input.
class WellView {
public:
    /// Call after every tick, with that tick's events.
    void notice(std::span<const Event> events, const Engine& engine, Time now);

    void setSight(StackSight sight) { sight_ = sight; }
    void showPivot(bool isShown) { showsPivot_ = isShown; }

    /// Effects stay between the sides of `room`. What is drawn afterwards covers the blocks.
    void draw(Canvas& canvas, const BoardLayout& layout, const Rect& room, const Engine& engine,
              const ModeSight& mode = {});

private:
    void follow(const Engine& engine);
    void noticeEvent(const Event& event, const Engine& engine, Time now);
    void noticeLevelUp(const Event& event, const Engine& engine, Time now);
    void noticeShift(const Event& event, const Ruleset& rules, Time now);
    void noticeRotation(const Event& event, const Ruleset& rules, Time now);
    void noticeLock(const Event& event, const Ruleset& rules, Time now);

    void followEnding(Ending ending, Time now);
    void sway(Canvas& canvas, const BoardLayout& layout) const;
    void drawWalls(Canvas& canvas, const BoardLayout& layout, const Engine& engine,
                   const ModeSight& mode);
    void drawEffects(const EffectPen& pen, const Engine& engine, const ModeSight& mode) const;
    void drawBlocks(Canvas& canvas, const BoardLayout& layout, const Engine& engine) const;
    [[nodiscard]] RowSet gapsOf(const Engine& engine) const;

    // As they were before the event in hand, which an engine no longer knows.
    Board stack_;
    std::optional<Piece> piece_;
    std::uint8_t tint_ = 0;
    int stage_ = 0;
    int sectionLevels_ = ModeSight{}.sectionLevels; ///< As it was last drawn.

    ClearEffects clears_;
    PieceEffects moves_;
    std::optional<LevelUp> levelUp_;
    Spike spike_;
    FlashGate flashes_;
    Spring sideways_;
    Spring downwards_;
    Spring twist_;
    Glide<Color> rimColor_;
    Glide<float> rimCharge_;
    Glide<float> rimProgress_;
    Glide<float> alarm_;
    RowSet clearedRows_;
    Time rotatedAt_;
    float turnedWay_ = 1;
    std::uint32_t locks_ = 0;

    Ending ending_ = Ending::None;
    bool wasSeenInPlay_ = false;
    std::optional<Time> endedAt_; ///< Nothing for a game that was over when it was first seen.
    StackSight sight_ = StackSight::ByAge;
    bool showsPivot_ = false;
};

} // namespace kickwell::app
