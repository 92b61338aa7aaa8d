#include "app/screens/title/title_scene.hpp"

#include "app/screens/custom/custom_actions.hpp"
#include "app/screens/custom/custom_scene.hpp"
#include "app/screens/lab/lab_scene.hpp"
#include "app/screens/play/game_choice.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/screens/replays/replay_browser_scene.hpp"
#include "app/screens/results/records_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/screens/title/cards.hpp"
#include "app/screens/title/continue_row.hpp"
#include "app/screens/title/mode_groups.hpp"
#include "app/screens/title/rules_scene.hpp"
#include "app/screens/title/start_scene.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

#include <map>

namespace kickwell::app {
namespace {

class TitleScene final : public Scene {
public:
    explicit TitleScene(Context& context) : context_(context), menu_(context), continue_(context) {
        // Even if it is never shown, since a crashed game's score is counted then.
        continue_.refresh();
        listModes();
        selectMode(context.mode->name);
    }

    void onEnter() override {
        if (std::exchange(wasShown_, true)) listModes();
        if (custom_ && std::exchange(lastSaved_, custom_->savedName()) != custom_->savedName())
            selectMode(lastSaved_);
        continue_.refresh();
        isTouched_ = false;
    }
    void onFilesChanged() override { listModes(); }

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
        return !isOnContinue() && index < groups_.size() ? &groups_[index].mode() : nullptr;
    }

    void selectMode(const std::string& file) {
        for (std::size_t index = 0; index < groups_.size(); ++index)
            if (groups_[index].choose(file)) menu_.select(firstMode() + index);
        listChoices();
    }

    void offer(std::size_t group, std::size_t mode) {
        groups_[group].chosen = mode;
        listChoices();
    }

    void drawCards(Canvas& canvas, Rect area) {
        const LoadedRuleset& rules = rulesOfSelection();
        const LoadedMode* mode = selectedMode();
        if (const std::size_t group = menu_.selected() - firstMode(); mode != nullptr)
            cutModeTabs(canvas, area, groups_[group],
                        [this, group](std::size_t index) { offer(group, index); });
        drawRulesCard(canvas, area.cutBottom(std::max(200.F, area.height * 0.47F)), rules);
        area.cutBottom(16);
        const bool isRanked = mode != nullptr && mode->mode && rules.rules &&
                              mode->mode->rank != Mode::Rank::Unranked;
        const std::optional<RecordTable> records =
            isRanked ? recordsFor(context_, rules, *mode) : std::nullopt;
        if (isRanked && !records) canvas.requestFrame();
        const MenuItem& item = menu_.selectedItem();
        drawChoiceCard(canvas, area, mode != nullptr ? fileLabel(*mode) : item.label, item.help,
                       records ? &*records : nullptr);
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
        if (pairedRow_ != row) pairedRules_ = context_.rulesFor(*mode, rulesAskedFor(*mode));
        pairedRow_ = row;
        return pairedRules_;
    }

    /// A ruleset that was chosen in place of a mode's own holds until another mode is played.
    [[nodiscard]] std::string rulesAskedFor(const LoadedMode& mode) const {
        const bool holds = !mode.ruleset.isNull() && mode.name == context_.mode->name &&
                           !context_.gameRules.problems().hasErrors();
        return holds ? context_.gameRules.reference() : "";
    }

    [[nodiscard]] MenuItem groupItem(std::size_t index) {
        const ModeGroup& group = groups_[index];
        const LoadedMode& loaded = group.mode();
        if (!loaded.mode)
            return {.label = loaded.name, .help = loaded.diagnostics.all().front().headline()};
        MenuItem item{.label = fileLabel(loaded),
                      .activate = [this, name = loaded.name,
                                   asked = rulesAskedFor(loaded)] { play(name, asked); },
                      .help = loaded.mode->description};
        if (group.modes.size() == 1) return item;
        // "Sprint 40" among the Sprints is just "40".
        const std::string prefix = group.name + ' ';
        item.value = [text = item.label.substr(
                          item.label.starts_with(prefix) ? prefix.size() : 0)] { return text; };
        item.label = group.name;
        item.adjust = [this, index](int step) {
            offer(index, cycled(groups_[index].chosen, step, groups_[index].modes.size()));
        };
        return item;
    }

    [[nodiscard]] MenuItem sceneItem(std::string label, std::unique_ptr<Scene> (*make)(Context&),
                                     std::string help) {
        return {.label = std::move(label),
                .activate = [this, make] { context_.scenes.push(make(context_)); },
                .help = std::move(help)};
    }

    void listModes() {
        std::map<std::string, std::string> offered;
        for (const ModeGroup& group : groups_) offered[group.name] = group.mode().name;
        groups_ = groupedModes(context_.loader.modes());
        for (ModeGroup& group : groups_) group.choose(offered[group.name]);
        listChoices();
    }

    void openCustomGame() {
        if (!custom_) custom_ = customGameOf(context_);
        context_.scenes.push(makeCustomScene(context_, *custom_));
    }

    void listChoices() {
        pairedRow_.reset();
        std::vector<MenuItem> items;
        items.reserve(groups_.size() + 1);
        for (std::size_t index = 0; index < groups_.size(); ++index)
            items.push_back(groupItem(index));
        if (!continue_.empty()) {
            if (!items.empty()) items.front().startsGroup = true;
            items.insert(items.begin(), continue_.item());
        }

        MenuItem rules = sceneItem("Rules", makeRulesScene,
                                   "Any mode without a ruleset of its own plays under this one. "
                                   "Each is a JSON file: start your own with "
                                   "“kickwell rules new NAME”, and it appears here.");
        rules.value = [this] { return fileLabel(*context_.rules); };
        rules.adjust = [this](int step) {
            stepRules(context_, step);
            pairedRow_.reset();
        };
        rules.startsGroup = true;
        items.push_back(std::move(rules));
        items.push_back({.label = "Custom game",
                         .activate = [this] { openCustomGame(); },
                         .help = "Change any option of a mode and its rules, play it at once, and "
                                 "save it as a mode of your own."});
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

    void play(const std::string& name, const std::string& rules) {
        if (!context_.mode.choose(name) || !context_.chooseGameRules(rules)) return;
        context_.settings.mode = name;
        context_.commitSettings();
        context_.scenes.push(makeStartScene(context_));
    }

    Context& context_;
    Menu menu_;
    ContinueRow continue_;
    std::vector<ModeGroup> groups_;
    std::optional<CustomGame> custom_; ///< Its changes last until the program ends.
    std::string lastSaved_;            ///< The name that it had when the title was last shown.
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
