#include "app/ui/menu.hpp"

#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr float menuRowHeight = 40;
constexpr float menuGroupGap = 14;
constexpr float menuTextSize = 19;
constexpr float chevronWidth = 26;
constexpr int mostExtraSteps = 4;

void drawChevron(Canvas& canvas, Vec center, float direction, Color color) {
    const Vec tip = center + Vec{3 * direction, 0};
    for (const float side : {-5.F, 5.F})
        canvas.line(tip, center + Vec{-2 * direction, side}, 2, color);
}

} // namespace

void Menu::setItems(std::vector<MenuItem> items) {
    items_ = std::move(items);
    select(selected_);
    ui_.canvas->clearHotspots();
}

void Menu::select(std::size_t index) {
    selected_ = empty() ? 0 : std::min(index, items_.size() - 1);
}

void Menu::moveTo(std::size_t index) {
    if (index != selected_) ui_.audio->play(Effect::MenuMove);
    select(index);
}

bool Menu::handle(const CommandEvent& event) {
    if (!event.pressed || empty()) return false;
    switch (event.command) {
    case Command::MenuUp:
    case Command::MenuDown: {
        const int step = event.command == Command::MenuUp ? -1 : 1;
        const std::size_t next = cycled(selected_, step, items_.size());
        // A held key stops at the end; only a fresh press goes round.
        if (!event.repeat || (next > selected_) == (step > 0)) moveTo(next);
        return true;
    }
    case Command::MenuLeft: adjustByKey(-1, event.repeat); return true;
    case Command::MenuRight: adjustByKey(1, event.repeat); return true;
    case Command::Confirm: activate(); return true;
    default: return false;
    }
}

void Menu::activate() {
    // A copy, here and in `adjust`, since the function may replace the items.
    if (const auto action = selectedItem().activate) {
        ui_.audio->play(Effect::MenuConfirm);
        action();
    } else if (selectedItem().adjust) {
        adjust(1);
    } else {
        ui_.audio->play(Effect::Refusal);
    }
}

// NOLINTNEXTLINE(readability-make-member-function-const): an item may replace the items
void Menu::adjust(int step) {
    const auto action = selectedItem().adjust;
    if (!action) return;
    action(step);
    ui_.audio->play(Effect::MenuMove);
}

void Menu::adjustByKey(int step, bool isRepeat) {
    repeats_ = isRepeat ? repeats_ + 1 : 0;
    if (const auto action = selectedItem().adjust; action && selectedItem().hasFineSteps)
        for (int more = std::min(repeats_ / 4, mostExtraSteps); more > 0; --more) action(step);
    adjust(step);
}

float Menu::fullHeight() const {
    const auto groups = std::ranges::count_if(items_, &MenuItem::startsGroup);
    return static_cast<float>(items_.size()) * menuRowHeight +
           static_cast<float>(groups) * menuGroupGap;
}

void Menu::draw(Canvas& canvas, const Rect& area) {
    if (empty()) return;
    // Rows close up a little before the menu starts to scroll.
    const float squeeze = std::clamp(area.height / fullHeight(), 0.7F, 1.F);
    const float rowHeight = menuRowHeight * squeeze;
    const float total = fullHeight() * squeeze;
    std::vector<float> tops;
    float top = 0;
    for (const MenuItem& item : items_) {
        top += item.startsGroup ? menuGroupGap * squeeze : 0;
        tops.push_back(top);
        top += rowHeight;
    }
    scroll_ =
        std::max(std::min(scroll_, tops[selected_]), tops[selected_] + rowHeight - area.height);
    scroll_ = std::clamp(scroll_, 0.F, std::max(0.F, total - area.height));

    const bool scrolls = total > area.height + 1;
    for (std::size_t index = 0; index < items_.size(); ++index) {
        const Rect row{area.x, area.y + tops[index] - scroll_, area.width - (scrolls ? 12.F : 0),
                       rowHeight};
        if (row.y > area.y - 1 && row.bottom() < area.bottom() + 1) drawItem(canvas, index, row);
    }
    if (!scrolls) return;
    const float thumb = std::max(24.F, area.height * area.height / total);
    const float place = (area.height - thumb) * scroll_ / (total - area.height);
    canvas.roundedFill({area.right() - 4, area.y + place, 4, thumb}, 2, canvas.colors().line);
}

void Menu::drawOnPanel(Canvas& canvas, Rect& column) {
    constexpr float margin = 8;
    const Rect panel = column.cutTop(std::min(column.height, fullHeight() + 2 * margin));
    drawPanel(canvas, panel);
    draw(canvas, panel.inset(margin));
}

void Menu::drawItem(Canvas& canvas, std::size_t index, const Rect& row) {
    const ThemeColors& colors = canvas.colors();
    const MenuItem& item = items_[index];
    const bool isSelected = index == selected_;
    const bool isFixed = !item.activate && !item.adjust;
    Color color = isFixed ? colors.muted : colors.text;
    if (isSelected) {
        canvas.roundedFill(row.inset(0, 1), canvas.theme().cornerRadius * 0.8F,
                           isFixed ? mixed(colors.panel, colors.line, 0.6F) : colors.accent);
        if (!isFixed) color = colors.onAccent;
    }
    canvas.addHotspot({row,
                       [this, index] {
                           select(index);
                           activate();
                       },
                       [this, index] { moveTo(index); }});

    const Color valueColor = item.isMarked ? colors.accent : colors.muted;
    if (item.isMarked)
        canvas.roundedFill({row.x + 4, row.center().y - 3, 6, 6}, 3,
                           isSelected ? color : valueColor);
    Rect inside = row.inset(14, 0);
    if (item.value) drawValue(canvas, index, inside, isSelected ? color : valueColor);
    canvas.text(item.label, inside.leftMiddle(),
                {menuTextSize, color, isSelected, Align::Left, inside.width});
}

void Menu::drawValue(Canvas& canvas, std::size_t index, Rect& row, Color color) {
    const MenuItem& item = items_[index];
    const auto drawStepper = [&](int step) {
        const Rect button = row.cutRight(chevronWidth);
        drawChevron(canvas, button.center(), static_cast<float>(step), color);
        canvas.addHotspot({button.inset(-4, 0),
                           [this, index, step] {
                               select(index);
                               adjust(step);
                           },
                           [this, index] { moveTo(index); }});
    };
    const float labelWidth =
        canvas.textWidth(item.label, {.size = menuTextSize, .bold = true}) + 12;
    if (item.adjust) {
        row.width += 8;
        drawStepper(1);
    }
    const float room =
        std::max(row.width / 3, row.width - labelWidth - (item.adjust ? chevronWidth : 0));
    TextStyle style{
        .size = 17, .color = color, .align = Align::Center, .maxWidth = room, .tabular = true};
    const std::string value = item.value();
    // A least width keeps the left chevron under the mouse as the value changes.
    const float width =
        std::min(room, std::max(canvas.textWidth(value, style), item.adjust ? 96.F : 0));
    canvas.text(value, row.cutRight(width).center(), style);
    if (item.adjust) drawStepper(-1);
}

std::vector<Hint> Menu::hints(std::string confirmText) const {
    if (empty()) return {};
    std::vector<Hint> hints{hintFor(ui_, {Command::MenuUp, Command::MenuDown}, "Choose")};
    if (selectedItem().adjust)
        hints.push_back(hintFor(ui_, {Command::MenuLeft, Command::MenuRight}, "Change"));
    if (selectedItem().activate)
        hints.push_back(hintFor(ui_, {Command::Confirm}, std::move(confirmText)));
    return hints;
}

MenuItem switchItem(std::string label, bool& value, std::function<void()> onChange) {
    return {.label = std::move(label),
            .value = [&value] { return value ? "On" : "Off"; },
            .adjust =
                [&value, onChange = std::move(onChange)](int) {
                    value = !value;
                    onChange();
                }};
}

std::size_t cycled(std::size_t value, int step, std::size_t count) {
    return (value + (step < 0 ? count - 1 : 1)) % count;
}

} // namespace kickwell::app
