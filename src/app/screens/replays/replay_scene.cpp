#include "app/screens/replays/replay_scene.hpp"

#include "app/screens/replays/replay_viewer.hpp"
#include "app/ui/hints.hpp"

namespace kickwell::app {
namespace {

/// Stands in for the viewer while the worker plays the replay through.
class ReplayLoadingScene final : public Scene {
public:
    ReplayLoadingScene(Context& context, std::future<std::optional<Playback>> loading)
        : context_(context), loading_(std::move(loading)) {}

    void onCommand(const CommandEvent& event) override {
        if (event.pressed && event.command == Command::Back) context_.scenes.pop();
    }

    void update() override {
        if (!isReady(loading_)) return;
        if (std::optional<Playback> playback = loading_.get())
            context_.scenes.replaceTop(makeReplayViewer(context_, std::move(*playback)));
        else
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        canvas.text("Loading…", canvas.bounds().center(),
                    {17, canvas.colors().muted, false, Align::Center});
        drawHints(canvas, {hintFor(context_, {Command::Back}, "Back")});
    }

    [[nodiscard]] std::string title() const override { return "Loading"; }

private:
    Context& context_;
    std::future<std::optional<Playback>> loading_;
};

} // namespace

std::unique_ptr<Scene> makeReplayScene(Context& context, const std::filesystem::path& file) {
    const auto load = [&store = context.store, file]() -> std::optional<Playback> {
        std::optional<Replay> replay = store.openReplay(file);
        if (!replay) return std::nullopt;
        return Playback{std::move(*replay)};
    };
    return std::make_unique<ReplayLoadingScene>(context, context.worker.run(load));
}

std::unique_ptr<Scene> makeReplayScene(Context& context, Replay replay) {
    auto load = [own = std::move(replay)]() mutable {
        return std::optional{Playback{std::move(own)}};
    };
    return std::make_unique<ReplayLoadingScene>(context, context.worker.run(std::move(load)));
}

} // namespace kickwell::app
