#include "app/screens/title/start_scene.hpp"

#include "app/screens/play/play_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/screens/title/cards.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "bot/bot_files.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr int mostRounds = 15;

class StartScene final : public Scene {
public:
    explicit StartScene(Context& context) : context_(context), menu_(context) {
        if (mode().players > 1) botLevels_ = bot::shippedLevels();
        choice_.devices[0] = context.input.lastDevice();
        listChoices();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        if (std::holds_alternative<PadDisconnectEvent>(event)) choice_.devices = {};
        return false;
    }
    void onFilesChanged() override { listChoices(); }

    void onCommand(const CommandEvent& event) override {
        if (!menu_.handle(event) && event.pressed && event.command == Command::Back)
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas, 980).centered({980, 640});
        cutHeading(canvas, page, mode().name, context_.gameRules->rules->name);
        menu_.draw(canvas, page.cutLeft(page.width * 0.46F));
        page.cutLeft(gutter * 1.5F);
        drawRulesCard(canvas, page.cutBottom(std::max(230.F, page.height * 0.47F)),
                      *context_.gameRules);
        page.cutBottom(16);
        const std::optional<RecordTable> records =
            recordsFor(context_, *context_.gameRules, *context_.mode);
        if (!records) canvas.requestFrame();
        const MenuItem& item = menu_.selectedItem();
        drawChoiceCard(canvas, page, menu_.selected() == 0 ? mode().name : item.label, item.help,
                       mode().rank == Mode::Rank::Unranked || !records ? nullptr : &*records);

        const bool opensPage = menu_.selected() > 0 && !item.adjust;
        std::vector<Hint> hints = menu_.hints(opensPage ? "Open" : "Start");
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return mode().name; }

private:
    using Rival = GameChoice::Rival;

    [[nodiscard]] const Mode& mode() const { return *context_.mode->mode; }

    /// A row that changes something, and from which Confirm starts the game.
    [[nodiscard]] MenuItem option(std::string label, std::function<std::string()> value,
                                  std::function<void(int)> change, std::string help) {
        const auto adjust = [this, change = std::move(change)](int step) {
            change(step);
            context_.commitSettings();
            listChoices();
        };
        return {std::move(label), [this] { start(); }, std::move(value), adjust, std::move(help)};
    }

    [[nodiscard]] MenuItem rulesOption() {
        return option(
            "Rules", [this] { return fileLabel(*context_.gameRules); },
            [this](int step) { stepGameRules(step); },
            "This mode comes with a ruleset, but you may play it with another. Each has its own "
            "records.");
    }

    /// Goes on to the next ruleset that the mode fits.
    void stepGameRules(int step) {
        std::vector<std::string> names = context_.loader.rulesetCatalog().names();
        // The mode's own may be a path, which no name stands for.
        std::erase(names, context_.mode->ruleset.text());
        names.insert(names.begin(), "");
        auto place = static_cast<std::size_t>(
                         std::ranges::find(names, context_.gameRules.reference()) - names.begin()) %
                     names.size();
        for (std::size_t tried = 0; tried < names.size(); ++tried) {
            place = cycled(place, step, names.size());
            if (!context_.rulesFor(*context_.mode, names[place]).rules) continue;
            context_.chooseGameRules(names[place]);
            return;
        }
    }

    void addLevelOptions(std::vector<MenuItem>& items) {
        const Ruleset& rules = *context_.gameRules->rules;
        Settings& settings = context_.settings;
        if (const std::vector<int> levels = startingLevels(rules);
            mode().chooseLevel && levels.size() > 1) {
            const int level = startingLevel(context_, rules, mode());
            const auto place =
                static_cast<std::size_t>(std::ranges::find(levels, level) - levels.begin());
            items.push_back(option(
                "Level", [level] { return std::to_string(level); },
                [=, &settings](int step) {
                    settings.level = levels[cycled(place, step, levels.size())];
                },
                "A higher level falls faster. Each has its own records."));
        }
        if (!canBeEndless(rules, mode())) return;
        const std::string goal = fmt::format(
            "To level {level}",
            fmt::arg("level", std::min(*rules.levels->last + (rules.levels->perPiece ? 1 : 0),
                                       rules.levels->max)));
        items.push_back(option(
            "Goal", [goal, &settings] { return settings.endless ? "Endless" : goal; },
            [&settings](int) { settings.endless = !settings.endless; },
            "Stop when the last level is done, or play until the stack tops out."));
    }

    void addRivalOptions(std::vector<MenuItem>& items) {
        Settings& settings = context_.settings;
        std::vector rivals{Rival::Bot, Rival::Person};
        if (!settings.outsideBot.empty()) rivals.push_back(Rival::OutsideBot);
        const auto place =
            static_cast<std::size_t>(std::ranges::find(rivals, choice_.rival) - rivals.begin());
        items.push_back(option(
            "Against",
            [this] {
                return std::array{"The bot", "Outside bot", "A friend"}.at(indexOf(choice_.rival));
            },
            [=, this](int step) { choice_.rival = rivals[cycled(place, step, rivals.size())]; },
            choice_.rival == Rival::OutsideBot
                ? "The program that your settings name, at the pace of the strength below."
                : "The bot, or a friend at this machine. Both sides get the same pieces."));
        if (choice_.rival == Rival::Person) {
            for (int seat = 0; seat < mostPeople; ++seat)
                items.insert(items.end(), {deviceOption(seat), playerSettingsItem(seat)});
        } else {
            const bot::Level level = botLevels_.at(settings.botLevel - 1);
            items.push_back(option(
                "Strength", [name = level.name] { return name; },
                [&settings](int step) {
                    settings.botLevel =
                        static_cast<int>(cycled(settings.botLevel - 1, step, bot::levelCount)) + 1;
                },
                level.description));
        }
        if (!canChooseRounds(mode())) return;
        items.push_back(option(
            "First to", [&settings] { return std::to_string(settings.versusRounds); },
            [&settings](int step) {
                settings.versusRounds = std::clamp(settings.versusRounds + step, 1, mostRounds);
            },
            "The rounds that take the match."));
    }

    [[nodiscard]] MenuItem deviceOption(int seat) {
        const auto change = [this, seat](int step) {
            std::vector<Device> devices = context_.input.connectedPads();
            std::erase(devices, choice_.devices[1 - seat]);
            devices.insert(devices.begin(), Device::keyboard());
            const auto place = std::ranges::find(devices, choice_.devices[seat]) - devices.begin();
            choice_.devices[seat] = devices[cycled(place, step, devices.size())];
        };
        return option(
            fmt::format("Player {number}", fmt::arg("number", seat + 1)),
            [this, seat] { return context_.input.deviceName(choice_.devices[seat]); }, change,
            "The keyboard or any pad. Two players on the keyboard get one half each; their keys "
            "are shown under the boards.");
    }

    [[nodiscard]] MenuItem playerSettingsItem(int seat) {
        return {.label = fmt::format("Player {number} settings…", fmt::arg("number", seat + 1)),
                .activate =
                    [this, seat] {
                        context_.scenes.push(
                            makePlayerSettingsScene(context_, seat, choice_.devices));
                    },
                .help = "This player’s own handling, with a board to try it on, and their keys or "
                        "buttons."};
    }

    void listChoices() {
        std::vector<MenuItem> items{
            {.label = "Start", .activate = [this] { start(); }, .help = mode().description}};
        if (!context_.mode->ruleset.isNull()) items.push_back(rulesOption());
        addLevelOptions(items);
        if (!botLevels_.empty()) addRivalOptions(items);
        if (items.size() > 1) items[1].startsGroup = true;
        menu_.setItems(std::move(items));
    }

    void start() { context_.scenes.replaceTop(makePlayScene(context_, choice_)); }

    Context& context_;
    Menu menu_;
    GameChoice choice_;
    std::vector<bot::Level> botLevels_;
};

} // namespace

std::unique_ptr<Scene> makeStartScene(Context& context) {
    const Mode& mode = *context.mode->mode;
    const Ruleset& rules = *context.gameRules->rules;
    const bool asks = !context.mode->ruleset.isNull() || mode.players > 1 ||
                      canBeEndless(rules, mode) ||
                      (mode.chooseLevel && startingLevels(rules).size() > 1);
    if (!asks) return makePlayScene(context, {});
    return std::make_unique<StartScene>(context);
}

} // namespace kickwell::app
