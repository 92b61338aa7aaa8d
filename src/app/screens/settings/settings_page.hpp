#pragma once

#include "app/shell/context.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/stat.hpp"

namespace kickwell::app {

/// A screen of settings: a menu, the help of its selected item, and a picture beside them.
class SettingsPage : public Scene {
public:
    SettingsPage(Context& context, std::string title, std::string detail = {});

    void onEnter() override { refresh(); }
    void onFilesChanged() override { refresh(); }
    bool onWindowEvent(const WindowEvent& event) override;
    void onCommand(const CommandEvent& event) override;
    void draw(Canvas& canvas) override;
    [[nodiscard]] std::string title() const override { return title_; }

protected:
    /// Asked again after every change, so an item may hold text that depends on the settings.
    [[nodiscard]] virtual std::vector<MenuItem> items() = 0;

    /// Where the window is narrow.
    [[nodiscard]] virtual float leastMenuWidth() const { return 400; }

    /// By default a sample of a game, as it now looks.
    virtual void drawBeside(Canvas& canvas, const Rect& area);
    [[nodiscard]] virtual SideStats sampleStats(const Canvas& /*canvas*/) { return {}; }
    [[nodiscard]] virtual std::vector<Hint> hints();

    /// Puts the settings into effect, and saves them.
    void commit();
    void refresh() { menu_.setItems(items()); }

    /// Opens another scene. The summary says how its main settings stand.
    [[nodiscard]] MenuItem pageItem(std::string label, SceneMaker make, std::string help,
                                    std::string summary = {});
    [[nodiscard]] MenuItem toggle(std::string label, bool& value, std::string help);

    /// Asks for the selected item's number. `take` returns whether the text was one that it allows.
    void askForNumber(const std::string& allowed, std::function<bool(const std::string&)> take);

    /// A number that goes through `stops`, which rise, and not round. Any between them can be
    /// typed.
    [[nodiscard]] MenuItem stepper(std::string label, int& value, std::vector<int> stops,
                                   std::function<std::string(int)> text, std::string help);

    /// The same for a number whose 0 means "no limit", and so comes after the last stop.
    [[nodiscard]] MenuItem limitStepper(std::string label, int& value, std::vector<int> stops,
                                        std::function<std::string(int)> text, std::string help);

    /// A percentage, in steps of five, with a slider.
    [[nodiscard]] MenuItem percentage(std::string label, int& value, int least, int most,
                                      std::string help);

    /// One with these stops, evenly spaced from left to right.
    [[nodiscard]] Slider sliderOver(int& value, const std::vector<int>& stops,
                                    std::string widestValue);

    [[nodiscard]] Context& context() const { return *context_; }
    [[nodiscard]] Settings& settings() const { return context_->settings; }
    [[nodiscard]] const Menu& menu() const { return menu_; }

private:
    void askForWholeNumber(int& value, int least, int most, const std::string& allowed);

    Context* context_;
    std::string title_;
    std::string detail_;
    Menu menu_;
    std::optional<Engine> sample_;
    std::string firstDigit_; ///< That opens the question for a number.
};

/// `item`, with a gap above it.
[[nodiscard]] MenuItem startingGroup(MenuItem item);

} // namespace kickwell::app
