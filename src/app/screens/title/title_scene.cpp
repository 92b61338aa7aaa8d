#include "app/screens/title/title_scene.hpp"

#include "app/screens/lab/lab_scene.hpp"
#include "app/screens/play/game_choice.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/screens/replays/replay_browser_scene.hpp"
#include "app/screens/results/records_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/screens/title/cards.hpp"
#include "app/screens/title/continue_row.hpp"
#include "app/screens/title/rules_scene.hpp"
#include "app/screens/title/start_scene.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

class TitleScene final : public Scene {
public:
    explicit TitleScene(Context& context) : context_(context), menu_(context), continue_(context) {
        continue_
            .refresh(); // Even if it is never shown, since a crashed game's score is counted then.
        listChoices();
        const auto last = std::ranges::find(modes_, context.mode->name, &LoadedMode::name);
        if (last != modes_.end()) menu_.select(last - modes_.begin());
    }

    void onEnter() override {
        if (std::exchange(wasShown_, true)) listChoices();
        continue_.refresh();
        isTouched_ = false;
    }
    void onFilesChanged() override { listChoices(); }

    void onCommand(const CommandEvent& event) override {
        isTouched_ = isTouched_ || event.pressed;
        if (menu_.handle(event) || !event.pressed) return;
        if (event.command == Command::Back) menu_.select(SIZE_MAX);
        if (event.command == Command::Restart && isOnContinue()) continue_.askToDiscard();
    }

    void update() override {
        const std::size_t before = firstMode();
        const std::size_t selected = menu_.selected();
        if (!continue_.update()) return;
        listChoices();
        // The row must not come under a finger that is already on its way.
        menu_.select(continue_.hasNews() && !isTouched_
                         ? 0
                         : std::max(selected + firstMode(), before) - before);
    }

    void draw(Canvas& canvas) override {
        if (continue_.isListing()) canvas.requestFrame();
        Rect page = pageOf(canvas, 980).centered({980, 640});
        drawLogo(canvas, page.cutTop(page.height < 560 ? 56 : 76));
        page.cutTop(page.height < 500 ? 12 : gutter);
        menu_.draw(canvas, page.cutLeft(std::min(330.F, page.width * 0.42F)));
        page.cutLeft(gutter * 1.5F);

        if (isOnContinue())
            continue_.drawCard(canvas, page.cutTop(210));
        else
            drawCards(canvas, page);

        std::vector<Hint> hints =
            menu_.hints(isOnContinue() || selectedMode() != nullptr ? "Play" : "OK");
        if (isOnContinue()) hints.push_back(hintFor(context_, {Command::Restart}, "Discard"));
        hints.push_back(
            hintFor(context_, {Command::Mute}, context_.settings.muted ? "Unmute" : "Mute"));
        hints.push_back(hintFor(context_, {Command::FullScreen}, "Full screen"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return ""; }

private:
    [[nodiscard]] std::size_t firstMode() const { return continue_.empty() ? 0 : 1; }
    [[nodiscard]] bool isOnContinue() const { return menu_.selected() < firstMode(); }

    [[nodiscard]] const LoadedMode* selectedMode() const {
        const std::size_t index = menu_.selected() - firstMode();
        return !isOnContinue() && index < modes_.size() ? &modes_[index] : nullptr;
    }

    void drawCards(Canvas& canvas, Rect area) {
        const LoadedRuleset& rules = rulesOfSelection();
        drawRulesCard(canvas, area.cutBottom(std::max(230.F, area.height * 0.47F)), rules);
        area.cutBottom(16);
        const LoadedMode* mode = selectedMode();
        const bool isRanked = mode != nullptr && mode->mode && rules.rules &&
                              mode->mode->rank != Mode::Rank::Unranked;
        const std::optional<RecordTable> records =
            isRanked ? recordsFor(context_, rules, *mode) : std::nullopt;
        if (isRanked && !records) canvas.requestFrame();
        const MenuItem& item = menu_.selectedItem();
        drawChoiceCard(canvas, area, item.label, item.help, records ? &*records : nullptr);
    }

    void drawLogo(Canvas& canvas, Rect area) const {
        canvas.picture(context_.logo, area.cutLeft(area.height));
        area.cutLeft(16);
        const float size = area.height * 0.7F;
        Vec pen = area.leftMiddle();
        pen.x += canvas.text(
            "Kick", pen,
            {.size = size, .color = canvas.colors().accent, .bold = true, .tracking = -1});
        canvas.text("well", pen,
                    {.size = size, .color = canvas.colors().text, .bold = true, .tracking = -1});
        canvas.text("Every rule is data", area.rightMiddle() + Vec{0, size * 0.24F},
                    {.size = 17, .color = canvas.colors().muted, .align = Align::Right});
    }

    /// What the selected mode would be played with, or why it cannot be.
    [[nodiscard]] const LoadedRuleset& rulesOfSelection() {
        const std::size_t row = menu_.selected();
        const LoadedMode* mode = selectedMode();
        if (mode == nullptr || !mode->mode) return *context_.rules;
        if (pairedRow_ != row) pairedRules_ = context_.rulesFor(*mode);
        pairedRow_ = row;
        return pairedRules_;
    }

    [[nodiscard]] MenuItem modeItem(const LoadedMode& loaded) {
        if (!loaded.mode)
            return {.label = loaded.name, .help = loaded.diagnostics.all().front().headline()};
        return {.label = menuName(loaded, loaded.mode->name),
                .activate = [this, name = loaded.name] { play(name); },
                .help = loaded.mode->description};
    }

    [[nodiscard]] MenuItem sceneItem(std::string label, std::unique_ptr<Scene> (*make)(Context&),
                                     std::string help) {
        return {.label = std::move(label),
                .activate = [this, make] { context_.scenes.push(make(context_)); },
                .help = std::move(help)};
    }

    void listChoices() {
        modes_ = context_.loader.modes();
        pairedRow_.reset();
        std::vector<MenuItem> items;
        items.reserve(modes_.size() + 1);
        for (const LoadedMode& mode : modes_) items.push_back(modeItem(mode));
        if (!continue_.empty()) {
            if (!items.empty()) items.front().startsGroup = true;
            items.insert(items.begin(), continue_.item());
        }

        MenuItem rules = sceneItem("Rules", makeRulesScene,
                                   "Any mode without a ruleset of its own plays under this one. "
                                   "Each is a JSON file: start your own with "
                                   "“kickwell rules new NAME”, and it appears here.");
        rules.value = [this] { return menuName(*context_.rules, context_.rules->rules->name); };
        rules.adjust = [this](int step) {
            stepRules(context_, step);
            pairedRow_.reset();
        };
        rules.startsGroup = true;
        items.push_back(std::move(rules));
        items.push_back(sceneItem("Practice", makePracticeScene,
                                  "Undo, paint the stack, set the queue and paste fumens, with the "
                                  "bot's hints, a finesse coach and a perfect-clear solver."));
        items.push_back(sceneItem(
            "Kick Lab", makeLabScene,
            "Paint a stack, rotate any piece in it, and watch each kick fail or win. Save "
            "the ruleset, and the rotation is tried again."));
        items.push_back(
            sceneItem("Replays", makeReplayBrowserScene,
                      "Watch any game that you have played, or play on from any moment of it."));
        items.push_back(sceneItem("Records", makeRecordsScene,
                                  "Your bests for each mode and ruleset, with their replays."));
        items.push_back(sceneItem("Settings", makeSettingsScene,
                                  "Handling, controls, sound, display and accessibility."));
        items.push_back({.label = "Quit",
                         .activate = [this] { context_.scenes.popTo(0); },
                         .help = "Close Kickwell."});
        menu_.setItems(std::move(items));
    }

    void play(const std::string& name) {
        if (!context_.mode.choose(name) || !context_.chooseGameRules()) return;
        context_.settings.mode = name;
        context_.commitSettings();
        context_.scenes.push(makeStartScene(context_));
    }

    Context& context_;
    Menu menu_;
    ContinueRow continue_;
    std::vector<LoadedMode> modes_;
    std::optional<std::size_t> pairedRow_;
    LoadedRuleset pairedRules_; ///< Of the mode in `pairedRow_`.
    bool isTouched_ = false;    ///< Since it came to the top.
    bool wasShown_ = false;
};

} // namespace

std::unique_ptr<Scene> makeTitleScene(Context& context) {
    return std::make_unique<TitleScene>(context);
}

} // namespace kickwell::app
