#include "app/screens/title/title_scene.hpp"

#include "app/screens/title/continue_row.hpp"
#include "app/screens/title/demo_game.hpp"
#include "app/screens/title/entries.hpp"
#include "app/screens/title/logo.hpp"
#include "app/screens/title/mode_cards.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "rules/ruleset_loader.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr float largeEntryHeight = 74;
constexpr float smallEntryHeight = 40;

class TitleScene final : public Scene {
public:
    explicit TitleScene(Context& context)
        : context_(context), menu_(context), continue_(context), entries_(context) {
        listEntries();
    }

    void onEnter() override {
        if (!shownAt_) shownAt_ = context_.now;
        // The shipped ruleset: the player's own of that name may be broken.
        if (!demo_)
            demo_.emplace(RulesetLoader{std::nullopt}.ruleset(defaults().rules).rules, demoSeed());
        continue_.refresh();
        isTouched_ = false;
    }

    void onCommand(const CommandEvent& event) override {
        isTouched_ = isTouched_ || event.pressed;
        if (moveAlongSmallEntries(event) || menu_.handle(event) || !event.pressed) return;
        if (event.command == Command::Back) menu_.select(SIZE_MAX);
        if (event.command == Command::Restart && isOnContinue()) continue_.askToDiscard();
        if (event.command == Command::Option) {
            context_.audio.play(Effect::MenuConfirm);
            playLastMode(context_);
        }
    }

    void update() override {
        const std::size_t before = firstPage();
        const std::size_t selected = menu_.selected();
        if (!continue_.update()) return;
        listEntries();
        // The row must not come under a finger that is already on its way.
        menu_.select(continue_.hasNews() && !isTouched_
                         ? 0
                         : std::max(selected + firstPage(), before) - before);
    }

    void draw(Canvas& canvas) override {
        if (continue_.isListing()) canvas.requestFrame();
        Rect page = pageOf(canvas, 900).centered({900, 640});
        const Rect well = page.cutRight(page.width * 0.38F);
        if (demo_) demo_->draw(canvas, well);
        page.cutRight(2 * gutter);

        const auto large = static_cast<float>(firstSmall());
        const float head = page.width * logoHeight + 56;
        const float height =
            std::min(largeEntryHeight, (page.height - head - smallEntryHeight - 10) / large);
        page = page.centered({page.width, head + large * height + smallEntryHeight + 10});
        drawLogo(canvas, page.cutTop(page.width * logoHeight), shownAt_.value_or(Time{}));
        canvas.text("Every rule is data", page.cutTop(56).leftMiddle() - Vec{0, 4},
                    {.size = 17, .color = canvas.colors().muted, .tracking = 1.5F});
        drawEntries(canvas, page, height);

        std::vector<Hint> hints = menu_.hints(isOnContinue() ? "Play" : "OK");
        if (isOnContinue()) hints.push_back(hintFor(context_, {Command::Restart}, "Discard"));
        hints.push_back(
            hintFor(context_, {Command::Option},
                    fmt::format("Start {mode}", fmt::arg("mode", context_.mode->mode->name))));
        hints.push_back(
            hintFor(context_, {Command::Mute}, context_.settings.muted ? "Unmute" : "Mute"));
        hints.push_back(hintFor(context_, {Command::FullScreen}, "Full screen"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string homeLabel() const override { return "Quit to title"; }
    [[nodiscard]] std::string title() const override { return ""; }
    [[nodiscard]] const Game* shownGame() const override {
        return demo_ ? &demo_->game() : nullptr;
    }

private:
    [[nodiscard]] std::size_t firstPage() const { return continue_.empty() ? 0 : 1; }
    [[nodiscard]] std::size_t firstSmall() const { return firstPage() + pages_.size(); }
    [[nodiscard]] bool isOnContinue() const { return menu_.selected() < firstPage(); }

    /// Not one of the games' seeds, which must not depend on whether the title was shown.
    [[nodiscard]] std::uint64_t demoSeed() const {
        return static_cast<std::uint64_t>(context_.now.time_since_epoch().count());
    }

    void listEntries() {
        pages_ = entries_.pages();
        others_ = entries_.others();
        std::vector<MenuItem> items;
        if (!continue_.empty()) items.push_back(continue_.item());
        for (const std::vector<Card>* cards : {&pages_, &others_})
            for (const Card& card : *cards) items.push_back({card.label, card.open});
        menu_.setItems(std::move(items));
    }

    void moveTo(std::size_t index) {
        if (index != menu_.selected()) context_.audio.play(Effect::MenuMove);
        menu_.select(index);
    }

    bool moveAlongSmallEntries(const CommandEvent& event) {
        if (!event.pressed || menu_.selected() < firstSmall()) return false;
        if (event.command != Command::MenuLeft && event.command != Command::MenuRight) return false;
        moveTo(firstSmall() + cycled(menu_.selected() - firstSmall(),
                                     event.command == Command::MenuLeft ? -1 : 1, others_.size()));
        return true;
    }

    void addHotspot(Canvas& canvas, const Rect& area, std::size_t index, Command command) {
        canvas.addHotspot({area,
                           [this, index, command] {
                               menu_.select(index);
                               menu_.handle({.command = command, .pressed = true});
                           },
                           [this, index] { moveTo(index); }});
    }

    void drawEntries(Canvas& canvas, Rect area, float largeHeight) {
        std::vector<Rect> plates;
        plates.reserve(firstSmall() + others_.size());
        while (plates.size() < firstSmall()) plates.push_back(area.cutTop(largeHeight).inset(0, 4));
        area.cutTop(10);
        area = area.cutTop(smallEntryHeight).inset(-4, 0);
        const float width = area.width / static_cast<float>(others_.size());
        while (plates.size() < firstSmall() + others_.size())
            plates.push_back(area.cutLeft(width).inset(4, 0));

        const Rect highlight = highlight_.follow(canvas, plates[menu_.selected()]);
        for (const Rect& plate : plates)
            if (shareCovered(plate, highlight) < 1) drawPanel(canvas, plate);
        const Color accent = canvas.colors().accent;
        const float radius = canvas.theme().cornerRadius;
        if (canvas.isDark()) canvas.halo(highlight, radius, 18, faded(accent, 0.3F));
        canvas.roundedFill(highlight, radius, accent);
        for (std::size_t index = 0; index < plates.size(); ++index) {
            const float lit = shareCovered(plates[index], highlight);
            addHotspot(canvas, plates[index].inset(0, -4), index, Command::Confirm);
            if (index < firstSmall())
                drawLargeEntry(canvas, plates[index], index, lit);
            else
                canvas.text(others_[index - firstSmall()].label, plates[index].center(),
                            {16, mixed(canvas.colors().text, canvas.colors().onAccent, lit),
                             index == menu_.selected(), Align::Center});
        }
    }

    void drawLargeEntry(Canvas& canvas, const Rect& plate, std::size_t index, float lit) {
        const ThemeColors& colors = canvas.colors();
        const Card card = index < firstPage() ? continue_.card() : pages_[index - firstPage()];
        const Color text = mixed(colors.text, colors.onAccent, lit);
        const Color second = mixed(colors.muted, faded(colors.onAccent, 0.8F), lit);
        const Color own =
            index < firstPage() ? colors.accent : colorOfCard(canvas, card, index - firstPage());
        Rect inside = plate.inset(16, 0);
        drawIcon(canvas, card.icon, inside.cutLeft(38), mixed(own, colors.onAccent, lit),
                 mixed(colors.text, mixed(colors.onAccent, colors.accent, 0.45F), lit));
        inside.cutLeft(16);
        const float middle = inside.center().y;
        canvas.text(card.help, {inside.x, middle + 14},
                    {.size = 14, .color = second, .maxWidth = inside.width});
        if (!card.note.empty()) {
            const Rect stepper = inside.cutRight(56);
            canvas.text(card.note, {stepper.right(), middle - 9}, {14, second, true, Align::Right});
            addHotspot(canvas, stepper, index, Command::MenuRight);
        }
        canvas.text(card.label, {inside.x, middle - 9},
                    {.size = index < firstPage() ? 21.F : 25.F,
                     .color = text,
                     .bold = true,
                     .maxWidth = inside.width});
    }

    Context& context_;
    Menu menu_; ///< Takes the keys, and is not drawn.
    Highlight highlight_;
    ContinueRow continue_;
    Entries entries_;
    std::vector<Card> pages_;
    std::vector<Card> others_;
    std::optional<DemoGame> demo_;
    std::optional<Time> shownAt_;
    bool isTouched_ = false; ///< Since it came to the top.
};

} // namespace

std::unique_ptr<Scene> makeTitleScene(Context& context) {
    return std::make_unique<TitleScene>(context);
}

} // namespace kickwell::app
