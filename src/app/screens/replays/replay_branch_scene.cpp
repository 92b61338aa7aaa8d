#include "app/screens/replays/replay_branch_scene.hpp"

#include "app/screens/play/play_scene.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

class ReplayBranchScene final : public Scene {
public:
    ReplayBranchScene(Context& context, const Playback& playback)
        : context_(context), playback_(playback), menu_(context) {
        std::vector<MenuItem> items{takeOverItem()};
        for (int seat = 0; seat < std::ssize(playback.game().seats()); ++seat)
            items.push_back(practiceItem(seat));
        items.push_back({.label = "Keep watching", .activate = [this] { context_.scenes.pop(); }});
        menu_.setItems(std::move(items));
    }

    void onCommand(const CommandEvent& event) override {
        if (menu_.handle(event) || !event.pressed) return;
        if (event.command == Command::Back || event.command == Command::Option)
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        drawVeil(canvas);
        Rect box = pageOf(canvas).centered({420, menu_.fullHeight() + 162});
        drawPanel(canvas, box);
        box = box.inset(20);
        canvas.text("From this moment", box.cutTop(36).center(),
                    {26, canvas.colors().text, true, Align::Center});
        box.cutTop(14);
        menu_.draw(canvas, box.cutTop(menu_.fullHeight()));
        box.cutTop(10);
        canvas.paragraph(menu_.selectedItem().help, box.inset(14, 0), {14, canvas.colors().muted});
        std::vector<Hint> hints = menu_.hints();
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] std::string title() const override { return "From this moment"; }

private:
    [[nodiscard]] MenuItem takeOverItem() {
        MenuItem item{.label = "Play on from here",
                      .help = "The game is over by now. Go back a few pieces first."};
        if (playback_.game().isFinished()) return item;
        item.activate = [this] {
            context_.scenes.replaceTop(makeTakeOverScene(context_, playback_.resume()));
        };
        item.help = "Take over, with the replay’s rules and handling. The game sets no record.";
        if (playback_.game().seats().size() > 1)
            item.help += " You play on the left, and the bot on the right.";
        return item;
    }

    [[nodiscard]] MenuItem practiceItem(int seat) {
        MenuItem item{.label = "Open in practice",
                      .help = "This board has topped out. Go back a few pieces first."};
        if (playback_.game().seats().size() > 1)
            item.label += seat == 0 ? ": left board" : ": right board";
        if (playback_.game().engine(seat).over()) return item;
        item.activate = [this, seat] {
            context_.scenes.replaceTop(
                makePracticeSceneAt(context_, playback_.game().engine(seat)));
        };
        item.help = "Try this position as often as you like, under the replay’s rules.";
        return item;
    }

    Context& context_;
    const Playback& playback_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Scene> makeReplayBranchScene(Context& context, const Playback& playback) {
    return std::make_unique<ReplayBranchScene>(context, playback);
}

} // namespace kickwell::app
