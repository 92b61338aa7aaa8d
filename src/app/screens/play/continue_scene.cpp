#include "app/screens/play/continue_scene.hpp"

#include "app/screens/play/play_scene.hpp"

namespace kickwell::app {
namespace {

class ContinueScene final : public Scene {
public:
    /// With `otherwise`, the game follows the context's files, and one is begun if none is found.
    ContinueScene(Context& context, std::future<std::optional<ContinuedGame>> game,
                  std::optional<GameChoice> otherwise)
        : context_(context), game_(std::move(game)), otherwise_(otherwise) {}

    void onCommand(const CommandEvent& /*event*/) override {}

    void onInterrupt() override { wasInterrupted_ = true; }

    void update() override {
        if (!isReady(game_)) return;
        if (std::optional<ContinuedGame> game = game_.get()) {
            play(GameStart::continued(context_, std::move(*game), otherwise_.has_value()));
        } else if (otherwise_) {
            play(GameStart::newGame(*otherwise_));
        } else {
            context_.notify("That game is no longer there to be continued.");
            context_.scenes.pop();
        }
    }

    void draw(Canvas& /*canvas*/) override {}

    [[nodiscard]] bool isRunning() const override { return true; }
    [[nodiscard]] std::string title() const override { return "Get ready"; }

private:
    void play(GameStart start) {
        context_.scenes.replaceTop(makePlaySceneFrom(context_, std::move(start)));
        // Nobody may be watching, and the game must not play itself out.
        if (wasInterrupted_) context_.scenes.top().onInterrupt();
    }

    Context& context_;
    std::future<std::optional<ContinuedGame>> game_;
    std::optional<GameChoice> otherwise_;
    bool wasInterrupted_ = false;
};

} // namespace

std::unique_ptr<Scene> makeContinueScene(Context& context, const std::string& id) {
    auto game =
        context.worker.run([&store = context.store, id, handling = context.settings.handling] {
            return store.continueGame(id, handling);
        });
    return std::make_unique<ContinueScene>(context, std::move(game), std::nullopt);
}

std::unique_ptr<Scene> makeResumeScene(Context& context, const GameChoice& choice) {
    auto game = context.worker.run(
        [&store = context.store, setup = setupFor(context, choice), rules = *context.gameRules,
         mode = *context.mode] { return store.resumeGame(setup, rules, mode); });
    return std::make_unique<ContinueScene>(context, std::move(game), choice);
}

} // namespace kickwell::app
