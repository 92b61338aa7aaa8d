#pragma once

#include "app/ui/drag.hpp"
#include "app/ui/highlight.hpp"
#include "app/ui/hints.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kickwell::app {

/// Shows where a number stands in its range, and lets the mouse drag it.
struct Slider {
    std::function<float()> share;   ///< From 0 to 1.
    std::function<void(float)> set; ///< To the value nearest to such a share.
    std::string widestValue;        ///< Keeps the track still as the value changes.
};

/// A row of a menu. One that can neither be activated nor adjusted is shown as fixed.
struct MenuItem {
    std::string label;
    std::function<void()> activate;
    std::function<std::string()> value;   ///< Shown at the right.
    std::function<void(int step)> adjust; ///< By -1 or 1. Confirm steps forward, if nothing else.
    std::string help;                     ///< For the scene to show beside the menu.
    bool startsGroup = false;
    bool hasFineSteps = false; ///< A key that is held takes more and more of them at once.
    bool isMarked = false;     ///< With a dot, such as for a change.
    bool opensPage = false;
    std::optional<Slider> slider;
    std::function<bool()> isOn; ///< Makes it a switch.
};

/// A list that scrolls, worked by keyboard, pad or mouse.
class Menu {
public:
    explicit Menu(UiContext ui) : ui_(ui) {}

    /// The selection keeps its place. An item's own function may call this.
    void setItems(std::vector<MenuItem> items);

    /// Returns whether the command was one for the menu.
    bool handle(const CommandEvent& event);
    /// Returns whether the event dragged a slider.
    bool handle(const WindowEvent& event);

    void draw(Canvas& canvas, const Rect& area);
    /// On a panel, which is cut from the top of `column` and is no higher than the items need.
    void drawOnPanel(Canvas& canvas, Rect& column);

    /// The height at which every item shows.
    [[nodiscard]] float fullHeight() const;

    /// How to work the selected item.
    [[nodiscard]] std::vector<Hint> hints(std::string confirmText = "OK") const;

    [[nodiscard]] bool empty() const { return items_.empty(); }
    [[nodiscard]] std::size_t selected() const { return selected_; }
    [[nodiscard]] const MenuItem& selectedItem() const { return items_.at(selected_); }
    void select(std::size_t index);

private:
    void moveTo(std::size_t index);
    void activate();
    void adjust(int step);
    void adjustByKey(int step, bool isRepeat);
    void measureSliders(Canvas& canvas);
    void drawItem(Canvas& canvas, std::size_t index, const Rect& row, const Rect& plate);
    void drawValue(Canvas& canvas, std::size_t index, Rect& row, Color color);
    void drawSwitchOf(Canvas& canvas, std::size_t index, Rect& row, float lit);
    void drawSliderOf(Canvas& canvas, std::size_t index, Rect& row, float lit);

    struct SliderTrack {
        std::size_t index = 0;
        Rect area;
    };

    UiContext ui_;
    std::vector<MenuItem> items_;
    std::size_t selected_ = 0;
    float scroll_ = 0;
    int repeats_ = 0;
    Highlight highlight_;
    Glide<float> knob_; ///< Of the selected switch.
    Drag drag_;
    // These are of the latest frame.
    std::vector<SliderTrack> tracks_;
    float sliderLabelWidth_ = 0;
    float leastValueWidth_ = 0;
};

/// Items for the usual kinds of setting. `onChange` runs after each change.
[[nodiscard]] MenuItem switchItem(std::string label, bool& value, std::function<void()> onChange);

/// `value` moved by `step` among `count` choices, going round at the ends.
[[nodiscard]] std::size_t cycled(std::size_t value, int step, std::size_t count);

} // namespace kickwell::app
