#include "app/screens/replays/replay_scene.hpp"

#include "app/screens/replays/replay_viewer.hpp"
#include "app/ui/hints.hpp"

#include <atomic>
#include <functional>

namespace kickwell::app {
namespace {

/// Stands in for the viewer while the worker plays the replay through. Saves and quitting wait for
/// the worker, so leaving stops that.
class ReplayLoadingScene final : public Scene {
public:
    ReplayLoadingScene(Context& context, std::function<std::optional<Replay>()> read)
        : context_(context) {
        auto load = [read = std::move(read), isLeft = isLeft_]() -> std::optional<Playback> {
            std::optional<Replay> replay = read();
            if (!replay) return std::nullopt;
            return Playback{std::move(*replay), CancelToken{*isLeft}};
        };
        loading_ = context.worker.run(std::move(load));
    }

    ~ReplayLoadingScene() override { *isLeft_ = true; }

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
    std::shared_ptr<std::atomic<bool>> isLeft_ = std::make_shared<std::atomic<bool>>(false);
    std::future<std::optional<Playback>> loading_;
};

} // namespace

std::unique_ptr<Scene> makeReplayScene(Context& context, const std::filesystem::path& file) {
    return std::make_unique<ReplayLoadingScene>(
        context, [&store = context.store, file] { return store.openReplay(file); });
}

std::unique_ptr<Scene> makeReplayScene(Context& context, Replay replay) {
    return std::make_unique<ReplayLoadingScene>(
        context, [own = std::move(replay)]() mutable { return std::optional{std::move(own)}; });
}

} // namespace kickwell::app
