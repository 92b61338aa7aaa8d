#pragma once

#include "app/render/effect_pen.hpp"

#include <optional>

namespace kickwell::app {

/// The middle of a piece's grid, in cells from the well's bottom-left corner.
[[nodiscard]] Vec pivotOf(const Ruleset& rules, const Piece& piece);

/// What a piece leaves behind as it moves: the trails of a drop and a slide, a kick, and the light
/// of a lock. All of them tell where the stack is. Only the latest of each is kept.
class PieceEffects {
public:
    void noteDrop(Time now, const Piece& piece, Block block, int rows);
    /// By `columns`, negative to the left. Shifts in quick succession are one slide.
    void noteShift(Time now, const Piece& piece, Block block, int columns);
    void noteLock(Time now, const Piece& piece);
    /// `stack` kept the piece from being `unkicked`.
    void noteKick(Time now, const Ruleset& rules, const Bitboard& stack, const Piece& unkicked,
                  const Piece& kicked, Block block);

    /// The stack has moved from under the lock and the kick.
    void forgetPlaces() {
        lock_.reset();
        kick_.reset();
    }

    void draw(const EffectPen& pen, const Ruleset& rules) const;

private:
    struct Drop {
        Time start;
        Piece piece;
        Block block;
        int rows = 0;
    };
    struct Slide {
        Time latest;
        Piece piece;
        Block block;
        int columns = 0;
    };
    struct Lock {
        Time start;
        Piece piece;
    };
    struct Kick {
        Time start;
        Piece unkicked;
        Point offset;
        Block block;
        std::optional<Point> struck;
    };

    static void drawTrail(const EffectPen& pen, const Ruleset& rules, const Drop& drop);
    static void drawTrail(const EffectPen& pen, const Ruleset& rules, const Slide& slide);
    static void drawLockLight(const EffectPen& pen, const Ruleset& rules, const Lock& lock);
    static void drawAfterImage(const EffectPen& pen, const Ruleset& rules, const Kick& kick);
    static void drawSpark(const EffectPen& pen, const Kick& kick);

    std::optional<Drop> drop_;
    std::optional<Slide> slide_;
    std::optional<Lock> lock_;
    std::optional<Kick> kick_;
};

/// Light around the piece in play, or its shadow where there is no light.
void drawPieceGlow(const EffectPen& pen, const Ruleset& rules, const Piece& piece, Color color);

/// The sign that a piece would score a spin, since its rotation at `start`. It goes on the piece.
void drawSpinGlint(const EffectPen& pen, const Ruleset& rules, const Piece& piece, Spin spin,
                   Time start);

/// A cross in each cell that `next` will need.
void drawSpawnMark(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                   const Piece& next, float opacity);

} // namespace kickwell::app
