#include "app/screens/title/start_scene.hpp"

#include "app/screens/play/play_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "app/screens/title/bot_card.hpp"
#include "app/screens/title/cards.hpp"
#include "app/screens/title/mode_cards.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/versus/scoreboard.hpp"
#include "app/ui/widgets.hpp"
#include "bot/bot_files.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr int mostRounds = 15;

/// `Settings::opponent`, by `GameChoice::Rival`.
constexpr std::array<std::string_view, 3> opponentWords{"", "outside", "friend"};

class StartScene final : public Scene {
public:
    explicit StartScene(Context& context) : context_(context), menu_(context) {
        if (mode().players > 1) botLevels_ = bot::shippedLevels();
        for (const Rival rival : rivals())
            if (mode().players > 1 && opponentWords.at(indexOf(rival)) == context.settings.opponent)
                choice_.rival = rival;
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
        cutHeadingWithBack(context_, page, mode().name, context_.gameRules->rules->name);
        const Rect left = page.cutLeft(page.width * 0.46F);
        page.cutLeft(gutter * 1.5F);
        if (!botLevels_.empty() && choice_.rival == Rival::Bot)
            drawWithBots(canvas, left, page);
        else if (mode().players == 1)
            drawSolo(canvas, left, page);
        else
            drawWithCards(canvas, left, page);

        const bool opensPage = menu_.selected() > 0 && !menu_.selectedItem().adjust;
        std::vector<Hint> hints = menu_.hints(opensPage ? "Open" : "Start");
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return mode().name; }

private:
    using Rival = GameChoice::Rival;

    void drawWithBots(Canvas& canvas, Rect left, Rect page) {
        Rect rows = left.cutTop(std::min(menu_.fullHeight() + 16, left.height - 90));
        menu_.drawOnPanel(canvas, rows);
        left.cutTop(16);
        if (const std::string& help = menu_.selectedItem().help; !help.empty()) {
            const TextStyle style{15, canvas.colors().muted};
            const Rect panel =
                left.cutTop(canvas.paragraphHeight(help, left.width - 32, style) + 20);
            drawPanel(canvas, panel);
            canvas.paragraph(help, panel.inset(16, 10), style);
        }
        const Settings& settings = context_.settings;
        drawBotLadder(canvas, page.cutTop(botLadderHeight), botLevels_, settings.botLevel,
                      matchRecords_, [this](int level) {
                          context_.settings.botLevel = level;
                          context_.audio.play(Effect::MenuMove);
                          context_.commitSettings();
                      });
        page.cutTop(12);
        drawBotCard(canvas, page.cutTop(botCardHeight), botLevels_,
                    {settings.botLevel, seatsFor(context_, choice_) - 1, settings.handicap},
                    matchRecords_);
        page.cutTop(12);
        if (page.height >= 200) drawRulesCard(canvas, page, *context_.gameRules);
    }

    void drawSolo(Canvas& canvas, Rect left, Rect page) {
        left.height = page.height = std::min(page.height, 490.F);
        Rect rows = left.cutBottom(menu_.fullHeight() + 16);
        menu_.drawOnPanel(canvas, rows);
        left.cutBottom(16);
        Card card = plainCardOf(*context_.mode);
        if (menu_.selected() > 0) card.label = menu_.selectedItem().label;
        card.help = menu_.selectedItem().help;
        drawBanner(canvas, card, left);
        if (mode().rank != Mode::Rank::Unranked) {
            drawSoloStanding(canvas, page.cutTop(std::max(page.height - 290, 170.F)));
            page.cutTop(16);
        }
        drawRulesCard(canvas, page, *context_.gameRules);
    }

    void drawSoloStanding(Canvas& canvas, const Rect& area) const {
        drawPanel(canvas, area);
        const std::optional<RecordTable> records =
            recordsFor(context_, *context_.gameRules, *context_.mode);
        if (!records) {
            canvas.requestFrame();
            return;
        }
        Rect inside = area.inset(24, 16);
        if (!mode().medals.empty()) {
            drawMedalLadder(canvas, inside.cutLeft(inside.width * 0.48F), mode(),
                            medalIn(*records, mode(), *context_.gameRules->rules));
            inside.cutLeft(12);
        }
        drawBests(canvas, inside, *records);
    }

    void drawWithCards(Canvas& canvas, Rect left, Rect page) {
        menu_.drawOnPanel(canvas, left);
        drawRulesCard(canvas, page.cutBottom(std::max(230.F, page.height * 0.47F)),
                      *context_.gameRules);
        page.cutBottom(16);
        const std::optional<RecordTable> records =
            recordsFor(context_, *context_.gameRules, *context_.mode);
        if (!records) canvas.requestFrame();
        const MenuItem& item = menu_.selectedItem();
        drawChoiceCard(canvas, page, menu_.selected() == 0 ? mode().name : item.label, item.help,
                       mode().rank == Mode::Rank::Unranked || !records ? nullptr : &*records);
    }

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

    [[nodiscard]] std::vector<Rival> rivals() const {
        std::vector all{Rival::Bot, Rival::Person};
        if (!context_.settings.outsideBot.empty()) all.push_back(Rival::OutsideBot);
        return all;
    }

    [[nodiscard]] MenuItem rivalOption() {
        return option(
            "Against",
            [this] {
                return std::array{"The bot", "Outside bot", "A friend"}.at(indexOf(choice_.rival));
            },
            [this](int step) {
                const std::vector<Rival> all = rivals();
                choice_.rival = all[cycled(std::ranges::find(all, choice_.rival) - all.begin(),
                                           step, all.size())];
                context_.settings.opponent = opponentWords.at(indexOf(choice_.rival));
            },
            choice_.rival == Rival::OutsideBot
                ? "The program that your settings name, at the pace of the strength below."
                : "The bot, or a friend at this machine. Both sides get the same pieces.");
    }

    [[nodiscard]] MenuItem strengthOption() {
        int& level = context_.settings.botLevel;
        return option(
            "Strength", [this, &level] { return botLevels_.at(level - 1).name; },
            [this, &level](int step) {
                const std::vector<int> order = bot::byStrength(botLevels_);
                level = order[cycled(std::ranges::find(order, level) - order.begin(), step,
                                     order.size())];
            },
            choice_.rival == Rival::Bot
                ? "Speed and attack are those of a bot that plays alone, under the usual rules."
                : "The outside bot presses its keys as fast as ours does at this level.");
    }

    [[nodiscard]] MenuItem botCountOption() {
        int& count = context_.settings.botCount;
        return option(
            "Bots", [&count] { return std::to_string(count); },
            [&count](int step) {
                count = static_cast<int>(cycled(count - 1, step, maxSeats - 1)) + 1;
            },
            "Everyone attacks each of the others in turn, and the last player left takes the "
            "round.");
    }

    [[nodiscard]] std::string handicapText() const {
        const int handicap = context_.settings.handicap;
        if (handicap == 0) return "None";
        const char* other =
            seatsFor(context_, choice_) > 2 ? "Bots take {share}%" : "Bot takes {share}%";
        const char* pattern = handicap > 0 ? "You take {share}%" : other;
        if (choice_.rival == Rival::Person)
            pattern = handicap > 0 ? "Player 1 takes {share}%" : "Player 2 takes {share}%";
        return fmt::format(fmt::runtime(pattern),
                           fmt::arg("share", percentTaken(std::abs(handicap))));
    }

    [[nodiscard]] MenuItem handicapOption() {
        int& handicap = context_.settings.handicap;
        return option(
            "Handicap", [this] { return handicapText(); },
            [&handicap](int step) {
                handicap = std::clamp(handicap + step, -fullHandicap, fullHandicap);
            },
            "One side takes only a share of the garbage that is sent at it. Such matches have a "
            "record of their own.");
    }

    void addRivalOptions(std::vector<MenuItem>& items) {
        Settings& settings = context_.settings;
        items.push_back(rivalOption());
        if (choice_.rival == Rival::Person) {
            for (int seat = 0; seat < mostPeople; ++seat)
                items.insert(items.end(), {deviceOption(seat), playerSettingsItem(seat)});
        } else {
            items.push_back(strengthOption());
        }
        if (choice_.rival == Rival::Bot && canChooseBots(mode())) items.push_back(botCountOption());
        items.push_back(handicapOption());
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
        if (!botLevels_.empty()) {
            addRivalOptions(items);
            matchRecords_ = context_.store.matchRecords(*context_.gameRules, *context_.mode);
        }
        if (items.size() > 1) items[1].startsGroup = true;
        menu_.setItems(std::move(items));
    }

    void start() { context_.scenes.replaceTop(makePlayScene(context_, choice_)); }

    Context& context_;
    Menu menu_;
    GameChoice choice_;
    std::vector<bot::Level> botLevels_;
    MatchRecords matchRecords_;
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
