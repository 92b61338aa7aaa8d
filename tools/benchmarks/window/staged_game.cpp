// The game's own main loop and play scene, started from a full well and watched from outside.
//
// Usage: staged_game frames   clears rows again and again, and prints what a frame costs
//        staged_game keys     prints the steady clock's nanoseconds when the engine takes a press

#include "app/live_input.hpp"
#include "app/main_loop.hpp"
#include "app/scenes/play_scene.hpp"
#include "frame_meter.hpp"
#include "rules/defaults.hpp"

#include <algorithm>
#include <stdexcept>
#include <utility>

namespace kickwell::app {
namespace {

/// Shorter than the burst of a clear, so that every frame shows one.
constexpr std::chrono::milliseconds roundTime{400};
constexpr std::array<Input, 2> clearingInputs{{{Action::TurnClockwise}, {Action::HardDrop}}};

/// A well filled with pieces of every colour, but for one column and the top rows.
Position fullWell(const Ruleset& rules, PieceId next, int freeRows) {
    Position position{.board = Board{rules.board}, .queue = {next}, .hold = next};
    position.score = 1'234'567;
    for (int y = 0; y < rules.board.height - freeRows; ++y) {
        for (int x = 0; x < rules.board.width; ++x) {
            const auto piece = static_cast<PieceId>((x / 2 + y / 2 * 3) % pieceCount(rules));
            if (x != rules.board.width / 2) position.board->set({x, y}, Block{piece});
        }
    }
    return position;
}

/// A game in which `clearingInputs` clear four rows, and nothing falls without a key.
Recorder stagedGame(const Context& context, int freeRows) {
    const LoadedRuleset rules = context.library.rulesetFrom(
        json::Value::object({{"extends", defaults().rules}, {"gravity", "0G"}}));
    for (int piece = 0; piece < pieceCount(*rules.rules); ++piece) {
        Recorder recorder{{.start = fullWell(*rules.rules, static_cast<PieceId>(piece), freeRows)},
                          rules,
                          *context.mode};
        recorder.tick();
        Game trial = recorder.game();
        trial.tick({clearingInputs});
        if (trial.engine().lines() == 4) return recorder;
    }
    throw std::runtime_error("no piece clears four rows of the staged well");
}

/// Passes everything on to a play scene.
class Stage : public Scene {
public:
    Stage(Context& context, int freeRows)
        : context_(context), start_(stagedGame(context, freeRows)) {
        restart();
    }

    void onCommand(const CommandEvent& event) override { play_->onCommand(event); }
    void update() override { play_->update(); }
    void draw(Canvas& canvas) override { play_->draw(canvas); }
    [[nodiscard]] bool isRunning() const override { return play_->isRunning(); }
    [[nodiscard]] std::string title() const override { return play_->title(); }
    [[nodiscard]] int stage() const override { return play_->stage(); }

protected:
    [[nodiscard]] Context& context() const { return context_; }
    [[nodiscard]] const Ruleset& rules() const { return start_.game().rules(); }

    void restart() {
        play_ = makeTakeOverScene(context_, start_);
        // A game that is taken over opens its pause menu at once.
        play_->onEnter();
        context_.scenes.pop();
        play_->onEnter();
    }

private:
    Context& context_;
    Recorder start_;
    std::unique_ptr<Scene> play_;
};

class FrameStage final : public Stage {
public:
    FrameStage(Context& context, const MainLoop& loop) : Stage(context, 0), loop_(loop) {}

    void update() override {
        if (context().now >= nextRoundAt_) {
            nextRoundAt_ = context().now + roundTime;
            restart();
            for (const Input input : clearingInputs)
                onCommand({.command = commandOf(input.action), .time = context().now});
        }
        Stage::update();
        meter_.note(loop_.framesShown());
    }

private:
    const MainLoop& loop_;
    Time nextRoundAt_;
    bench::FrameMeter meter_;
};

/// The play scene keeps its engine to itself, so a twin of its clock tells when a press was played.
class KeyStage final : public Stage {
public:
    /// The piece must hang in the air, or it would lock.
    explicit KeyStage(Context& context) : Stage(context, 2) {
        twin_.start(rules(), context.now, context.input);
    }

    void onCommand(const CommandEvent& event) override {
        Stage::onCommand(event);
        twin_.add(event);
    }

    void update() override {
        Stage::update();
        twin_.play(context().now, [](const TickInputs& inputs) {
            if (std::ranges::none_of(inputs[0], &Input::pressed)) return;
            const std::chrono::nanoseconds now = Time::clock::now().time_since_epoch();
            std::printf("%lld\n", static_cast<long long>(now.count()));
            std::fflush(stdout);
        });
    }

private:
    LiveInput twin_;
};

void runStage(std::string_view name) {
    Context context{defaults().rules, defaults().mode};
    MainLoop loop{context};
    if (name == "frames")
        context.scenes.push(std::make_unique<FrameStage>(context, loop));
    else if (name == "keys")
        context.scenes.push(std::make_unique<KeyStage>(context));
    else
        throw std::invalid_argument(R"(give "frames" or "keys")");
    loop.run();
}

} // namespace
} // namespace kickwell::app

int main(int argc, char** argv) {
    try {
        kickwell::app::runStage(argc == 2 ? argv[1] : "");
        return 0;
    } catch (const std::exception& error) {
        std::fprintf(stderr, "staged_game: error: %s\n", error.what());
        return 1;
    }
}
