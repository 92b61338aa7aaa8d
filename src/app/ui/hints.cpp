#include "app/ui/hints.hpp"

#include "app/ui/widgets.hpp"

#include <algorithm>
#include <numeric>

namespace kickwell::app {
namespace {

constexpr float hintTextSize = 14;
constexpr float hintRowHeight = 28;
constexpr float narrowestHintGap = 10;
constexpr float usualHintGap = 24;

float widthOf(Canvas& canvas, const Hint& hint) {
    float width = canvas.textWidth(hint.text, {.size = hintTextSize}) + 3;
    for (const std::string& key : hint.keys) width += keycapWidth(canvas, key) + 4;
    return width;
}

struct HintRow {
    std::vector<const Hint*> hints;
    float width = 0; ///< Without gaps.
};

/// Returns its width.
float drawHint(Canvas& canvas, const Hint& hint, Vec at) {
    Vec pen = at;
    for (const std::string& key : hint.keys) pen.x += drawKeycap(canvas, key, pen) + 4;
    pen.x += canvas.text(hint.text, pen + Vec{3, 0}, {hintTextSize, canvas.colors().muted}) + 3;
    return pen.x - at.x;
}

void drawHintRow(Canvas& canvas, const Rect& area, const HintRow& row) {
    const auto gaps = static_cast<float>(row.hints.size()) - 1;
    const float gap = gaps > 0 ? std::min(usualHintGap, (area.width - row.width) / gaps) : 0;
    Vec pen = area.center() - Vec{(row.width + gap * gaps) / 2, 0};
    for (const Hint* hint : row.hints) {
        const float width = drawHint(canvas, *hint, pen);
        if (hint->onClick)
            canvas.addHotspot({{pen.x, area.y, width, area.height}, hint->onClick, {}});
        pen.x += width + gap;
    }
}

} // namespace

Hint hintFor(UiContext ui, std::initializer_list<Command> commands, std::string text, int seat) {
    Hint hint{.text = std::move(text)};
    for (const Command command : commands)
        if (std::string key = ui.input->label(command, seat); !key.empty())
            hint.keys.push_back(std::move(key));
    if (const Command only = *commands.begin(); commands.size() == 1 && !actionOf(only))
        hint.onClick = [ui, only] { ui.clickedCommands->push_back(only); };
    return hint;
}

std::vector<Hint> pieceHints(UiContext ui, const Ruleset& rules, int seat, bool offersHold) {
    std::vector<Hint> hints;
    if (rules.shift) hints.push_back(hintFor(ui, {Command::Left, Command::Right}, "Move", seat));
    hints.push_back({.text = "Rotate"});
    for (const Turn turn : {Turn::Anticlockwise, Turn::Clockwise})
        if (std::string key = ui.input->label(commandOf(kickwell::actionOf(turn)), seat);
            rules.allows(turn) && !key.empty())
            hints.back().keys.push_back(std::move(key));
    const auto add = [&](bool isAllowed, Command command, const char* text) {
        if (isAllowed) hints.push_back(hintFor(ui, {command}, text, seat));
    };
    add(rules.allows(Turn::Half), Command::TurnHalf, "180");
    add(rules.allows(Action::SoftDrop), Command::SoftDrop, "Soft drop");
    add(rules.sonicDrop, rules.hardDrop ? Command::SonicDrop : Command::HardDrop, "Sonic drop");
    add(rules.hardDrop, Command::HardDrop, "Hard drop");
    add(offersHold && rules.allows(Action::Hold), Command::Hold, "Hold");
    return hints;
}

void cutHeadingWithBack(UiContext ui, Rect& page, std::string_view title, std::string_view detail) {
    Canvas& canvas = *ui.canvas;
    Rect rest = page;
    const Rect button = rest.cutLeft(50).cutTop(44);
    const Rect plate{button.x, button.y + 4, 36, 36};
    drawPanel(canvas, plate);
    drawChevron(canvas, plate.center(), -1, canvas.colors().text);
    canvas.addHotspot({button, [ui] { ui.clickedCommands->push_back(Command::Back); }, {}});
    cutHeading(canvas, rest, title, detail);
    page.cutTop(rest.y - page.y);
}

void drawHints(Canvas& canvas, const std::vector<Hint>& hints) {
    const Rect bar = canvas.bounds().cutBottom(hintBarHeight);
    canvas.fill(bar, canvas.colors().background);
    drawHintRows(canvas, bar.inset(10, 0), hints);
}

void drawSeatHints(Canvas& canvas, Rect bar, std::span<const SeatHints> seats, const Hint& shared) {
    const TextStyle nameStyle{hintTextSize, canvas.colors().text, true};
    std::vector<float> columns(1); // The names come first.
    for (const SeatHints& seat : seats) {
        columns.resize(std::max(columns.size(), seat.hints.size() + 1));
        columns[0] = std::max(columns[0], canvas.textWidth(seat.name, nameStyle));
        for (std::size_t at = 0; at < seat.hints.size(); ++at)
            columns[at + 1] = std::max(columns[at + 1], widthOf(canvas, seat.hints[at]));
    }
    canvas.fill(bar, canvas.colors().background);
    const auto count = static_cast<float>(columns.size());
    const float filled = std::accumulate(columns.begin(), columns.end(), 0.F);
    const float sharedWidth = widthOf(canvas, shared) + usualHintGap;
    const float gap =
        std::clamp((bar.width - 20 - sharedWidth - filled) / count, narrowestHintGap, usualHintGap);
    const float width = filled + gap * count;
    const auto rows = static_cast<float>(seats.size());
    bar = bar.inset(10, 0).centered({width + sharedWidth, rows * hintRowHeight});
    drawHintRows(canvas, bar.cutRight(sharedWidth), {shared});

    const Canvas::Scope scope{canvas};
    if (bar.width + 1 < width)
        canvas.transform({.scale = bar.width / width, .pivot = bar.leftMiddle()});
    const float height = bar.height / rows;
    for (const SeatHints& seat : seats) {
        Vec pen = bar.cutTop(height).leftMiddle();
        canvas.text(seat.name, pen, nameStyle);
        for (std::size_t at = 0; at < seat.hints.size(); ++at) {
            pen.x += columns[at] + gap;
            if (!seat.hints[at].keys.empty()) drawHint(canvas, seat.hints[at], pen);
        }
    }
}

void drawHintRows(Canvas& canvas, const Rect& area, const std::vector<Hint>& hints) {
    std::vector<HintRow> rows{1};
    for (const Hint& hint : hints) {
        if (hint.keys.empty()) continue;
        const float width = widthOf(canvas, hint);
        const float gaps = narrowestHintGap * static_cast<float>(rows.back().hints.size());
        if (rows.back().width + gaps + width > area.width && !rows.back().hints.empty())
            rows.emplace_back();
        rows.back().hints.push_back(&hint);
        rows.back().width += width;
    }
    const auto count = static_cast<float>(rows.size());
    Rect block = area.centered({area.width, count * hintRowHeight});
    const float height = block.height / count;
    for (const HintRow& row : rows) drawHintRow(canvas, block.cutTop(height), row);
}

} // namespace kickwell::app
