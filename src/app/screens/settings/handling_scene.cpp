#include "app/screens/settings/handling_scene.hpp"

#include "app/screens/play/game_sounds.hpp"
#include "app/screens/play/live_input.hpp"
#include "app/screens/settings/handling_values.hpp"
#include "app/screens/settings/settings_page.hpp"
#include "app/ui/player_view.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <numeric>
#include <utility>

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds longestChosenDelay{500};
// Where the sliders end. Keys and typing go further.
constexpr std::chrono::milliseconds longestDraggedDelay{300};
constexpr std::chrono::milliseconds longestDraggedRepeat{100};
constexpr int fastestChosenSoftDrop = 40;

Game trialGame(const Context& context, const Handling& handling) {
    GameSetup setup;
    setup.rules = context.rules->rules;
    setup.seed = context.freshSeed();
    setup.mode.levelUp = false;
    setup.mode.gameOver = false;
    setup.handling.fill(handling);
    Game game{std::move(setup)};
    game.tick();
    return game;
}

/// The keys that work the menu also play, so the menu and the board take turns.
class HandlingScene final : public SettingsPage {
public:
    HandlingScene(Context& owner, Handling& handling, std::string detail)
        : SettingsPage(owner, "Handling", std::move(detail)), handling_(handling),
          game_(trialGame(owner, handling)) {}

    void onFilesChanged() override {
        SettingsPage::onFilesChanged();
        isTrying_ = false;
        game_ = trialGame(context(), handling_);
        view_.reset();
    }

    void onInterrupt() override { isTrying_ = false; }

    bool onWindowEvent(const WindowEvent& event) override {
        if (!isTrying_) return SettingsPage::onWindowEvent(event);
        const auto* click = std::get_if<MouseButtonEvent>(&event);
        if (click == nullptr || !click->down) return false;
        isTrying_ = false;
        return true;
    }

    void onCommand(const CommandEvent& event) override {
        if (isTrying_)
            play(event);
        else if (event.pressed && event.command == Command::Option)
            startTrying();
        else if (event.stroke != spentStroke_)
            SettingsPage::onCommand(event);
    }

    void update() override {
        if (!isTrying_) return;
        input_.play(context().now, [this](const TickInputs& inputs) {
            game_.tick(inputs);
            view_.notice(game_.events(), game_.engine(), context().now);
            playSounds(context().audio, game_.events(), game_.engine());
        });
    }

    [[nodiscard]] bool isRunning() const override { return isTrying_; }
    [[nodiscard]] std::string title() const override {
        return isTrying_ ? "Trying it out" : "Handling";
    }

private:
    [[nodiscard]] const Ruleset& rules() const { return *context().rules->rules; }

    void startTrying() {
        if (game_.setup().handling[0] != handling_) game_ = trialGame(context(), handling_);
        view_.reset();
        input_.start(game_.rules(), context().now, context().input);
        isTrying_ = true;
    }

    void play(const CommandEvent& event) {
        input_.add(event);
        if (!event.pressed) return;
        // The key that opens the board leaves it too, unless it plays, as a pad's button does.
        const bool plays = event.device.isPad() || event.stroke == spentStroke_;
        const bool leaves =
            event.command == Command::Pause || (event.command == Command::Option && !plays);
        if (leaves) isTrying_ = false;
        if (leaves || actionOf(event.command)) spentStroke_ = event.stroke;
        if (event.command == Command::Restart) {
            game_ = trialGame(context(), handling_);
            startTrying();
        }
    }

    std::vector<MenuItem> items() override {
        const FixedHandling& fixed = rules().handling;
        const auto atFirstLevel = [this](const std::optional<StepTable<Ticks>>& table) {
            return table ? std::optional{table->nearest(rules().firstLevel())} : std::nullopt;
        };
        return {
            delayItem("DAS", handling_.das, atFirstLevel(fixed.das),
                      "Delayed auto shift: how long you hold left or right before the piece starts "
                      "to slide. Lower is quicker, but taps may slip."),
            delayItem("ARR", handling_.arr, atFirstLevel(fixed.arr),
                      "Auto repeat rate: the time from one column to the next as the piece slides. "
                      "At 0 it reaches the wall at once.",
                      longestDraggedRepeat),
            softDropItem(),
            delayItem(
                "DAS cut", handling_.dasCut, fixed.dasCut,
                "Holds back a slide for this long after a rotation or a new piece frees it, so "
                "that it does not shoot off. 0 is off."),
            delayItem("Drop guard", handling_.hardDropGuard, fixed.hardDropGuard,
                      "Ignores hard drop for this long after a piece locks by itself, so that a "
                      "late press does not drop the next one. 0 is off."),
            switchUnlessFixed(
                "IRS", handling_.initialRotation, fixed.irs,
                "Initial rotation: keep a rotate key down, and the next piece appears "
                "already rotated."),
            switchUnlessFixed(
                "IHS", handling_.initialHold, fixed.ihs,
                "Initial hold: keep the hold key down, and the next piece goes straight to hold."),
            startingGroup(stepSizeItem()),
            {.label = "Restore defaults",
             .activate =
                 [this] {
                     handling_ = {};
                     commit();
                 },
             .help = "Puts everything above back as it came."}};
    }

    /// `item` as these rules fix it.
    [[nodiscard]] MenuItem fixedAt(const MenuItem& item, const std::string& value) const {
        return {
            .label = item.label,
            .value = [value] { return fmt::format("{value} (fixed)", fmt::arg("value", value)); },
            .help = fmt::format(
                "Fixed by the {rules} rules; your own {value} applies under others.\n{help}",
                fmt::arg("rules", rules().name), fmt::arg("value", item.value()),
                fmt::arg("help", item.help))};
    }

    void askForTime(std::chrono::microseconds& time, const Clock& clock) {
        askForNumber(
            fmt::format(
                "Type milliseconds up to {most}, such as 83, or frames, such as 5f or 1.5f.",
                fmt::arg("most", longestChosenDelay.count())),
            [&time, clock](const std::string& text) {
                const auto typed = typedTime(text, clock, longestChosenDelay);
                time = typed.value_or(time);
                return typed.has_value();
            });
    }

    Slider timeSlider(std::chrono::microseconds& time, const Clock& clock,
                      std::chrono::microseconds end) {
        return {[&time, end] { return Seconds{time} / Seconds{end}; },
                [this, &time, clock, end](float share) {
                    const auto chosen = roundedTime(end * share, stepSize_, clock);
                    if (std::exchange(time, chosen) != chosen) commit();
                },
                "000.0 ms · 00.0 f"};
    }

    MenuItem delayItem(std::string label, std::chrono::microseconds& time,
                       std::optional<Ticks> fixed, std::string help,
                       std::chrono::microseconds sliderEnd = longestDraggedDelay) {
        const Clock clock = rules().clock;
        MenuItem item{.label = std::move(label),
                      .activate = [this, &time, clock] { askForTime(time, clock); },
                      .value = [&time, clock] { return handlingTimeText(time, clock); },
                      .adjust =
                          [this, &time, clock](int step) {
                              time = steppedTime(time, step, stepSize_, clock, longestChosenDelay);
                              commit();
                          },
                      .help = std::move(help),
                      .hasFineSteps = true,
                      .slider = timeSlider(time, clock, sliderEnd)};
        if (fixed) return fixedAt(item, handlingTimeText(clock.timeOf(*fixed), clock));
        if (const auto played = clock.timeOf(clock.ticksIn(time));
            std::chrono::abs(played - time) > std::chrono::milliseconds{1})
            item.help =
                fmt::format("{help}\nThese rules round it to {time}.", fmt::arg("help", item.help),
                            fmt::arg("time", handlingTimeText(played, clock)));
        return item;
    }

    MenuItem softDropItem() {
        std::vector<int> factors(fastestChosenSoftDrop);
        std::iota(factors.begin(), factors.end(), 1);
        const Clock clock = rules().clock;
        MenuItem item = limitStepper(
            "Soft drop", handling_.softDropFactor, factors,
            [clock](int factor) { return softDropText({factor}, clock); },
            fmt::format("How fast the piece falls while you hold soft drop. After {fastest} comes "
                        "Instant: straight to the floor, without locking.",
                        fmt::arg("fastest", fastestChosenSoftDrop)));
        factors.push_back(0); // Instant.
        item.slider = sliderOver(handling_.softDropFactor, factors,
                                 softDropText({fastestChosenSoftDrop}, clock));
        if (!rules().softDrop) return fixedAt(item, "None");
        if (const auto& fixed = rules().handling.softDrop)
            return fixedAt(item, softDropText(*fixed, clock));
        return item;
    }

    MenuItem switchUnlessFixed(std::string label, bool& value, std::optional<bool> fixed,
                               std::string help) {
        MenuItem item = toggle(std::move(label), value, std::move(help));
        if (fixed) return fixedAt(item, *fixed ? "On" : "Off");
        return item;
    }

    MenuItem stepSizeItem() {
        return {.label = "Step by",
                .value =
                    [this] {
                        return std::string{
                            handlingStepNames.at(static_cast<std::size_t>(stepSize_))};
                    },
                .adjust =
                    [this](int step) {
                        stepSize_ = static_cast<HandlingStep>(cycled(
                            static_cast<std::size_t>(stepSize_), step, handlingStepNames.size()));
                    },
                .help = "How far one press changes a time above. Choose frames to copy your "
                        "settings from a game that counts in them."};
    }

    /// A time is a long value, and its slider needs room beside it.
    [[nodiscard]] float leastMenuWidth() const override { return 425; }

    void drawBeside(Canvas& canvas, const Rect& area) override {
        if (isTrying_) {
            canvas.nextLayer();
            drawVeil(canvas, 0.5F);
        }
        const BoardLayout layout = view_.draw(canvas, area, game_.engine());
        canvas.nextLayer();
        if (isTrying_) {
            canvas.clearHotspots();
            return;
        }
        const Rect box = area.centered({160, 48}).movedBy(layout.well.center() - area.center());
        drawPanel(canvas, box, canvas.colors().accent);
        drawHintRows(canvas, box, {hintFor(context(), {Command::Option}, "Try it here")});
        canvas.addHotspot({area, [this] { startTrying(); }, {}});
    }

    std::vector<Hint> hints() override {
        std::vector<Hint> shown =
            isTrying_ ? pieceHints(context(), game_.rules()) : SettingsPage::hints();
        if (isTrying_)
            shown.push_back(hintFor(context(), {Command::Pause}, "Done"));
        else
            shown.insert(shown.end() - 1, hintFor(context(), {Command::Option}, "Try it"));
        return shown;
    }

    Handling& handling_;
    Game game_;
    PlayerView view_;
    LiveInput input_;
    HandlingStep stepSize_ = HandlingStep::Millisecond;
    bool isTrying_ = false;
    std::optional<std::uint32_t> spentStroke_;
};

} // namespace

std::unique_ptr<Scene> makeHandlingScene(Context& context, Handling& handling, std::string detail) {
    if (detail.empty())
        detail =
            fmt::format("With the {rules} rules", fmt::arg("rules", context.rules->rules->name));
    return std::make_unique<HandlingScene>(context, handling, std::move(detail));
}

} // namespace kickwell::app
