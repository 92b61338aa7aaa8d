#include "app/screens/lab/lab_view.hpp"

#include "app/render/marks.hpp"
#include "app/render/words.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr float rulerRoom = 22;
constexpr float lowestTestRow = 52;
constexpr float tallestTestRow = 88;

Color colorOfTest(const ThemeColors& colors, const TurnTrial& trial, std::size_t test) {
    if (test > trial.lastTried()) return colors.muted;
    return test == trial.winner ? colors.good : colors.danger;
}

/// The numbers by which the list names a cell.
void drawRulers(Canvas& canvas, const BoardLayout& layout, int rows) {
    const int every = layout.cell < 16 ? 5 : 1;
    const TextStyle style{.size = 11, .color = canvas.colors().muted, .align = Align::Center};
    for (int x = 0; x < layout.columns; x += every)
        canvas.text(fmt::to_string(x),
                    {layout.rectOf({x, 0}).center().x, layout.well.bottom() + 13}, style);
    for (int y = 0; y < rows; y += every)
        canvas.text(fmt::to_string(y), {layout.well.x - 14, layout.rectOf({0, y}).center().y},
                    style);
}

void drawTestMarks(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                   const TurnTrial& trial, std::size_t index) {
    const KickTest& test = trial.tests[index];
    const Color color = colorOfTest(canvas.colors(), trial, index);
    drawContour(canvas, layout, cellsOf(rules, test.piece), color,
                index == trial.winner ? 0 : 0.3F);
    for (const Point cell : test.blockers) drawCross(canvas, layout.rectOf(cell), color);
}

/// The way that the piece's middle goes from test to test, with each test's number.
void drawTestTrail(Canvas& canvas, const BoardLayout& layout, const Ruleset& rules,
                   const TurnTrial& trial, std::size_t shown) {
    const ThemeColors& colors = canvas.colors();
    const auto placeOf = [&](std::size_t test) {
        const Piece& piece = trial.tests[test].piece;
        const Point grid = rules.shapeOf(piece).gridSize;
        // On a corner between cells, where it hides no cross.
        const Rect cell = layout.rectOf(piece.at + Point{grid.x / 2, -(grid.y / 2)});
        return Vec{cell.x, cell.y};
    };
    const float radius = std::clamp(layout.cell * 0.3F, 6.F, 10.F);
    // More numbers than this, or any on small cells, would bury the piece.
    const std::size_t first = shown - std::min<std::size_t>(shown, layout.cell < 14 ? 0 : 7);
    for (std::size_t test = first + 1; test <= shown; ++test)
        canvas.line(placeOf(test - 1), placeOf(test), 1.5F, faded(colors.text, 0.7F));
    for (std::size_t test = first; test <= shown; ++test) {
        const Vec at = placeOf(test);
        const Rect disc{at.x - radius, at.y - radius, 2 * radius, 2 * radius};
        if (test == shown) canvas.nextLayer();
        canvas.roundedFill(disc, radius, test == shown ? colors.accent : colors.panel);
        canvas.outline(disc, radius, 1, test == shown ? colors.well : colors.muted);
        canvas.text(
            fmt::to_string(test + 1), at,
            {radius * 1.35F, test == shown ? colors.onAccent : colors.text, true, Align::Center});
    }
}

/// A square part of the board.
struct Excerpt {
    Point low;
    int side = 1;
};

Excerpt excerptRound(const Ruleset& rules, std::span<const KickTest> tests) {
    Point low = tests.front().piece.at + rules.shapeOf(tests.front().piece).low;
    Point high = low;
    for (const KickTest& test : tests) {
        for (const Point cell : cellsOf(rules, test.piece)) {
            low = {std::min(low.x, cell.x), std::min(low.y, cell.y)};
            high = {std::max(high.x, cell.x), std::max(high.y, cell.y)};
        }
    }
    const Point size = high - low + Point{1, 1};
    const int side = std::max(size.x, size.y) + 1;
    return {low - Point{(side - size.x) / 2, (side - size.y) / 2}, side};
}

void drawTestPicture(Canvas& canvas, const Rect& area, const KickLab& lab, const TurnTrial& trial,
                     std::size_t index) {
    constexpr int widestSharedExcerpt = 10;
    const ThemeColors& colors = canvas.colors();
    Excerpt excerpt = excerptRound(lab.rules(), trial.tests);
    if (excerpt.side > widestSharedExcerpt)
        excerpt = excerptRound(lab.rules(), {&trial.tests[index], 1});

    const auto side = static_cast<float>(excerpt.side);
    const float cell = canvas.snapped(area.height / side);
    Rect box = area.centered({cell * side, cell * side});
    box = {canvas.snapped(box.x), canvas.snapped(box.y), box.width, box.height};
    const BoardLayout layout{
        box.movedBy(Vec{static_cast<float>(-excerpt.low.x), static_cast<float>(excerpt.low.y)} *
                    cell),
        cell};
    canvas.fill(box, colors.well);
    const Bitboard& stack = lab.board().bits();
    for (int y = 0; y < excerpt.side; ++y)
        for (int x = 0; x < excerpt.side; ++x)
            if (const Point at = excerpt.low + Point{x, y}; stack.isFilled(at))
                canvas.fill(layout.rectOf(at), stack.contains(at)
                                                   ? mixed(colors.well, colors.garbage, 0.6F)
                                                   : colors.line);
    if (index == trial.winner)
        drawContour(canvas, layout, cellsOf(lab.rules(), trial.tests[index].piece), colors.good,
                    0.8F);
    drawTestMarks(canvas, layout, lab.rules(), trial, index);
}

void drawTestRow(Canvas& canvas, Rect row, const KickLab& lab, const TurnTrial& trial,
                 std::size_t index) {
    const ThemeColors& colors = canvas.colors();
    const Color ink = index > trial.lastTried() ? colors.muted : colors.text;
    row = row.inset(6, 5);
    canvas.text(fmt::to_string(index + 1), row.cutLeft(24).center(),
                {16, ink, true, Align::Center});
    row.cutLeft(4);
    drawTestPicture(canvas, row.cutLeft(row.height), lab, trial, index);
    row.cutLeft(10);
    canvas.text(pointText(trial.tests[index].kick.offset), row.leftMiddle() - Vec{0, 10},
                {17, ink, true});
    canvas.text(
        verdictText(lab.board().bits(), trial, index), row.leftMiddle() + Vec{0, 11},
        {14, colorOfTest(colors, trial, index), index == trial.winner, Align::Left, row.width});
}

void drawTrialHeading(Canvas& canvas, Rect& area, const Ruleset& rules, const TurnTrial& trial,
                      const std::string& table) {
    constexpr std::array<std::string_view, allTurns.size()> rotations{
        "{piece} rotates clockwise", "{piece} rotates anticlockwise", "{piece} rotates by 180"};
    const ThemeColors& colors = canvas.colors();
    const std::string& name = rules.typeOf(trial.from).name;
    const auto write = [&](const std::string& text, float height, TextStyle style) {
        style.maxWidth = area.width - 12;
        canvas.text(text, area.cutTop(height).leftMiddle() + Vec{6, 0}, style);
    };
    const std::string rotation =
        fmt::format(fmt::runtime(rotations[indexOf(trial.turn)]), fmt::arg("piece", name));
    write(fmt::format(
              fmt::runtime(table.empty() ? "{key} · {rotation}" : "{table} · {key} · {rotation}"),
              fmt::arg("table", table), fmt::arg("key", turnKeyOf(trial)),
              fmt::arg("rotation", rotation)),
          24, {15, colors.muted});
    write(trial.winner
              ? fmt::format("Test {number} of {count} wins", fmt::arg("number", *trial.winner + 1),
                            fmt::arg("count", trial.tests.size()))
              : "No test fits",
          32, {24, colors.text, true});
    if (trial.spin != Spin::None)
        write(fmt::format("Counts as a {spin}", fmt::arg("spin", spinName(name, trial.spin))), 24,
              {16, colors.accent, true});
    else
        write(trial.winner ? "Not a spin" : "The piece stays as it was", 24, {16, colors.muted});
    area.cutTop(8);
}

} // namespace

BoardLayout drawLabBoard(Canvas& canvas, Rect area, const KickLab& lab, std::size_t shown) {
    const Ruleset& rules = lab.rules();
    area.cutBottom(rulerRoom);
    const BoardLayout layout = BoardLayout::fit(canvas, rules, area.inset(rulerRoom, 0));
    drawWell(canvas, layout);
    drawRulers(canvas, layout, rules.board.height);
    drawStack(canvas, layout, rules, lab.board());

    const std::optional<TurnTrial>& trial = lab.trial();
    const bool showsFailure = trial && shown != trial->winner;
    drawPiece(canvas, layout, rules, showsFailure ? trial->from : lab.piece(), 0,
              showsFailure ? 0.55F : 0);
    if (trial && !showsFailure)
        drawContour(canvas, layout, cellsOf(rules, trial->from), canvas.colors().muted, 0.12F);
    canvas.nextLayer();
    if (trial) {
        drawTestMarks(canvas, layout, rules, *trial, shown);
        drawTestTrail(canvas, layout, rules, *trial, shown);
    }
    for (const Point cell : blockersOf(rules, lab.board().bits(), lab.piece()))
        drawCross(canvas, layout.rectOf(cell), canvas.colors().danger);
    return layout;
}

void TestList::draw(Canvas& canvas, Rect area, const KickLab& lab, const std::string& table,
                    std::size_t shown, const std::function<void(std::size_t)>& onClick) {
    const TurnTrial& trial = *lab.trial();
    drawTrialHeading(canvas, area, lab.rules(), trial, table);

    const std::size_t count = trial.tests.size();
    const std::size_t rows =
        std::clamp<std::size_t>(static_cast<std::size_t>(area.height / lowestTestRow), 1, count);
    first_ = std::min({std::max(first_ + rows, shown + 1) - rows, shown, count - rows});
    if (rows < count) {
        const Rect track = area.cutRight(8).cutRight(4);
        const float each = track.height / static_cast<float>(count);
        canvas.roundedFill({track.x, track.y + each * static_cast<float>(first_), 4,
                            each * static_cast<float>(rows)},
                           2, canvas.colors().muted);
    }
    const float height =
        std::min({area.height / static_cast<float>(rows), tallestTestRow, area.width * 0.26F});
    for (std::size_t index = first_; index < first_ + rows; ++index) {
        const Rect row = area.cutTop(height);
        if (index == shown)
            canvas.outline(row, canvas.theme().cornerRadius * 0.8F, 2, canvas.colors().accent);
        drawTestRow(canvas, row, lab, trial, index);
        canvas.addHotspot({row, [onClick, index] { onClick(index); }, {}});
    }
}

} // namespace kickwell::app
