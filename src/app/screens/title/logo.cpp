#include "app/screens/title/logo.hpp"

#include "app/render/easing.hpp"
#include "app/render/joined_tiles.hpp"
#include "engine/board.hpp"

#include <numbers>

namespace kickwell::app {
namespace {

constexpr std::array<std::string_view, 5> logoRows{
    "#..# ### ### #..# #...# ### #.. #..", "#.## .#. #.. #.## #...# #.. #.. #..",
    "###. .#. #.. ###. #.#.# ##. #.. #..", "#.## .#. #.. #.## #.#.# #.. #.. #..",
    "#..# ### ### #..# ##### ### ### ###"};
constexpr int logoColumns = static_cast<int>(logoRows.front().size());
constexpr int lettersInAccent = 4;

// In seconds.
constexpr float betweenLetters = 0.085F;
constexpr float letterFall = 0.26F;
constexpr float beforeKick = 0.3F;
constexpr float kickTurn = 0.13F;
constexpr float kickSparks = 0.45F;
constexpr Seconds wholeLogo{1.9F};

struct LogoLetter {
    Rect box;
    int column = 0;
    int width = 0;
    Color color;
};

void drawLogoLetter(Canvas& canvas, const LogoLetter& letter, float cell) {
    Board blocks{{.width = letter.width, .height = static_cast<int>(logoRows.size())}};
    std::vector<Point> cells;
    for (int y = 0; y < std::ssize(logoRows); ++y)
        for (int x = 0; x < letter.width; ++x)
            if (logoRows.at(logoRows.size() - 1 - y)[letter.column + x] == '#')
                blocks.set(cells.emplace_back(Point{x, y}), Block{0});
    const Atlas& atlas = canvas.theme().atlas;
    for (const Point at : cells) {
        const Rect area{letter.box.x + static_cast<float>(at.x) * cell,
                        letter.box.bottom() - static_cast<float>(at.y + 1) * cell, cell, cell};
        if (atlas.shine)
            drawGlazedBlock(canvas, joinsOf(blocks, at), area, letter.color, white);
        else
            drawJoinedTile(canvas, atlas.block, joinsOf(blocks, at), area, letter.color);
    }
}

/// `age` counts from when it begins to fall. It dips a little as it lands.
float dropOfLetter(float age, float height) {
    if (age < letterFall) return -height * (1 - age * age / (letterFall * letterFall));
    return 4 * std::sin(std::numbers::pi_v<float> * std::min(1.F, (age - letterFall) / 0.14F));
}

void drawKickSparks(Canvas& canvas, Vec at, float done, float cell) {
    if (done <= 0 || done >= 1) return;
    const Canvas::Scope scope{canvas};
    canvas.setBlend(canvas.isDark() ? Blend::Add : Blend::Normal);
    const Color color = faded(canvas.colors().accent, 1 - done);
    canvas.glow(at, Vec{cell, cell} * 4.5F, faded(color, 0.6F * canvas.look().flash()));
    for (int spark = 0; spark < 12; ++spark) {
        const float angle = static_cast<float>(spark) * 0.52F + scatter(1, spark) * 0.4F;
        const Vec way =
            Vec{std::cos(angle), std::sin(angle)} * (cell * (2 + 3 * scatter(2, spark)));
        canvas.line(at + way * easedOut(done * 0.7F), at + way * easedOut(done), 2, color);
    }
}

} // namespace

void drawLogo(Canvas& canvas, const Rect& area, Time start) {
    const float cell = canvas.snapped(area.width / logoColumns);
    const float done = canvas.look().motion() > 0 ? canvas.progress(start, wholeLogo) : 1;
    for (int column = 0, index = 0; column < logoColumns; ++index) {
        const int end =
            static_cast<int>(std::min(logoRows.front().find(' ', column), logoRows.front().size()));
        const float height = cell * logoRows.size();
        const LogoLetter letter{{area.x + static_cast<float>(column) * cell, area.bottom() - height,
                                 static_cast<float>(end - column) * cell, height},
                                column,
                                end - column,
                                index < lettersInAccent ? canvas.colors().accent
                                                        : canvas.colors().text};
        column = end + 1;
        const float age = done * wholeLogo.count() - static_cast<float>(index) * betweenLetters;
        if (age < 0) continue;

        const Canvas::Scope scope{canvas};
        Transform move{.offset = {0, dropOfLetter(age, area.bottom())}};
        if (end == logoColumns) {
            // It lands on its back, too far out, and the rotation kicks it home.
            const float sinceKick = age - letterFall - beforeKick;
            const float left = 1 - easedOut(sinceKick / kickTurn);
            move.pivot = {letter.box.x, letter.box.bottom()};
            move.angle = -left * std::numbers::pi_v<float> / 2;
            move.offset.x = left * (height + cell);
            drawKickSparks(canvas, move.pivot, (sinceKick - kickTurn / 2) / kickSparks, cell);
        }
        canvas.transform(move);
        drawLogoLetter(canvas, letter, cell);
    }
    canvas.nextLayer();
}

} // namespace kickwell::app
