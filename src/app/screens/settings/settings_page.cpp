#include "app/screens/settings/settings_page.hpp"

#include "app/screens/settings/settings_sample.hpp"
#include "app/shell/text_entry.hpp"
#include "app/ui/player_view.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <charconv>
#include <cmath>
#include <limits>
#include <utility>

namespace kickwell::app {
namespace {

constexpr float settingsHelpHeight = 112;

int nextStop(const std::vector<int>& stops, int value, int step) {
    if (step > 0) {
        const auto above = std::ranges::upper_bound(stops, value);
        return above == stops.end() ? value : *above;
    }
    const auto reached = std::ranges::lower_bound(stops, value);
    return reached == stops.begin() ? value : *std::prev(reached);
}

bool takesTyping(const MenuItem& item) { return item.adjust && item.activate; }

void drawSettingHelp(Canvas& canvas, Rect area, const std::string& help) {
    const Rect inside = area.inset(14, 10);
    TextStyle style{15, canvas.colors().text};
    while (style.size > 11 && canvas.paragraphHeight(help, inside.width, style) > inside.height)
        style.size -= 1;
    area.height = std::min(area.height, canvas.paragraphHeight(help, inside.width, style) + 20);
    drawPanel(canvas, area);
    canvas.paragraph(help, inside, style);
}

} // namespace

SettingsPage::SettingsPage(Context& context, std::string title, std::string detail)
    : context_(&context), title_(std::move(title)), detail_(std::move(detail)), menu_(context) {}

bool SettingsPage::onWindowEvent(const WindowEvent& event) {
    if (menu_.handle(event)) return true;
    const auto* typed = std::get_if<TextEvent>(&event);
    if (typed == nullptr || typed->text.find_first_of("0123456789") != 0 || menu_.empty() ||
        !takesTyping(menu_.selectedItem()))
        return false;
    firstDigit_ = typed->text;
    menu_.selectedItem().activate();
    return true;
}

void SettingsPage::onCommand(const CommandEvent& event) {
    if (!menu_.handle(event) && event.pressed && event.command == Command::Back)
        context_->scenes.pop();
}

void SettingsPage::draw(Canvas& canvas) {
    Rect page = pageOf(canvas, 980).centered({980, 620});
    cutHeadingWithBack(*context_, page, title_, detail_);
    Rect column = page.cutLeft(std::max(leastMenuWidth(), page.width * 0.49F));
    page.cutLeft(gutter);
    const Rect list =
        column.cutTop(std::min(menu_.fullHeight() + 12, column.height - settingsHelpHeight - 10));
    drawPanel(canvas, list);
    menu_.draw(canvas, list.inset(6));
    column.cutTop(10);
    drawSettingHelp(canvas, column.cutTop(settingsHelpHeight), menu_.selectedItem().help);
    drawBeside(canvas, page);
    canvas.nextLayer();
    drawHints(canvas, hints());
}

void SettingsPage::drawBeside(Canvas& canvas, const Rect& area) {
    const std::shared_ptr<const Ruleset>& rules = context_->rules->rules;
    if (!sample_ || &sample_->rules() != rules.get()) sample_ = sampleGame(rules);
    PlayerView{}.draw(canvas, area, *sample_, sampleStats(canvas));
}

std::vector<Hint> SettingsPage::hints() {
    std::vector<Hint> hints =
        menu_.hints(takesTyping(menu_.selectedItem()) ? "Type a number" : "OK");
    hints.push_back(hintFor(*context_, {Command::Back}, "Back"));
    return hints;
}

void SettingsPage::commit() {
    context_->commitSettings();
    refresh();
}

MenuItem SettingsPage::pageItem(std::string label, SceneMaker make, std::string help,
                                std::string summary) {
    return {.label = std::move(label),
            .activate = [this, make = std::move(make)] { context_->scenes.push(make()); },
            .value = [summary = std::move(summary)] { return summary; },
            .help = std::move(help),
            .opensPage = true};
}

MenuItem SettingsPage::toggle(std::string label, bool& value, std::string help) {
    MenuItem item = switchItem(std::move(label), value, [this] { commit(); });
    item.help = std::move(help);
    return item;
}

void SettingsPage::askForNumber(const std::string& allowed,
                                std::function<bool(const std::string&)> take) {
    const MenuItem& item = menu_.selectedItem();
    const auto accept = [this, allowed, take = std::move(take)](const std::string& text) {
        if (!text.empty() && !take(text)) return allowed;
        commit();
        return std::string{};
    };
    context_->scenes.push(makeTextEntryScene(
        *context_, {.title = item.label,
                    .help = fmt::format("{allowed}\nNow: {value}", fmt::arg("allowed", allowed),
                                        fmt::arg("value", item.value())),
                    .text = std::exchange(firstDigit_, {}),
                    .accept = accept}));
}

void SettingsPage::askForWholeNumber(int& value, int least, int most, const std::string& allowed) {
    askForNumber(allowed, [&value, least, most](const std::string& text) {
        const char* end = text.data() + text.size();
        int number = 0;
        const auto [stop, error] = std::from_chars(text.data(), end, number);
        if (error != std::errc{} || stop != end || number < least || number > most) return false;
        value = number;
        return true;
    });
}

MenuItem SettingsPage::stepper(std::string label, int& value, std::vector<int> stops,
                               std::function<std::string(int)> text, std::string help) {
    return {.label = std::move(label),
            .activate =
                [this, &value, least = stops.front(), most = stops.back()] {
                    askForWholeNumber(value, least, most,
                                      fmt::format("Type a whole number from {least} to {most}.",
                                                  fmt::arg("least", least),
                                                  fmt::arg("most", most)));
                },
            .value = [&value, text = std::move(text)] { return text(value); },
            .adjust =
                [this, &value, stops = std::move(stops)](int step) {
                    value = nextStop(stops, value, step);
                    commit();
                },
            .help = std::move(help)};
}

MenuItem SettingsPage::limitStepper(std::string label, int& value, std::vector<int> stops,
                                    std::function<std::string(int)> text, std::string help) {
    static constexpr int unlimited = std::numeric_limits<int>::max();
    const std::string allowed =
        fmt::format("Type a whole number from 1 to {most}, or 0 for “{none}”.",
                    fmt::arg("most", stops.back()), fmt::arg("none", text(0)));
    MenuItem item = stepper(std::move(label), value, stops, std::move(text), std::move(help));
    item.activate = [this, &value, most = stops.back(), allowed] {
        askForWholeNumber(value, 0, most, allowed);
    };
    stops.push_back(unlimited);
    item.adjust = [this, &value, stops = std::move(stops)](int step) {
        const int next = nextStop(stops, value == 0 ? unlimited : value, step);
        value = next == unlimited ? 0 : next;
        commit();
    };
    return item;
}

MenuItem SettingsPage::percentage(std::string label, int& value, int least, int most,
                                  std::string help) {
    std::vector<int> stops;
    for (int stop = least; stop <= most; stop += 5) stops.push_back(stop);
    MenuItem item = stepper(
        std::move(label), value, stops,
        [](int percent) { return fmt::format("{percent}%", fmt::arg("percent", percent)); },
        std::move(help));
    item.slider = sliderOver(value, stops, "100%");
    return item;
}

Slider SettingsPage::sliderOver(int& value, const std::vector<int>& stops,
                                std::string widestValue) {
    const auto last = static_cast<float>(stops.size() - 1);
    return {[&value, stops, last] {
                const auto nearest = std::ranges::min_element(
                    stops, {}, [&value](int stop) { return std::abs(stop - value); });
                return static_cast<float>(nearest - stops.begin()) / last;
            },
            [this, &value, stops, last](float share) {
                const int chosen = stops[static_cast<std::size_t>(std::lround(share * last))];
                if (std::exchange(value, chosen) != chosen) commit();
            },
            std::move(widestValue)};
}

MenuItem startingGroup(MenuItem item) {
    item.startsGroup = true;
    return item;
}

} // namespace kickwell::app
