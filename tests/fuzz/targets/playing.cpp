#include "fuzz/targets/playing.hpp"

#include "app/shell/city_mood.hpp"
#include "app/ui/game_view.hpp"
#include "base/hash.hpp"
#include "bot/bot_files.hpp"
#include "bot/search_move_source.hpp"
#include "fuzz/targets/checks.hpp"
#include "search/finesse.hpp"
#include "search/solver/solver.hpp"

#include <cmath>
#include <random>

namespace kickwell::fuzz {
namespace {

void compareSearches(const MoveGenerator& generator, const Engine& engine, PieceId id) {
    const Ruleset& rules = engine.rules();
    const Bitboard& stack = stateOf(engine).board.bits();
    const SearchOptions options{.fall = fallAt(rules, engine.level())};
    PlacementList fast(rules);
    PlacementList plain(rules);
    generator.generate(Stack(stack), id, fast, options);
    plainSearch(rules, stack, spawnOf(rules, stack, id), plain, options);
    require(std::ranges::is_permutation(fast, plain),
            "the move generator finds what the plain search finds");
}

} // namespace

std::uint64_t seedOf(std::string_view input) {
    return std::stoull(hashOf(input), nullptr, 16) / 16;
}

const LoadedRuleset& shippedRuleset(std::uint64_t number) {
    static const std::vector<LoadedRuleset> all = GameLoader(std::nullopt).rulesets();
    return all[number % all.size()];
}

const LoadedMode& shippedMode(std::uint64_t number) {
    // A mode that names its ruleset need not fit any other.
    static const std::vector<LoadedMode> all = [] {
        std::vector<LoadedMode> modes = GameLoader(std::nullopt).modes();
        std::erase_if(modes, [](const LoadedMode& mode) { return !mode.ruleset.isNull(); });
        return modes;
    }();
    return all[number % all.size()];
}

const LoadedRuleset& guideline() {
    static const LoadedRuleset loaded = GameLoader(std::nullopt).ruleset("guideline");
    return loaded;
}

void playAtRandom(Recorder& recorder, int ticks) {
    const Game& game = recorder.game();
    std::mt19937_64 random(game.setup().seed);
    FinesseCoach coach(game.engine());
    for (int tick = 0; tick < ticks && !game.isFinished(); ++tick) {
        std::array<std::vector<Input>, maxSeats> inputs;
        for (std::size_t seat = 0; seat < game.seats().size(); ++seat)
            while (random() % 4 == 0)
                inputs[seat].push_back(
                    {static_cast<Action>(random() % actionNames.size()), random() % 2 == 0});
        TickInputs all;
        std::ranges::copy(inputs, all.begin());
        recorder.tick(all);
        coach.follow(game.engine(), inputs[0]);
    }
}

void checkReplayOf(const Recorder& recorder) {
    requireAccepted([&recorder] {
        require(verify(parseReplay(toText(recorder.replay()), "replay")).passed(),
                "a game's replay verifies");
    });
}

void search(const Engine& engine) {
    static const bot::Temperaments weights = bot::shippedWeights();
    const MoveGenerator generator(engine.rules());
    compareSearches(generator, engine, engine.piece().value_or(Piece{}).id);
    std::ignore = bot::hintFor(engine, weights, {.nodes = 50, .previews = 1});
    std::ignore = findPerfectClears(generator, engine, {.maxPositions = 20});
}

void draw(const Game& game, app::Canvas& canvas) {
    app::Frame frame;
    canvas.begin(frame, {800, 600}, {});
    app::Backdrop{}.draw(canvas, app::moodOf(game));
    app::GameView view;
    view.notice(game, {});
    view.draw(canvas, canvas.bounds(), game, {});
    app::drawPieceSet(canvas, game.rules(), canvas.bounds());
    canvas.paragraph(game.rules().description, canvas.bounds(), {});
    canvas.end();
    for (const app::Vertex& vertex : frame.vertices)
        require(
            std::isfinite(vertex.position.x + vertex.position.y + vertex.texel.x + vertex.texel.y),
            "a picture is finite");
}

void draw(const Game& game) {
    static app::Canvas canvas(app::ThemeCatalog(std::nullopt).load(""));
    draw(game, canvas);
}

} // namespace kickwell::fuzz
