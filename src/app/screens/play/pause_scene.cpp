#include "app/screens/play/pause_scene.hpp"

#include "app/screens/settings/settings_scene.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

class PauseScene final : public Scene {
public:
    PauseScene(Context& context, const Recorder& recorder, SceneMaker again)
        : context_(context), recorder_(recorder), again_(std::move(again)), menu_(context) {
        menu_.setItems({
            {"Resume", [this] { context_.scenes.pop(); }},
            {"Restart", [this] { restart(); }},
            {"Settings", [this] { context_.scenes.push(makePausedSettingsScene(context_)); }},
            {"Quit to title", [this] { context_.scenes.popTo(1); }},
        });
    }

    void onCommand(const CommandEvent& event) override {
        if (menu_.handle(event) || !event.pressed) return;
        if (event.command == Command::Restart) restart();
        // A pad's Start also confirms, and should then do what is selected.
        const bool unpauses =
            event.command == Command::Pause && (!event.device.isPad() || menu_.selected() == 0);
        if (unpauses || event.command == Command::Back) context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        drawVeil(canvas);
        Rect box = pageOf(canvas).centered({320, menu_.fullHeight() + 124});
        drawPanel(canvas, box);
        box = box.inset(20);
        canvas.text("Paused", box.cutTop(44).center(),
                    {32, canvas.colors().text, true, Align::Center});
        canvas.text(recorder_.mode().mode->name + " · " + recorder_.rules().rules->name,
                    box.cutTop(24).center(),
                    {15, canvas.colors().muted, false, Align::Center, box.width});
        menu_.draw(canvas, box.cutBottom(menu_.fullHeight()));

        std::vector<Hint> hints = menu_.hints();
        hints.push_back(hintFor(context_, {Command::Back}, "Resume"));
        hints.push_back(hintFor(context_, {Command::Restart}, "Restart"));
        hints.push_back(
            hintFor(context_, {Command::Mute}, context_.settings.muted ? "Unmute" : "Mute"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] std::string title() const override { return "Paused"; }

private:
    void restart() {
        context_.scenes.pop();
        context_.scenes.replaceTop(again_());
    }

    Context& context_;
    const Recorder& recorder_;
    SceneMaker again_;
    Menu menu_;
};

} // namespace

std::unique_ptr<Scene> makePauseScene(Context& context, const Recorder& recorder,
                                      SceneMaker again) {
    return std::make_unique<PauseScene>(context, recorder, std::move(again));
}

} // namespace kickwell::app
