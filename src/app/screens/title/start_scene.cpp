#include "app/screens/title/start_scene.hpp"

#include "app/screens/play/play_scene.hpp"
#include "app/screens/title/bot_card.hpp"
#include "app/screens/title/cards.hpp"
#include "app/screens/title/mode_cards.hpp"
#include "app/screens/title/start_options.hpp"
#include "app/ui/widgets.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

class StartScene final : public Scene {
public:
    explicit StartScene(Context& context)
        : context_(context), menu_(context), options_(context, [this] { listChoices(); }) {
        listChoices();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        if (std::holds_alternative<PadDisconnectEvent>(event)) options_.forgetDevices();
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
        if (mode().players == 1)
            drawSolo(canvas, left, page);
        else if (options_.choice().rival == GameChoice::Rival::Bot)
            drawWithBots(canvas, left, page);
        else
            drawWithCards(canvas, left, page);

        const bool opensPage = menu_.selected() > 0 && !menu_.selectedItem().adjust;
        std::vector<Hint> hints = menu_.hints(opensPage ? "Open" : "Start");
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return mode().name; }

private:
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
        drawBotLadder(canvas, page.cutTop(botLadderHeight), options_.botLevels(), settings.botLevel,
                      matchRecords_, [this](int level) {
                          context_.settings.botLevel = level;
                          context_.audio.play(Effect::MenuMove);
                          context_.commitSettings();
                      });
        page.cutTop(12);
        drawBotCard(
            canvas, page.cutTop(botCardHeight), options_.botLevels(),
            {settings.botLevel, seatsFor(context_, options_.choice()) - 1, settings.handicap},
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

    void listChoices() {
        if (mode().players > 1)
            matchRecords_ = context_.store.matchRecords(*context_.gameRules, *context_.mode);
        menu_.setItems(options_.items());
    }

    Context& context_;
    Menu menu_;
    StartOptions options_;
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
