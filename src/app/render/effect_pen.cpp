#include "app/render/effect_pen.hpp"

#include "app/render/easing.hpp"

#include <cmath>
#include <numbers>

namespace kickwell::app {
namespace {

constexpr float wholeTurn = 2 * std::numbers::pi_v<float>;

Vec sidewaysOf(Vec from, Vec to) {
    const Vec along = to - from;
    return Vec{-along.y, along.x} * (1 / std::hypot(along.x, along.y));
}

void fadingStrip(Canvas& canvas, Vec from, Vec to, float width, Color first, Color last) {
    const Vec side = sidewaysOf(from, to) * (width / 2);
    canvas.quad({from - side, from + side, to + side, to - side}, {first, first, last, last});
}

/// Strokes of a pen, side by side, each of which tapers to a point.
void inkBar(Canvas& canvas, Vec from, Vec to, float width, float cell, Color color) {
    const int strokes = std::clamp(static_cast<int>(width / (cell * 0.36F)), 1, 24);
    const Vec side = sidewaysOf(from, to);
    const float thickness = std::min(width, cell * 0.16F) / 2;
    for (int stroke = 0; stroke < strokes; ++stroke) {
        const float across = (static_cast<float>(stroke) + 0.5F) / static_cast<float>(strokes);
        const Vec start = from + side * ((across - 0.5F) * width);
        const Vec tip = start + (to - from) * (0.55F + 0.45F * scatter(1, stroke));
        canvas.polygon(std::array{start - side * thickness, start + side * thickness, tip}, color);
    }
}

/// Squares that shrink along it, as a display with few greys would show a fade. They keep their
/// places while the bar travels, or each point that it passed would flicker.
void pixelBar(Canvas& canvas, Vec from, Vec to, float width, float cell, Color color) {
    const float length = std::hypot(to.x - from.x, to.y - from.y);
    const float pitch = std::max({cell / 2, width / 20, 10.F});
    const int lanes = std::max(1, static_cast<int>(std::lround(width / pitch)));
    const Vec side = sidewaysOf(from, to) * (width / static_cast<float>(lanes));
    const Vec along = (to - from) * (1 / length);
    const float start = (from.x * along.x + from.y * along.y) / pitch;
    for (int step = 0; step < static_cast<int>(std::ceil(length / pitch)); ++step) {
        const float gone = (std::ceil(start) - start + static_cast<float>(step)) * pitch;
        const float size = std::min(width, pitch * 0.2F * std::ceil(4 * (1 - gone / length)));
        for (int lane = 0; lane < lanes && size > 0; ++lane) {
            const Vec at =
                from + along * gone + side * (static_cast<float>(2 * lane + 1 - lanes) / 2);
            canvas.fill({at.x - size / 2, at.y - size / 2, size, size}, color);
        }
    }
}

} // namespace

Vec directionOf(float angle) { return {std::cos(angle), std::sin(angle)}; }

Vec thrown(Vec speed, float seconds) {
    constexpr float drag = 3.2F;
    constexpr float gravity = 20;
    return speed * ((1 - std::exp(-drag * seconds)) / drag) +
           Vec{0, gravity / 2 * seconds * seconds};
}

EffectPen::EffectPen(Canvas& canvas, const BoardLayout& layout, const Rect& room, Depth depth)
    : scope_(canvas), canvas_(&canvas), layout_(&layout), room_(room), depth_(depth) {
    canvas.setOpacity(canvas.opacity() * std::sqrt(canvas.look().effects) *
                      (isBehind() ? 1 : opacityOverBlocks));
    canvas.setBlend(style().manner == Manner::Light ? Blend::Add : Blend::Normal);
}

int EffectPen::particles(int usual) const {
    constexpr float smallCell = 16;
    return static_cast<int>(
        std::ceil(static_cast<float>(usual) * style().particles * canvas_->look().motion() *
                  std::min(1.F, cell() / smallCell)));
}

Color EffectPen::keptInRoom(Vec at, Color color) const {
    return faded(color, std::min(at.x - room_.x, room_.right() - at.x) / cell() - 0.5F);
}

void EffectPen::dot(Vec center, float size, Color color) const {
    const float grain = canvas_->snapped(cell() / 8);
    const auto onGrain = [grain](float length) { return std::round(length / grain) * grain; };
    const float side = std::max(grain, onGrain(size));
    canvas_->fill({onGrain(center.x - side / 2), onGrain(center.y - side / 2), side, side}, color);
}

void EffectPen::bar(Vec from, Vec to, float width, Color color) const {
    if (color.a == 0 || std::hypot(to.x - from.x, to.y - from.y) < canvas_->pixel()) return;
    switch (style().manner) {
    case Manner::Light: fadingStrip(*canvas_, from, to, width, color, faded(color, 0)); break;
    case Manner::Ink: inkBar(*canvas_, from, to, width, cell(), color); break;
    case Manner::Pixel: pixelBar(*canvas_, from, to, width, cell(), color); break;
    }
}

void EffectPen::ray(Vec head, Vec tail, float width, Color color) const {
    if (style().manner != Manner::Light) {
        bar(head, tail, width * 0.44F, faded(color, 0.6F));
        return;
    }
    const Vec brightest = head + (tail - head) * 0.12F;
    for (const Vec end : {head, tail}) {
        canvas_->beam(end, brightest, width, faded(color, 0), color);
        canvas_->beam(end, brightest, width * 0.22F, faded(color, 0), highlightOf(color, 0.8F));
    }
}

void EffectPen::band(const Rect& area, Color color) const {
    if (style().manner != Manner::Light || area.height < 4) {
        canvas_->fill(area, color);
        return;
    }
    const Rect whole = area.inset(0, -area.height * 0.2F);
    canvas_->gradient(Rect{whole}.cutTop(whole.height / 2), faded(color, 0), color);
    canvas_->gradient(Rect{whole}.cutBottom(whole.height / 2), color, faded(color, 0));
}

Color EffectPen::highlightOf(Color color, float amount) const {
    if (!canvas_->isDark()) return color;
    Color light = style().wipe;
    light.a = color.a;
    return mixed(color, light, amount);
}

void EffectPen::ring(Vec center, float radius, Color color) const {
    color = faded(color,
                  (std::min(center.x - room_.x, room_.right() - center.x) - radius) / (2 * cell()));
    if (color.a == 0 || radius <= 0) return;
    if (style().manner == Manner::Light) {
        if (isBehind())
            canvas_->softRing(center, radius, std::min(radius, cell() * 0.55F), faded(color, 0.5F));
        canvas_->softRing(center, radius, std::max(canvas_->pixel(), cell() * 0.13F), color);
        return;
    }
    const int parts = style().manner == Manner::Ink ? 6 : 24;
    for (int part = 0; part < parts; ++part) {
        const float angle = wholeTurn * static_cast<float>(part) / static_cast<float>(parts);
        const float turned = angle + radius / cell() * 0.25F;
        if (style().manner == Manner::Ink)
            canvas_->arc(center, radius, cell() * 0.12F, turned, turned + 0.75F, color);
        else
            dot(center + directionOf(angle) * radius, cell() / 4, color);
    }
}

void EffectPen::shard(Vec center, float size, float angle, Color color) const {
    color = keptInRoom(center, color);
    if (color.a == 0) return;
    const Canvas::Scope scope{*canvas_};
    canvas_->setBlend(Blend::Normal);
    const auto corner = [&](float turn, float reach) {
        return center + directionOf(angle + turn) * (size * reach);
    };
    switch (style().manner) {
    case Manner::Light:
        canvas_->quad(
            {corner(0, 0.85F), corner(1.9F, 0.5F), corner(3.1F, 0.6F), corner(4.5F, 0.4F)},
            {mixed(color, {255, 255, 255, color.a}, 0.65F), color, color, color});
        break;
    case Manner::Ink:
        // A scrap of paper flutters: it is seen edge on twice in each turn.
        canvas_->rotatedFill(center,
                             {size * 1.2F, size * (0.25F + 0.5F * std::abs(std::sin(angle)))},
                             angle / 2, color);
        break;
    case Manner::Pixel:
        // In full ink they would merge with the figures that they pass.
        dot(center, size * 0.8F, faded(color, canvas_->isDark() ? 1 : 0.4F));
        break;
    }
}

void EffectPen::chunk(Vec center, float size, float angle, Color color) const {
    color = keptInRoom(center, color);
    if (color.a == 0) return;
    const Canvas::Scope scope{*canvas_};
    canvas_->setBlend(Blend::Normal);
    if (style().manner == Manner::Pixel) {
        dot(center, size, faded(color, canvas_->isDark() ? 1 : 0.4F));
        return;
    }
    const Vec across = directionOf(angle) * (size / 2);
    const Vec down{-across.y, across.x};
    const Color lit = style().manner == Manner::Light ? highlightOf(color, 0.5F) : color;
    canvas_->quad({center - across - down, center + across - down, center + across + down,
                   center - across + down},
                  {lit, color, color, color});
}

void EffectPen::spark(Vec head, Vec tail, float width, Color color) const {
    color = keptInRoom(head, color);
    if (style().manner == Manner::Pixel) {
        dot(head, width * 1.6F, color);
        return;
    }
    if (style().manner == Manner::Ink || head == tail) {
        bar(head, tail, width, color);
        return;
    }
    // A comet: it tapers to its tail, and its head comes to a bright point.
    const Vec side = sidewaysOf(head, tail) * (width * 0.65F);
    const Vec tip = head + Vec{-side.y, side.x} * 1.5F;
    const Color bright = highlightOf(color, 0.4F);
    canvas_->quad({head + side, tip, head - side, tail},
                  {bright, highlightOf(color, 0.7F), bright, faded(color, 0)});
}

void EffectPen::star(Vec center, float radius, Color color) const {
    color = keptInRoom(center, color);
    if (color.a == 0) return;
    if (style().manner == Manner::Pixel) {
        for (const Vec way : {Vec{-1, 0}, {1, 0}, {0, -1}, {0, 1}})
            dot(center + way * (radius * 0.5F), radius * 0.35F, color);
        return;
    }
    const float waist = radius * (style().manner == Manner::Ink ? 0.24F : 0.16F);
    for (const Vec reach : {Vec{radius, waist}, {waist, radius}})
        canvas_->quad({center - Vec{reach.x, 0}, center - Vec{0, reach.y}, center + Vec{reach.x, 0},
                       center + Vec{0, reach.y}},
                      {color, color, color, color});
}

void EffectPen::glow(Vec center, Vec radii, Color color) const {
    radii.x = std::min({radii.x, center.x - room_.x, room_.right() - center.x});
    if (style().manner == Manner::Light && color.a > 0 && radii.x > 0)
        canvas_->glow(center, radii, color);
}

} // namespace kickwell::app
