#include "app/ui/hints.hpp"

#include "app/ui/widgets.hpp"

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

void drawHintRow(Canvas& canvas, const Rect& area, const HintRow& row) {
    const auto gaps = static_cast<float>(row.hints.size()) - 1;
    const float gap = gaps > 0 ? std::min(usualHintGap, (area.width - row.width) / gaps) : 0;
    Vec pen = area.center() - Vec{(row.width + gap * gaps) / 2, 0};
    for (const Hint* hint : row.hints) {
        const float left = pen.x;
        for (const std::string& key : hint->keys) pen.x += drawKeycap(canvas, key, pen) + 4;
        pen.x +=
            canvas.text(hint->text, pen + Vec{3, 0}, {hintTextSize, canvas.colors().muted}) + 3;
        if (hint->onClick)
            canvas.addHotspot({{left, area.y, pen.x - left, area.height}, hint->onClick, {}});
        pen.x += gap;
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
