#include "bot/opponent.hpp"
#include "bot_rig.hpp"
#include "match/game.hpp"

#include <doctest/doctest.h>

#include <future>
#include <tuple>

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;

/// The lock that comes of following a plan, with the engine alone as judge.
Placement lockOfPlan(Engine engine, const bot::Plan& plan) {
    bot::BotController controller{{}};
    controller.follow(engine, plan);
    while (engine.now() < plan.locksAt)
        for (const Event& event : engine.tick(controller.inputsFor(engine)))
            if (event.kind == EventKind::Locked)
                return {canonical(engine.rules(), event.piece), event.spin};
    return {};
}

bool reachesLeftWall(const Engine& engine) {
    bot::MovePlanner planner{engine, pressIntervalOf(engine.rules(), {})};
    return std::ranges::any_of(planner.reachable(), [&](const bot::Choice& choice) {
        return cellsOf(engine.rules(), choice.placement.piece).front().x == 0;
    });
}

std::unique_ptr<bot::Opponent> quickOpponent() {
    return std::make_unique<bot::Opponent>(
        "Quick", std::make_unique<bot::SearchMoveSource>(bot::shippedWeights(), bot::Effort{100}),
        bot::Tempo{});
}

void tickWith(Game& game, bot::Opponent& opponent, std::span<const Input> human = {}) {
    while (opponent.isThinking()) std::this_thread::sleep_for(100us);
    game.tick({human, opponent.inputsFor(game.engine(1))});
}

/// Thinks until it is let go.
class StalledSource final : public bot::MoveSource {
public:
    explicit StalledSource(std::shared_future<void> released) : released_(std::move(released)) {}
    std::optional<bot::Plan> choose(bot::MovePlanner& planner) override {
        released_.wait();
        return planner.anyPlan();
    }

private:
    std::shared_future<void> released_;
};

} // namespace

TEST_CASE("every plan of the bot ends in its placement") {
    const std::vector<std::string_view> rows{"XX.......X", "X...XX...X", "XX.XXXXX.X"};
    for (const auto& [name, level] : {std::pair{"guideline", 1},
                                      {"srs-plus", 20},
                                      {"arcade", 100},
                                      {"arcade", 500},
                                      {"classic", 19},
                                      {"pocket", 1}}) {
        CAPTURE(std::string_view{name});
        const Engine engine = botGame(loadRuleset(name), rows, "TL", {.level = level});
        bot::MovePlanner planner{engine, pressIntervalOf(engine.rules(), {})};
        const std::vector<bot::Choice> choices = planner.reachable();
        CHECK(choices.size() >= 12);
        for (const bot::Choice& choice : choices)
            CHECK(lockOfPlan(engine, planner.planFor(choice).value_or(bot::Plan{})) ==
                  choice.placement);
    }
}

TEST_CASE("the bot cannot cross a wall that gravity has taken it below") {
    const std::vector<std::string_view> rows(6, ".X........");
    const auto arcade = loadRuleset("arcade");
    CHECK(reachesLeftWall(botGame(arcade, rows, "O", {.level = 0})));
    CHECK_FALSE(reachesLeftWall(botGame(arcade, rows, "O", {.level = 500})));
}

TEST_CASE("the bot presses at most once in two frames where ticks are frames") {
    for (const std::string_view name : {"arcade", "classic", "guideline"}) {
        const bool isFrameClocked = name != "guideline";
        Engine engine{loadRuleset(name), {.seed = 3, .handling = bot::Tempo{}.handling()}};
        QuickBot quick{100};
        Ticks lastPress = -100;
        Ticks shortestGap = 100;
        while (stateOf(engine).progress.pieces < 12 && !engine.over()) {
            const std::span<const Input> inputs = quick.player.inputsFor(engine);
            for (const Input input : inputs)
                if (input.pressed)
                    shortestGap = std::min(shortestGap,
                                           engine.now() - std::exchange(lastPress, engine.now()));
            engine.tick(inputs);
        }
        CHECK(shortestGap == (isFrameClocked ? 2 : 1));
    }
}

TEST_CASE("the bot waits out its reaction time, and plans again if its piece is moved") {
    Engine engine =
        botGame(loadRuleset("guideline"), std::vector<std::string_view>(4, "XXXXXXXXX."), "IOOOOO");
    QuickBot quick{100, {.reaction = 300ms, .pressInterval = 50ms}};
    for (int tick = 0; tick < 300; ++tick) {
        const std::span<const Input> inputs = quick.player.inputsFor(engine);
        REQUIRE(inputs.empty());
        engine.tick(inputs);
    }
    for (int tick = 0; tick < 70; ++tick) engine.tick(quick.player.inputsFor(engine));
    Editor{engine}.perform(Action::Left);
    Editor{engine}.perform(Action::Left);
    CHECK(quick.lockPiece(engine).lock.lines == 4);
}

TEST_CASE("the bot searches once for a piece, even if every move ends the game") {
    Engine engine = botGame(loadRuleset("guideline"),
                            std::vector<std::string_view>(20, ".X.XXXXX.X"), "OOOOOO");
    QuickBot quick;
    int hardDrops = 0;
    while (!engine.over()) {
        const std::span<const Input> inputs = quick.player.inputsFor(engine);
        hardDrops += static_cast<int>(std::ranges::count(inputs, Input{Action::HardDrop, true}));
        engine.tick(inputs);
    }
    CHECK(quick.source.searches() == stateOf(engine).progress.pieces);
    CHECK(hardDrops == stateOf(engine).progress.pieces);
}

TEST_CASE("a plan that is made again needs no new search, unless the game has changed") {
    Engine engine{loadRuleset("guideline")};
    QuickBot quick;
    const auto searchesAfterPlanning = [&] {
        bot::MovePlanner planner{engine, 1};
        CHECK(quick.source.choose(planner).has_value());
        return quick.source.searches();
    };
    CHECK(searchesAfterPlanning() == 1);
    Editor{engine}.perform(Action::Left);
    CHECK(searchesAfterPlanning() == 1);
    Editor{engine}.raiseCheese(1);
    CHECK(searchesAfterPlanning() == 2);
}

TEST_CASE("path finding costs no more however slow the rules are, and can be cancelled") {
    const auto slow = parseRuleset(R"({"extends": "guideline", "gravity": "1440min",
        "board": {"width": 40, "height": 90, "buffer": 10}, "hard_drop": false,
        "handling": {"soft_drop": "60s"}, "lock": {"delay": "60s"}})");
    Engine engine{slow};
    std::atomic<bool> cancelled = false;
    bot::PathFinder finder{engine, 1, false, CancelToken{cancelled}};
    const Ticks ticksBefore = finder.ticksPlayed();
    cancelled = true;
    CHECK_THROWS_AS(std::ignore = finder.reachable(), Cancelled);
    CHECK(finder.ticksPlayed() == ticksBefore);

    bot::PathFinder patient{engine, 1, false};
    CHECK(patient.reachable().empty());
    CHECK(patient.ticksPlayed() < bot::PathFinder::mostTicks * 5 / 4);

    Editor{engine}.setGravity(false);
    CHECK(bot::hintFor(engine, bot::shippedWeights(), {.nodes = 1}));
}

TEST_CASE("an opponent that cannot play the rules says so, and thinks no more") {
    const auto opponent = quickOpponent();
    Engine engine{parseRuleset(R"({"extends": "classic", "gravity": "0G", "soft_drop": false})")};
    for (int tick = 0; tick < 3; ++tick) {
        while (opponent->isThinking()) std::this_thread::sleep_for(100us);
        engine.tick(opponent->inputsFor(engine));
    }
    CHECK(opponent->forfeit().value_or("").starts_with("The bot cannot play these rules"));
    CHECK_FALSE(opponent->isThinking());
}

TEST_CASE("an opponent's search is cancelled when the game is left") {
    struct Watched final : bot::MoveSource {
        std::optional<bot::Plan> choose(bot::MovePlanner& planner) override {
            began->set_value();
            while (!planner.cancel().isCancelled()) std::this_thread::yield();
            *hasEnded = false;
            std::optional<bot::Plan> plan = QuickBot{}.source.choose(planner);
            *hasEnded = true;
            return plan;
        }
        std::promise<void>* began = nullptr;
        bool* hasEnded = nullptr;
    };
    std::promise<void> began;
    bool hasEnded = true;
    auto source = std::make_unique<Watched>();
    source->began = &began;
    source->hasEnded = &hasEnded;
    {
        bot::Opponent opponent{"Watched", std::move(source), {}};
        while (opponent.isThinking()) std::this_thread::yield();
        std::ignore = opponent.inputsFor(Engine{loadRuleset("guideline")});
        began.get_future().wait();
    }
    CHECK_FALSE(hasEnded);
}

TEST_CASE("an opponent on its thread follows countdowns, new rules and new rounds") {
    const auto opponent = quickOpponent();
    Game game{{.rules = loadRuleset("guideline"),
               .mode = {.players = 2, .rounds = 2},
               .countdown = 100,
               .handling = {Handling{}, opponent->handling()}}};
    const int& pieces = game.seats()[1].statistics.pieces;
    const auto playPieces = [&](int count) {
        const int wanted = pieces + count;
        for (int tick = 0; tick < 20'000 && pieces < wanted; ++tick) tickWith(game, *opponent);
        return pieces == wanted && !game.engine(1).over();
    };
    CHECK(playPieces(3));
    game.change(loadRuleset("pentomino"), game.setup().mode);
    CHECK(playPieces(3));

    const std::array drop{Input{Action::HardDrop, true}, Input{Action::HardDrop, false}};
    while (game.status() == Game::Status::Playing) tickWith(game, *opponent, drop);
    CHECK(game.roundWinner() == 1);
    CHECK(playPieces(3));
    CHECK(game.round() == 2);
    CHECK_FALSE(opponent->forfeit());
}

TEST_CASE("the game goes on while an opponent's thread thinks, and a late plan is made again") {
    std::promise<void> release;
    bot::Opponent opponent{
        "Slow", std::make_unique<StalledSource>(release.get_future().share()), {}};
    Game game{{.rules = loadRuleset("guideline"), .mode = {.players = 2}}};
    tickWith(game, opponent);
    for (int tick = 0; tick < 500; ++tick) game.tick({{{}, opponent.inputsFor(game.engine(1))}});
    CHECK(opponent.isThinking());
    CHECK(game.seats()[1].statistics.keys == 0);

    release.set_value();
    for (int tick = 0; tick < 60; ++tick) tickWith(game, opponent);
    CHECK(game.seats()[1].statistics.pieces == 1);
}

TEST_CASE("an opponent plays on when the time that it allows for thinking outlasts the piece") {
    const auto opponent = quickOpponent();
    Game game{{.rules = loadRuleset("guideline"), .mode = {.players = 2}}};
    for (int lateAnswers = 0; lateAnswers < 7; ++lateAnswers) {
        tickWith(game, *opponent);
        for (int tick = 0; tick < 1500; ++tick) game.tick();
    }
    REQUIRE(game.seats()[1].statistics.keys == 0);

    game.change(parseRuleset(R"({"extends": "guideline", "gravity": "20G"})"), game.setup().mode);
    for (int tick = 0; tick < 1500; ++tick) tickWith(game, *opponent);
    CHECK(game.seats()[1].statistics.keys > 0);
}

} // namespace kickwell::test
