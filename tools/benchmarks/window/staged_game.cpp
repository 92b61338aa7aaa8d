// The game's own main loop and play scene, taking over a full well, to be played from outside.
//
// Usage: staged_game quad   prints what a frame costs, provided that rows are being cleared
//        staged_game rain   the same for a perfect clear, over a lit city in the heaviest rain
//        staged_game keys   prints the steady clock's nanoseconds at each shift in the engine

#include "app/desktop.hpp"
#include "app/render/scenery_style.hpp"
#include "app/screens/play/play_scene.hpp"
#include "app/shell/main_loop.hpp"
#include "frame_meter.hpp"
#include "rules/defaults.hpp"
#include "size.hpp"

#include <algorithm>
#include <stdexcept>

namespace kickwell::app {
namespace {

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

/// Under these, nothing falls without a key.
LoadedRuleset stagedRules(const Context& context) {
    const auto [width, height] = bench::sizeFromEnvironment("KICKWELL_BENCH_BOARD", "10x20");
    const auto board = json::Value::object({{"width", width}, {"height", height}});
    return context.loader.rulesetFrom(
        json::Value::object({{"extends", defaults().rules}, {"gravity", "0G"}, {"board", board}}));
}

/// A game in which `clearingInputs` clear four rows.
Recorder stagedGame(const Context& context, int freeRows, int stage = 0) {
    const LoadedRuleset rules = stagedRules(context);
    for (int piece = 0; piece < pieceCount(*rules.rules); ++piece) {
        Position start = fullWell(*rules.rules, static_cast<PieceId>(piece), freeRows);
        start.lines = 10 * stage;
        Recorder recorder{{.level = rules.rules->firstLevel() + stage, .start = std::move(start)},
                          rules,
                          *context.mode};
        recorder.tick();
        Game trial = recorder.game();
        trial.tick({clearingInputs});
        if (trial.engine().lines() == 10 * stage + 4) return recorder;
    }
    throw std::runtime_error("no piece clears four rows of the staged well");
}

Recorder perfectClearInTheRain(const Context& context) {
    const std::vector<Sky>& skies = context.canvas.theme().scenery->skies;
    const auto wettest = std::ranges::max_element(skies, {}, &Sky::rain);
    return stagedGame(context, stagedRules(context).rules->board.height - 4,
                      static_cast<int>(wettest - skies.begin()));
}

void printTimeOfShift(const Game& game) {
    if (std::ranges::count(game.events(), EventKind::Shifted, &Event::kind) == 0) return;
    const std::chrono::nanoseconds now = Time::clock::now().time_since_epoch();
    std::printf("%lld\n", static_cast<long long>(now.count()));
    std::fflush(stdout);
}

void runStage(std::string_view name) {
    if (name != "quad" && name != "rain" && name != "keys")
        throw std::invalid_argument(R"(give "quad", "rain" or "keys")");
    Desktop desktop;
    Context context{desktop, defaults().rules, defaults().mode};
    MainLoop loop{context};
    bench::FrameMeter meter;
    const auto printCostOfFrames = [&](const Game& game) {
        const Statistics& done = game.lane().statistics();
        if (name == "quad" ? game.engine().lines() > 0 : done.perfectClears > 0)
            meter.note(loop.framesShown());
    };
    if (name == "keys") {
        // A piece that is only shifted must hang in the air, or it would lock.
        context.scenes.push(makeTakeOverScene(context, stagedGame(context, 2), printTimeOfShift));
    } else {
        context.scenes.push(makeTakeOverScene(
            context, name == "quad" ? stagedGame(context, 0) : perfectClearInTheRain(context),
            printCostOfFrames));
    }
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
