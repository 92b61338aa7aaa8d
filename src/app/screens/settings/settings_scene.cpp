#include "app/screens/settings/settings_scene.hpp"

#include "app/screens/settings/controls_scene.hpp"
#include "app/screens/settings/handling_scene.hpp"
#include "app/screens/settings/hud_page.hpp"
#include "app/screens/settings/settings_page.hpp"
#include "app/screens/settings/sound_page.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <utility>

namespace kickwell::app {
namespace {

std::string handlingSummary(const Handling& handling) {
    const auto milliseconds = [](std::chrono::microseconds time) {
        return std::chrono::round<std::chrono::milliseconds>(time).count();
    };
    return fmt::format("DAS {das} ms · ARR {arr} ms", fmt::arg("das", milliseconds(handling.das)),
                       fmt::arg("arr", milliseconds(handling.arr)));
}

class DisplayPage final : public SettingsPage {
public:
    explicit DisplayPage(Context& owner) : SettingsPage(owner, "Display") {
        lookAtTheme(owner.settings.theme.empty() ? ""
                                                 : owner.themes.listedName(owner.settings.theme));
    }

private:
    std::vector<MenuItem> items() override {
        MenuItem cap = limitedFrames();
        if (settings().vsync)
            cap = {.label = cap.label,
                   .value = [] { return "the screen’s rate"; },
                   .help = "Turn vsync off to choose a frame rate of your own."};
        MenuItem scale = percentage("Interface scale", settings().interfaceScale, 70, 130,
                                    "The size of text and menus, as far as the window has room.");
        scale.slider.reset(); // It would move from under the pointer.
        return {themeItem(),
                std::move(scale),
                startingGroup(
                    percentage("Strength of effects", settings().effectsStrength, 0, 100,
                               "Of sparks, shakes, light and weather. At 0 only the pieces move.")),
                toggle("Ghost", settings().ghost,
                       "Shows where the piece will land, if the rules allow it."),
                toggle("Grid", settings().grid, "Draws the well’s rows and columns."),
                startingGroup(toggle("Full screen", settings().fullScreen,
                                     "Fills the screen, at the desktop’s resolution.")),
                toggle("Vsync", settings().vsync,
                       "Draws in step with the screen, so that the picture never tears. Without "
                       "it, a move may show a little sooner."),
                std::move(cap)};
    }

    MenuItem limitedFrames() {
        return stepper(
            "Frame cap", settings().frameCap, {30, 60, 75, 90, 120, 144, 165, 240, 360, 500, 1000},
            [](int rate) { return fmt::format("{rate} a second", fmt::arg("rate", rate)); },
            "The most pictures to draw. Keys are read a thousand times a second whatever this "
            "says.");
    }

    MenuItem themeItem() {
        const Theme& inUse = context().canvas.theme();
        const bool isAutomatic = theme_.empty();
        const std::string help{trimmed(fmt::format(
            "{description}\nYour own go in the “themes” folder, beside your replays.",
            fmt::arg("description", isAutomatic
                                        ? "The theme that a game asks for, or else the default one."
                                        : inUse.description)))};
        return {.label = "Theme",
                .value =
                    [this, name = isAutomatic ? "Automatic" : inUse.name] {
                        return themeProblem_
                                   ? fmt::format("{theme} (has errors)", fmt::arg("theme", theme_))
                                   : name;
                    },
                .adjust = [this](int step) { stepTheme(step); },
                .help = themeProblem_.value_or(help)};
    }

    void lookAtTheme(const std::string& name) {
        theme_ = name;
        themeProblem_.reset();
        try {
            std::ignore = context().themes.load(name);
        } catch (const json::Error& error) {
            themeProblem_ = error.diagnostics().all().front().headline();
        }
    }

    /// A broken theme is stopped at, to say what is wrong with it, but never used.
    void stepTheme(int step) {
        std::vector<std::string> names = context().themes.names();
        // The default comes twice: last as a choice that no game overrides.
        names.push_back(std::exchange(names.front(), ""));
        const auto place =
            static_cast<std::size_t>(std::ranges::find(names, theme_) - names.begin());
        lookAtTheme(names[cycled(place, step, names.size())]);
        if (!themeProblem_) settings().theme = theme_;
        commit();
    }

    std::string theme_;
    std::optional<std::string> themeProblem_;
};

class AccessibilityPage final : public SettingsPage {
public:
    explicit AccessibilityPage(Context& owner) : SettingsPage(owner, "Accessibility") {}

private:
    std::vector<MenuItem> items() override {
        return {
            toggle("Colour-blind palette", settings().colorBlind,
                   "Gives the pieces colours that stay apart with the common kinds of colour "
                   "blindness."),
            toggle("Patterns", settings().patterns,
                   "Marks each piece with a pattern of its own, so that colour is not needed."),
            toggle("Reduced motion", settings().reducedMotion,
                   "Nothing shakes, slides or flies about, apart from the pieces."),
            toggle("No flashes", settings().noFlashes, "Locks and line clears do not light up.")};
    }
};

class SettingsScene final : public SettingsPage {
public:
    SettingsScene(Context& owner, bool isInGame)
        : SettingsPage(owner, "Settings", "Every change is saved at once"), isInGame_(isInGame) {}

private:
    std::vector<MenuItem> items() override {
        return {
            pageItem(
                "Handling",
                [this] {
                    return makeHandlingScene(context(), settings().handling,
                                             isInGame_ ? "Changes take effect with the next game"
                                                       : "");
                },
                isInGame_ ? "How quickly pieces slide and drop, with a board to try it on. Changes "
                            "take effect with the next game."
                          : "How quickly pieces slide and drop, with a board to try it on.",
                handlingSummary(settings().handling)),
            pageItem(
                "Controls",
                [this] { return makeControlsScene(context(), EditedControls{context()}); },
                "Keys, buttons and sticks for every action, presets, and setting up a pad."),
            pageItem(
                "Sound", [this] { return makeSoundPage(context(), isInGame_); },
                "The music, and how loud it and the effects are.", soundSummary()),
            pageItem(
                "Display", [this] { return std::make_unique<DisplayPage>(context()); },
                "Theme, effects, ghost, grid, full screen and frame rate.",
                context().canvas.theme().name),
            pageItem(
                "Game screen", [this] { return makeHudPage(context()); },
                "Which statistics stand beside the board, finesse faults, and the key bar."),
            pageItem(
                "Accessibility", [this] { return std::make_unique<AccessibilityPage>(context()); },
                "A colour-blind palette, patterns, reduced motion and no flashes."),
            startingGroup(limitStepper(
                "Replays to keep", settings().keepReplays,
                {10, 25, 50, 100, 250, 500, 1000, 2500, 5000},
                [](int count) { return count == 0 ? "All" : groupedDigits(count); },
                keepingHelp()))};
    }

    [[nodiscard]] std::string soundSummary() const {
        if (settings().muted) return "Muted";
        return fmt::format("Music {music}% · Effects {effects}%",
                           fmt::arg("music", settings().musicVolume),
                           fmt::arg("effects", settings().effectsVolume));
    }

    [[nodiscard]] std::string keepingHelp() const {
        if (settings().keepReplays == 0)
            return "Every replay is kept. Choosing a number deletes older replays for good, each "
                   "time a game ends. Your bests always stay.";
        return fmt::format(
            "When your next game ends, all but the newest {count} replays are deleted for good. "
            "Your bests always stay. Go back to “All” to keep them.",
            fmt::arg("count", groupedDigits(settings().keepReplays)));
    }

    bool isInGame_;
};

/// While it is open, the seat's own device and bindings play on the board for trying the handling.
class PlayerPage final : public SettingsPage {
public:
    PlayerPage(Context& owner, int seat, const VersusDevices& devices)
        : SettingsPage(owner, fmt::format("Player {number}", fmt::arg("number", seat + 1)),
                       owner.input.deviceName(devices.at(static_cast<std::size_t>(seat)))),
          seat_(seat), controls_(owner, seat, devices) {}

    ~PlayerPage() override { context().input.setSeats({}); }

    void onEnter() override {
        context().input.setSeats({{controls_.device(), controls_.get()}});
        SettingsPage::onEnter();
    }

private:
    std::vector<MenuItem> items() override {
        Handling& handling = seat_ == 0 ? settings().handling : settings().secondHandling;
        return {pageItem(
                    "Handling",
                    [this, &handling] { return makeHandlingScene(context(), handling, title()); },
                    seat_ == 0 ? "How quickly pieces slide and drop. The first player’s is also "
                                 "used when playing alone."
                               : "How quickly this player’s pieces slide and drop. It is saved for "
                                 "the next match.",
                    handlingSummary(handling)),
                pageItem(
                    "Controls", [this] { return makeControlsScene(context(), controls_, title()); },
                    controls_.isHalfOfKeyboard() ? "This player’s keys when the keyboard is shared."
                                                 : "This player’s keys, buttons and sticks.")};
    }

    int seat_;
    EditedControls controls_;
};

} // namespace

std::unique_ptr<Scene> makePlayerSettingsScene(Context& context, int seat,
                                               const VersusDevices& devices) {
    return std::make_unique<PlayerPage>(context, seat, devices);
}

std::unique_ptr<Scene> makeSettingsScene(Context& context) {
    return std::make_unique<SettingsScene>(context, false);
}

std::unique_ptr<Scene> makePausedSettingsScene(Context& context) {
    return std::make_unique<SettingsScene>(context, true);
}

} // namespace kickwell::app
