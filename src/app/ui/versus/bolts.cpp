#include "app/ui/versus/bolts.hpp"

#include "app/ui/callouts.hpp"
#include "engine/editor.hpp"

#include <fmt/format.h>

#include <cmath>
#include <numbers>

namespace kickwell::app {
namespace {

using Bolt = Bolts::Bolt;

constexpr Seconds boltFlight{0.36F};
constexpr Seconds boltLife{1.1F};
constexpr float burstSeconds = 0.4F;
constexpr std::size_t mostBolts = 32;

float middleOfRows(const RowSet& rows) {
    float sum = 0;
    for (std::size_t row = 0; row < rows.size(); ++row)
        if (rows[row]) sum += static_cast<float>(row) + 0.5F;
    return sum / std::max(1.F, static_cast<float>(rows.count()));
}

float rowsWaitingIn(const Lane& lane) {
    return static_cast<float>(stateOf(lane.engine()).garbage.waiting());
}

/// A curve that `bend` pulls towards itself.
struct Arc {
    Vec from;
    Vec bend;
    Vec to;

    [[nodiscard]] Vec at(float share) const {
        const float left = 1 - share;
        return from * (left * left) + bend * (2 * left * share) + to * (share * share);
    }
};

Arc arcBetween(Vec from, Vec to, float ceiling) {
    const float lift = std::clamp(std::abs(to.x - from.x) * 0.75F, 30.F, 300.F);
    return {from, {(from.x + to.x) / 2, std::max(ceiling, std::min(from.y, to.y) - lift)}, to};
}

/// Draws the parts of one bolt, in the theme's manner.
class BoltPainter {
public:
    BoltPainter(Canvas& canvas, std::span<const SeatPlace> places, const Bolt& bolt, bool isMinor,
                Depth depth)
        : pen_(canvas, places[bolt.attack.to].board, canvas.bounds(), Depth::Behind), depth_(depth),
          seed_(static_cast<std::uint32_t>(bolt.attack.id * maxSeats + bolt.from)),
          scale_(isMinor ? 0.55F : 1), mayFlash_(bolt.mayFlash && pen_.mayFlash()) {}

    /// `gone` is 1 as the head arrives; the tail follows it in.
    void fly(const Arc& arc, float gone, int rows, Color color) const {
        constexpr float tailLength = 0.6F;
        if (depth_ == Depth::Over || !pen_.mayMove() || gone <= 0 || gone >= 1 + tailLength ||
            rows <= 0)
            return;
        const float size = sizeFor(rows);
        const int joints = pen_.style().manner == Manner::Pixel ? 12 : 18;
        const auto jointAt = [&](float share) {
            const auto joint = static_cast<int>(share * static_cast<float>(joints));
            const auto kinkOf = [&](int index) {
                const float side = index % 2 == 0 ? 1 : -1;
                return index == 0 || index >= joints ? 0
                                                     : side * size * 0.7F * scatter(seed_, index);
            };
            const float kink =
                mixed(kinkOf(joint), kinkOf(joint + 1),
                      share * static_cast<float>(joints) - static_cast<float>(joint));
            const Vec along = arc.at(share + 0.01F) - arc.at(share);
            return arc.at(share) +
                   Vec{-along.y, along.x} * (kink / std::max(0.001F, std::hypot(along.x, along.y)));
        };
        for (int joint = 0; joint < joints; ++joint) {
            const float from =
                std::max(gone - tailLength, static_cast<float>(joint) / static_cast<float>(joints));
            const float to =
                std::min(gone, static_cast<float>(joint + 1) / static_cast<float>(joints));
            if (to > from + 0.001F)
                stroke(jointAt(from), jointAt(to), size, 1 - (gone - to) / tailLength, color);
        }
        if (gone < 1) drawHead(jointAt(gone), size, rows, color);
    }

    /// Sparks fly `towards` one side, or for 0 all round.
    void burst(Vec center, float seconds, int rows, float towards, Color color, Color other) const {
        if (depth_ == Depth::Over || seconds < 0 || seconds >= burstSeconds || rows <= 0) return;
        const float time = seconds / burstSeconds;
        const float reach = sizeFor(rows) * 4;
        if (mayFlash_)
            pen_.glow(center, {reach, reach * 1.4F}, faded(color, opacityOverBlocks * (1 - time)));
        if (pen_.mayMove() && towards == 0) {
            pen_.ring(center, reach * 0.8F * easedOut(time), faded(color, 1 - time));
            pen_.star(center, reach * 0.7F * (1 - time), pen_.highlightOf(color, 0.7F));
        }
        const int count = pen_.particles(std::min(24, 8 + 2 * rows));
        for (int index = 0; index < count; ++index) {
            Vec way = directionOf(2 * std::numbers::pi_v<float> * scatter(seed_, 2 * index));
            if (towards != 0) way.x = std::copysign(way.x, towards);
            const float flown = reach * (0.6F + scatter(seed_, 2 * index + 1)) * easedOut(time);
            const Vec at = center + way * flown;
            pen_.spark(at, center + way * (flown * 0.6F), 3 * scale_,
                       faded(index % 2 == 0 ? color : other, 1 - time * time));
        }
    }

    /// `time` runs from 0 to 1.
    void label(const std::string& text, Vec at, Align align, float time, float size,
               Color color) const {
        if (depth_ == Depth::Behind || time < 0 || time >= 1) return;
        Canvas& canvas = pen_.canvas();
        const Canvas::Scope scope{canvas};
        canvas.setBlend(Blend::Normal);
        const float opacity = std::min(1.F, 3 * (1 - time));
        TextStyle style = calloutStyle(canvas, size * scale_, faded(color, opacity));
        style.align = align;
        style.edge = faded(canvas.colors().background, opacity);
        canvas.text(text, at - Vec{0, 16 * easedOut(time) * canvas.look().motion()}, style);
    }

private:
    /// Large bolts that followed each other closely would be a strobe, so most of those are slim.
    [[nodiscard]] float sizeFor(int rows) const {
        return scale_ * (3 + 5 * std::sqrt(static_cast<float>(std::min(rows, mayFlash_ ? 16 : 2))));
    }

    void stroke(Vec from, Vec to, float size, float strength, Color color) const {
        Canvas& canvas = pen_.canvas();
        switch (pen_.style().manner) {
        case Manner::Light:
            canvas.beam(from, to, size * (mayFlash_ ? 2.6F : 1.2F) * strength,
                        faded(color, 0.8F * strength), faded(color, 0.8F * strength));
            canvas.line(from, to, std::max(1.F, size * 0.38F * strength),
                        faded(pen_.highlightOf(color, 0.6F), strength));
            break;
        case Manner::Ink:
            canvas.line(from, to, std::max(1.F, size * 0.5F * strength), color);
            break;
        case Manner::Pixel:
            canvas.fill(Rect{to.x, to.y, 0, 0}.inset(-std::ceil(size * 0.5F * strength)), color);
            break;
        }
    }

    void drawHead(Vec at, float size, int rows, Color color) const {
        Canvas& canvas = pen_.canvas();
        if (mayFlash_) pen_.glow(at, {size * 3, size * 3}, faded(color, 0.5F));
        const Canvas::Scope scope{canvas};
        canvas.setBlend(Blend::Normal);
        if (pen_.style().manner == Manner::Pixel)
            canvas.fill(Rect{at.x, at.y, 0, 0}.inset(-size), color);
        else
            canvas.disc(at, size * 1.05F, color);
        if (size < 9) return;
        canvas.text(fmt::to_string(rows), at,
                    {.size = 16,
                     .color = canvas.colors().onAccent,
                     .bold = true,
                     .align = Align::Center,
                     .scale = size / (rows < 10 ? 11.F : 14.F)});
    }

    EffectPen pen_;
    Depth depth_;
    std::uint32_t seed_;
    float scale_;
    bool mayFlash_;
};

float heightOfRow(const SeatPlace& place, float row) {
    return std::max(place.board.well.y, place.board.pointOf({0, row}).y);
}

/// Between the previews and the figures.
float freeHeightBeside(const SeatPlace& place) {
    return place.meter.y + place.meter.height * 0.72F;
}

/// 1 if its meter is at its right, and otherwise -1.
float outwardsOf(const SeatPlace& place) { return place.meter.x > place.board.well.x ? 1 : -1; }

/// The garbage comes out of the meter, and the clear's attack meets it.
void drawCancel(const BoltPainter& painter, const ThemeColors& colors, const SeatPlace& place,
                const Bolt& bolt, float seconds) {
    const float x = place.meter.center().x;
    const float out = outwardsOf(place) * place.board.cell * 2.4F;
    const float high = std::min(heightOfRow(place, bolt.toRow), place.board.well.center().y);
    const float low = heightOfRow(place, bolt.fromRow);
    const Vec meeting{x + out, freeHeightBeside(place)};
    const float flight = boltFlight.count() / 2;
    const int rows = bolt.attack.rows;
    painter.fly({{x, high}, {x + out, high}, meeting}, seconds / flight, rows, colors.danger);
    painter.fly({{x, low}, {x + out, low}, meeting}, seconds / flight, rows, colors.good);
    painter.burst(meeting, seconds - flight, rows, 0, colors.good, colors.danger);
    if (place.isLarge)
        painter.label(fmt::format("{rows} blocked", fmt::arg("rows", rows)),
                      {x + outwardsOf(place) * place.meter.width, meeting.y - 28},
                      out > 0 ? Align::Left : Align::Right,
                      (seconds - flight) / (boltLife.count() - flight), 20, colors.good);
}

void drawAttack(const BoltPainter& painter, std::span<const SeatPlace> places, const Bolt& bolt,
                float seconds, Color color) {
    const SeatPlace& sender = places[bolt.from];
    const SeatPlace& target = places[bolt.attack.to];
    const Rect& well = sender.board.well;
    const Vec to{target.meter.center().x, heightOfRow(target, bolt.toRow)};
    const Vec from{to.x > well.center().x ? well.right() + 12 : well.x - 12,
                   heightOfRow(sender, bolt.fromRow)};
    const float ceiling = std::min(well.y, target.board.well.y);
    const float gone = seconds / boltFlight.count();
    const int left = bolt.attack.rows - bolt.rowsMet;
    if (bolt.rowsMet == 0) {
        painter.fly(arcBetween(from, to, ceiling), gone, left, color);
    } else {
        // Both bolts work this point out, and must agree on it.
        const Vec meeting = (sender.board.well.center() + target.board.well.center()) * 0.5F;
        painter.fly(arcBetween(from, meeting, ceiling), 2 * gone, bolt.attack.rows, color);
        painter.burst(meeting, seconds - boltFlight.count() / 2, bolt.rowsMet, 0, color, color);
        painter.fly(arcBetween(meeting, to, ceiling), 2 * gone - 1, left, color);
    }
    const float out = outwardsOf(target);
    const float since = seconds - boltFlight.count();
    painter.burst(to, since, left, out, color, color);
    if (left > 0 && target.isLarge)
        painter.label(fmt::format("+{rows}", fmt::arg("rows", left)),
                      {to.x + out * target.meter.width, freeHeightBeside(target) + 10},
                      out > 0 ? Align::Left : Align::Right, since / (boltLife - boltFlight).count(),
                      left < 4 ? 24 : 36, color);
}

} // namespace

void Bolts::notice(const Game& game, Time now) {
    std::erase_if(bolts_, [now](const Bolt& bolt) { return now - bolt.start >= boltLife; });
    for (int seat = 0; seat < game.players(); ++seat) noticeLane(game, game.lane(seat), now);
}

void Bolts::noticeLane(const Game& game, const Lane& lane, Time now) {
    const int seat = lane.seat();
    float fromRow = 0;
    for (const Event& event : lane.events()) {
        if (event.kind != EventKind::Locked) continue;
        fromRow = middleOfRows(event.lock.clearedRows);
        if (const int blocked = event.lock.attack - event.lock.sent; blocked > 0)
            launch({seat,
                    {.to = seat, .rows = blocked},
                    fromRow,
                    rowsWaitingIn(lane) + static_cast<float>(blocked),
                    now},
                   false);
    }
    // The packets that one lock sends to one seat fly as one.
    std::array<Attack, maxSeats> sums{};
    for (const Attack& attack : lane.attacks())
        sums[attack.to] = {attack.to, attack.id, sums[attack.to].rows + attack.rows, attack.seen};
    for (const Attack& attack : sums)
        if (attack.rows > 0)
            launch({seat, attack, fromRow, rowsWaitingIn(game.lane(attack.to)), now},
                   game.rules().garbage.cancel);
}

void Bolts::launch(Bolt bolt, bool cancels) {
    bolt.mayFlash = flashes_.admits(bolt.start, false);
    for (Bolt& other : bolts_) {
        // As in `Ledger`: each was sent before the other had landed.
        const bool crosses = other.from == bolt.attack.to && other.attack.to == bolt.from &&
                             other.attack.id > bolt.attack.seen &&
                             bolt.attack.id > other.attack.seen;
        if (!cancels || !crosses || bolt.start - other.start > boltFlight / 4) continue;
        const int met =
            std::min(bolt.attack.rows - bolt.rowsMet, other.attack.rows - other.rowsMet);
        bolt.rowsMet += met;
        other.rowsMet += met;
    }
    if (bolts_.size() == mostBolts) bolts_.erase(bolts_.begin());
    bolts_.push_back(bolt);
}

void Bolts::draw(Canvas& canvas, std::span<const SeatPlace> places, int ownSeat,
                 Depth depth) const {
    if (canvas.look().effects <= 0) return;
    const ThemeColors& colors = canvas.colors();
    for (const Bolt& bolt : bolts_) {
        const float lived = canvas.progress(bolt.start, boltLife);
        if (lived >= 1 || std::max(bolt.from, bolt.attack.to) >= std::ssize(places)) continue;
        // What may not fly has arrived already.
        const float seconds =
            (boltLife * lived + (canvas.look().motion() > 0 ? Seconds{} : boltFlight)).count();
        const int to = bolt.attack.to;
        const bool isMinor = !places[bolt.from].isLarge && !places[to].isLarge;
        const BoltPainter painter{canvas, places, bolt, isMinor, depth};
        const Color hostile = isMinor ? colors.muted : colors.danger;
        if (bolt.from == to)
            drawCancel(painter, colors, places[to], bolt, seconds);
        else
            drawAttack(painter, places, bolt, seconds,
                       bolt.from == ownSeat ? colors.accent : hostile);
    }
}

} // namespace kickwell::app
