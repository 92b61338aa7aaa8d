#include "app/ui/menu.hpp"

#include "app/ui/widgets.hpp"

#include <utility>

namespace kickwell::app {
namespace {

constexpr float menuRowHeight = 40;
constexpr float menuGroupGap = 14;
constexpr float menuTextSize = 19;
constexpr float chevronWidth = 26;
constexpr int mostExtraSteps = 4;
constexpr float shortestSlider = 48;
constexpr float longestSlider = 190;
constexpr float sliderReach = 9; ///< Beyond each end of its track.

/// The colours of a switch or a slider, in a row that the highlight covers by `lit`.
struct GaugeColors {
    GaugeColors(const ThemeColors& colors, float lit)
        : empty(mixed(colors.line, mixed(colors.accent, colors.onAccent, 0.25F), lit)),
          full(mixed(colors.accent, colors.onAccent, lit)),
          knob(mixed(colors.text, colors.onAccent, lit)),
          knobOnFull(mixed(colors.onAccent, colors.accent, lit)) {}

    Color empty;
    Color full;
    Color knob;
    Color knobOnFull;
};

bool isFixed(const MenuItem& item) { return !item.activate && !item.adjust; }

} // namespace

void Menu::setItems(std::vector<MenuItem> items) {
    items_ = std::move(items);
    select(selected_);
    ui_.canvas->clearHotspots();
}

void Menu::select(std::size_t index) {
    index = empty() ? 0 : std::min(index, items_.size() - 1);
    if (std::exchange(selected_, index) == index) return;
    highlight_ = {};
    knob_ = {};
}

void Menu::moveTo(std::size_t index) {
    if (std::exchange(selected_, index) == index) return;
    ui_.audio->play(Effect::MenuMove);
    knob_ = {};
}

bool Menu::handle(const WindowEvent& event) {
    return std::ranges::any_of(tracks_, [&](const SliderTrack& track) {
        const auto& [index, area] = track;
        if (index >= items_.size() || !items_[index].slider) return false;
        if (drag_.isActive() && index != selected_) return false;
        const auto at = drag_.follow(event, *ui_.canvas, area.inset(-sliderReach, 0));
        if (!at) return false;
        moveTo(index);
        const Slider slider = *selectedItem().slider;
        const std::string before = selectedItem().value();
        slider.set(std::clamp((at->x - area.x) / area.width, 0.F, 1.F));
        if (selectedItem().value() != before) ui_.audio->play(Effect::MenuMove);
        return true;
    });
}

bool Menu::handle(const CommandEvent& event) {
    if (!event.pressed || empty()) return false;
    drag_ = {};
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
    const auto rowOf = [&](std::size_t index) {
        return Rect{area.x, area.y + tops[index] - scroll_, area.width - (scrolls ? 12.F : 0),
                    rowHeight};
    };
    const ThemeColors& colors = canvas.colors();
    const Rect plate = highlight_.follow(canvas, rowOf(selected_));
    canvas.roundedFill(plate.inset(0, 1), canvas.theme().cornerRadius * 0.8F,
                       isFixed(selectedItem()) ? mixed(colors.panel, colors.line, 0.6F)
                                               : colors.accent);
    measureSliders(canvas);
    for (std::size_t index = 0; index < items_.size(); ++index)
        if (const Rect row = rowOf(index); row.y > area.y - 1 && row.bottom() < area.bottom() + 1)
            drawItem(canvas, index, row, plate);
    if (!scrolls) return;
    const float thumb = std::max(24.F, area.height * area.height / total);
    const float place = (area.height - thumb) * scroll_ / (total - area.height);
    canvas.roundedFill({area.right() - 4, area.y + place, 4, thumb}, 2, colors.line);
}

void Menu::drawOnPanel(Canvas& canvas, Rect& column) {
    constexpr float margin = 8;
    const Rect panel = column.cutTop(std::min(column.height, fullHeight() + 2 * margin));
    drawPanel(canvas, panel);
    draw(canvas, panel.inset(margin));
}

void Menu::measureSliders(Canvas& canvas) {
    tracks_.clear();
    sliderLabelWidth_ = 0;
    leastValueWidth_ = 96;
    for (const MenuItem& item : items_) {
        if (!item.slider) continue;
        sliderLabelWidth_ = std::max(
            sliderLabelWidth_, canvas.textWidth(item.label, {.size = menuTextSize, .bold = true}));
        leastValueWidth_ =
            std::max(leastValueWidth_,
                     canvas.textWidth(item.slider->widestValue, {.size = 17, .tabular = true}));
    }
}

void Menu::drawItem(Canvas& canvas, std::size_t index, const Rect& row, const Rect& plate) {
    const ThemeColors& colors = canvas.colors();
    const MenuItem& item = items_[index];
    const float lit = isFixed(selectedItem()) ? 0 : shareCovered(row, plate);
    canvas.addHotspot({row,
                       [this, index] {
                           select(index);
                           activate();
                       },
                       [this, index] { moveTo(index); }});

    const Color valueColor =
        mixed(item.isMarked ? colors.accent : colors.muted, colors.onAccent, lit);
    if (item.isMarked) canvas.roundedFill({row.x + 4, row.center().y - 3, 6, 6}, 3, valueColor);
    Rect inside = row.inset(14, 0);
    if (item.opensPage)
        drawChevron(canvas, inside.cutRight(22).center() + Vec{6, 0}, 1, valueColor);
    if (item.isOn) drawSwitchOf(canvas, index, inside, lit);
    if (item.value) drawValue(canvas, index, inside, valueColor);
    if (item.slider) drawSliderOf(canvas, index, inside, lit);
    canvas.text(item.label, inside.leftMiddle(),
                {menuTextSize,
                 mixed(isFixed(item) ? colors.muted : colors.text, colors.onAccent, lit),
                 index == selected_, Align::Left, inside.width});
}

void Menu::drawSwitchOf(Canvas& canvas, std::size_t index, Rect& row, float lit) {
    const GaugeColors colors{canvas.colors(), lit};
    float on = items_[index].isOn() ? 1 : 0;
    if (index == selected_ && canvas.look().motion() > 0)
        on = knob_.follow(canvas, on, menuResponse);
    const Rect body = row.cutRight(38).centered({38, 20});
    row.cutRight(10);
    const float radius = std::min(10.F, canvas.theme().cornerRadius * 2);
    canvas.roundedFill(body, radius, mixed(colors.empty, colors.full, on));
    canvas.roundedFill({body.x + 3 + 18 * on, body.y + 3, 14, 14}, radius * 0.7F,
                       mixed(colors.knob, colors.knobOnFull, on));
}

void Menu::drawSliderOf(Canvas& canvas, std::size_t index, Rect& row, float lit) {
    const float length = std::min(longestSlider, row.width - sliderLabelWidth_ - 32);
    if (length < shortestSlider) return;
    const GaugeColors colors{canvas.colors(), lit};
    row.cutRight(sliderReach + 5);
    const Rect area = row.cutRight(length);
    tracks_.push_back({index, area});
    Rect track = area.centered({length, 4});
    canvas.roundedFill(track, 2, colors.empty);
    track.width *= std::clamp(items_[index].slider->share(), 0.F, 1.F);
    canvas.fill(track, colors.full);
    canvas.roundedFill({track.right() - 7, area.center().y - 7, 14, 14},
                       std::min(7.F, canvas.theme().cornerRadius * 2), colors.knob);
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
    const bool hasSteppers = item.adjust && !item.isOn;
    if (hasSteppers) {
        row.width += 8;
        drawStepper(1);
    }
    const float room =
        std::max(row.width / 3, row.width - labelWidth - (hasSteppers ? chevronWidth : 0));
    TextStyle style{
        .size = 17, .color = color, .align = Align::Center, .maxWidth = room, .tabular = true};
    const std::string value = item.value();
    // A least width keeps the left chevron under the mouse as the value changes.
    const float width = std::min(
        room, std::max(canvas.textWidth(value, style), hasSteppers ? leastValueWidth_ : 0));
    canvas.text(value, row.cutRight(width).center(), style);
    if (hasSteppers) drawStepper(-1);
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
                },
            .isOn = [&value] { return value; }};
}

std::size_t cycled(std::size_t value, int step, std::size_t count) {
    return (value + (step < 0 ? count - 1 : 1)) % count;
}

} // namespace kickwell::app
