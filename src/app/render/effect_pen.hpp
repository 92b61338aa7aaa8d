#pragma once

#include "app/render/blocks.hpp"
#include "app/render/effect_style.hpp"

namespace kickwell::app {

/// An effect is drawn twice: in full behind the blocks, and faintly over them.
enum class Depth : std::uint8_t { Behind, Over };

/// The most that an effect covers of the stack or the ghost.
inline constexpr float opacityOverBlocks = 0.35F;

/// The strokes that every effect is made of, in the theme's manner and at the player's strength.
/// It changes the canvas's opacity and blend for as long as it lives.
class EffectPen {
public:
    /// What leaves the well fades out before the sides of `room`.
    EffectPen(Canvas& canvas, const BoardLayout& layout, const Rect& room, Depth depth);

    [[nodiscard]] Canvas& canvas() const { return *canvas_; }
    [[nodiscard]] const BoardLayout& layout() const { return *layout_; }
    [[nodiscard]] const Rect& room() const { return room_; }
    [[nodiscard]] const EffectStyle& style() const { return *canvas_->theme().effects; }
    [[nodiscard]] float cell() const { return layout_->cell; }
    [[nodiscard]] bool isBehind() const { return depth_ == Depth::Behind; }
    [[nodiscard]] bool mayMove() const { return canvas_->look().motion() > 0; }
    [[nodiscard]] bool mayFlash() const { return canvas_->look().flash() > 0; }

    /// How many of `usual` particles to draw: fewer on a small board, and none that may not move.
    [[nodiscard]] int particles(int usual) const;

    /// Nearer to the colour of a wipe, where that is lighter.
    [[nodiscard]] Color highlightOf(Color color, float amount) const;

    /// Strong at `from`, and gone at `to`.
    void bar(Vec from, Vec to, float width, Color color) const;
    /// The same with soft edges and a bright core, for one that travels.
    void ray(Vec head, Vec tail, float width, Color color) const;
    /// Brightest along its level middle.
    void band(const Rect& area, Color color) const;
    /// It fades out before it reaches a side of the room.
    void ring(Vec center, float radius, Color color) const;
    void shard(Vec center, float size, float angle, Color color) const;
    /// A square lump of a block.
    void chunk(Vec center, float size, float angle, Color color) const;
    /// A speck with a tail.
    void spark(Vec head, Vec tail, float width, Color color) const;
    void star(Vec center, float radius, Color color) const;
    /// Only light glows.
    void glow(Vec center, Vec radii, Color color) const;

private:
    [[nodiscard]] Color keptInRoom(Vec at, Color color) const;
    void dot(Vec center, float size, Color color) const;

    Canvas::Scope scope_;
    Canvas* canvas_;
    const BoardLayout* layout_;
    Rect room_;
    Depth depth_;
};

/// Of length 1, clockwise from three o'clock.
[[nodiscard]] Vec directionOf(float angle);

/// Where something is that was thrown `seconds` ago, in cells, with drag and gravity.
[[nodiscard]] Vec thrown(Vec speed, float seconds);

} // namespace kickwell::app
