#include "app/render/city_pen.hpp"
#include "app/render/easing.hpp"
#include "app/render/strips.hpp"

// Walls, haze and windows are all solid colour, and each row of buildings ends where the next one
// hides it: so hardly a pixel is blended, or drawn more than twice.
namespace kickwell::app {
namespace {

/// A row of buildings. Heights are for a canvas 720 high.
struct CityRow {
    float plot; ///< The width that each building has to stand on.
    float lowest;
    float highest;
    float pitch; ///< From one window to the next.
    float speed;
    float haze; ///< How much of the horizon's colour it takes.
    float glow; ///< Of its windows.
};

constexpr std::array<CityRow, 3> cityRows{{{52, 170, 360, 9, 1.1F, 0.58F, 0.42F},
                                           {84, 112, 285, 12, 2.4F, 0.28F, 0.7F},
                                           {132, 56, 195, 17, 4.6F, 0, 0.95F}}};
constexpr float waveReach = 190;

float cityStretch(const Rect& bounds) { return std::clamp(bounds.height / 720, 0.7F, 1.6F); }

class RowPainter {
public:
    RowPainter(const CityPen& pen, std::size_t index)
        : pen_(&pen), row_(cityRows.at(index)), index_(static_cast<std::uint32_t>(index)),
          bounds_(pen.canvas->bounds()), grain_(pen.grain()),
          floor_(index + 1 < cityRows.size() ? heightToY(cityRows.at(index + 1).lowest)
                                             : bounds_.bottom()),
          pitch_(std::max(2 * grain_, pen.onGrid(row_.pitch))) {
        const Sky& sky = pen.sky;
        roof_ = laidOver(
            mixed(sky.city, faded(sky.horizon, static_cast<float>(sky.city.a) / 255), row_.haze),
            mixed(sky.top, sky.horizon, 0.6F));
        street_ = mixed(roof_, sky.horizon, sky.fog * (0.3F + row_.haze));
    }

    void draw() const {
        const double travelled = std::floor(pen_->time * row_.speed / grain_) * grain_;
        const float plot = pen_->onGrid(row_.plot);
        const auto first = static_cast<int>(travelled / plot);
        const auto shift = static_cast<float>(travelled - static_cast<double>(first) * plot);
        const float lowRoof = heightToY(row_.lowest);
        float built = 0;
        for (int place = 0; built < bounds_.width; ++place) {
            const auto seed = static_cast<std::uint32_t>(first + place) * 3 + index_ + 100;
            const Rect wall = wallOf(seed, static_cast<float>(place) * plot - shift);
            if (wall.x > built) drawWall({built, lowRoof, wall.x - built, floor_ - lowRoof}, 0);
            drawBuilding(seed, wall);
            built = std::max(built, wall.right());
        }
    }

private:
    [[nodiscard]] float heightToY(float height) const {
        return pen_->onGrid(bounds_.bottom() - height * cityStretch(bounds_));
    }

    [[nodiscard]] Color wallAt(float x, float y) const {
        const float top = heightToY(row_.highest * 0.8F);
        return pen_->legible(mixed(roof_, street_, (y - top) / (floor_ - top)), x);
    }

    /// From 0 to 1.
    [[nodiscard]] float waveAt(float x) const {
        const float distance = std::abs(std::abs(x - bounds_.center().x) - pen_->wave);
        return pen_->waveStrength * std::max(0.F, 1 - distance / waveReach);
    }

    void drawWall(const Rect& wall, float shade) const {
        const Color light = pen_->style->windows.front();
        const auto colorAt = [&](float y) {
            return laidOver(light, wallAt(wall.center().x, y), shade);
        };
        pen_->canvas->gradient(wall, colorAt(wall.y), colorAt(wall.bottom()));
    }

    /// In ink all round, or else as the light of the well on the roof and the nearer side.
    void drawEdges(const Rect& wall) const {
        const std::optional<Color>& ink = pen_->style->outline;
        const float prominence = pen_->prominence(wall.center().x);
        const Color color =
            ink ? laidOver(*ink, wallAt(wall.x, wall.y), prominence * row_.glow)
                : mixed(wallAt(wall.x, wall.y), pen_->legible(pen_->sky.horizon, wall.x), 0.42F);
        const float width = std::max(grain_, pen_->canvas->snapped(1.5F));
        const bool isLeft = wall.center().x < bounds_.center().x;
        const Color foot = ink ? color : wallAt(wall.x, wall.bottom());
        pen_->canvas->fill({wall.x, wall.y, wall.width, width}, color);
        if (ink || !isLeft)
            pen_->canvas->gradient({wall.x, wall.y, width, wall.height}, color, foot);
        if (ink || isLeft)
            pen_->canvas->gradient({wall.right() - width, wall.y, width, wall.height}, color, foot);
    }

    /// Steps, as on top of a stack, and perhaps a mast.
    void drawCrown(std::uint32_t seed, Rect below, float shade) const {
        const int steps = static_cast<int>(scatter(seed, 4) * 2.8F);
        for (int step = 0; step < steps && below.width > 2.5F * pitch_; ++step) {
            const float width = pen_->onGrid(below.width * (0.4F + 0.3F * scatter(seed, 5 + step)));
            const float height = pen_->onGrid(pitch_ * (0.8F + scatter(seed, 7 + step)));
            const float side = std::floor(scatter(seed, 9) * 3) / 2;
            below = {below.x + pen_->onGrid((below.width - width) * side), below.y - height, width,
                     height};
            drawWall(below, shade);
            drawEdges(below);
        }
        if (scatter(seed, 10) > 0.3F) return;
        const float height = pen_->onGrid(pitch_ * 2.2F);
        const float width = std::max(grain_, pen_->canvas->snapped(pitch_ / 6));
        const Rect mast{below.x + pen_->onGrid(below.width / 2), below.y - height, width, height};
        const Color steel = wallAt(mast.x, mast.y);
        const float prominence = pen_->prominence(mast.x) * row_.glow;
        pen_->canvas->fill(mast, laidOver(pen_->style->outline.value_or(steel), steel, prominence));
        const float pulse = std::abs(2 * CityPen::lap(pen_->time, scatter(seed, 11), 0.3F) - 1);
        pen_->canvas->fill(pen_->onGrid({mast.x - 1, mast.y - 2, width + 2, width + 2}),
                           laidOver(pen_->canvas->colors().danger, steel,
                                    prominence * (1 - 0.8F * pulse * pen_->flash)));
    }

    void drawWindows(std::uint32_t seed, const Rect& wall) const {
        const int columns = columnsOf(seed);
        const std::vector<Color>& lights = pen_->style->windows;
        const Color brown = mixed(pen_->canvas->colors().danger, lights.front(), 0.3F);
        const Color light = mixed(
            lights[static_cast<std::size_t>(scatter(seed, 12) * static_cast<float>(lights.size()))],
            brown, pen_->danger);
        const bool hasBands = scatter(seed, 13) < 0.25F;
        const Rect pane = pen_->onGrid(
            {0, 0, pitch_ * (hasBands ? 0.8F : 0.42F), pitch_ * (hasBands ? 0.26F : 0.52F)});
        const float storey = pen_->onGrid(pitch_ * 1.2F);
        const float left =
            wall.x +
            pen_->onGrid((wall.width - static_cast<float>(columns - 1) * pitch_ - pane.width) / 2);
        const float share =
            pen_->lit * (0.55F + 0.7F * scatter(seed, 14)) * (1 - 0.6F * pen_->danger);
        const float glow =
            row_.glow * (1 - 0.55F * pen_->danger) * static_cast<float>(pen_->sky.city.a) / 255;
        const auto storeys = static_cast<int>((wall.height - pitch_ * 0.7F) / storey);
        for (int column = 0; column < columns; ++column) {
            const float x = left + static_cast<float>(column) * pitch_;
            const float wave = waveAt(x);
            const float strength = glow * pen_->prominence(x);
            for (int level = 0; level < storeys; ++level) {
                const int window = 100 + level * 32 + column;
                // Neighbours tend to be lit together.
                const float turn =
                    0.75F * scatter(seed, window) + 0.25F * scatter(seed, 20 + level);
                const float lit = std::clamp((share - turn) * 50, 0.F, 1.F) *
                                  (0.45F + 0.55F * scatter(seed + 7777, window));
                const float brightness =
                    std::max(lit * strength, wave * std::min(1.F, strength + 0.2F));
                if (brightness <= 0) continue;
                const float y =
                    wall.y + pen_->onGrid(pitch_ * 0.7F) + static_cast<float>(level) * storey;
                pen_->canvas->fill({x, y, pane.width, pane.height},
                                   laidOver(light, wallAt(x, y), brightness));
            }
        }
    }

    [[nodiscard]] int columnsOf(std::uint32_t seed) const {
        return static_cast<int>(
            std::max(2.F, row_.plot * (0.55F + 0.45F * scatter(seed, 0)) / pitch_ - 0.6F));
    }

    [[nodiscard]] Rect wallOf(std::uint32_t seed, float plotX) const {
        const float width = pen_->onGrid((static_cast<float>(columnsOf(seed)) + 0.6F) * pitch_);
        const float tallness = scatter(seed, 1);
        const float top = heightToY(
            std::lerp(row_.lowest + 14, row_.highest, tallness * (0.35F + 0.65F * tallness)));
        return {plotX + pen_->onGrid(std::max(0.F, row_.plot - width) * scatter(seed, 2)), top,
                width, floor_ - top};
    }

    void drawBuilding(std::uint32_t seed, const Rect& wall) const {
        const float shade = 0.012F * scatter(seed, 3) + 0.07F * waveAt(wall.center().x);
        drawWall(wall, shade);
        drawCrown(seed, wall, shade);
        drawEdges(wall);
        drawWindows(seed, wall);
    }

    const CityPen* pen_;
    CityRow row_;
    std::uint32_t index_;
    Rect bounds_;
    float grain_;
    float floor_; ///< Below this, the next row hides it.
    float pitch_;
    Color roof_;
    Color street_;
};

void drawFogBanks(const CityPen& pen) {
    constexpr int count = 3;
    const Rect bounds = pen.canvas->bounds();
    const Color mist = mixed(pen.sky.horizon, pen.style->weather, 0.1F);
    const Color color = faded(pen.legible(mist, bounds.center().x), 0.5F * pen.sky.fog);
    for (int bank = 0; bank < count; ++bank) {
        const float along = CityPen::lap(pen.time, static_cast<float>(bank) / count, 0.004F);
        drawWisp(*pen.canvas,
                 {std::lerp(-340.F, bounds.width + 340, along),
                  bounds.bottom() - (95 + 45 * scatter(16, bank)) * cityStretch(bounds)},
                 {260, 30}, color);
    }
}

} // namespace

float lowestRoof(const Rect& bounds) { return cityRows.front().lowest * cityStretch(bounds); }

void drawSkyline(const CityPen& pen) {
    for (std::size_t row = 0; row < cityRows.size(); ++row) RowPainter{pen, row}.draw();
    if (!pen.style->isFlat()) drawFogBanks(pen);
}

} // namespace kickwell::app
