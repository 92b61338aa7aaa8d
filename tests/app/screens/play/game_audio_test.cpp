#include "app/harness.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;
using test::Harness;

void playWrittenMode(Harness& game, std::string_view mode, const std::string& rules = "guideline") {
    game.play(rules, game.folders.home.write("mode.json", mode).string());
}

/// What is heard of dropping the piece, until the next is in play.
std::vector<Effect> soundsOfDrop(Harness& game) {
    (void)game.takeSounds();
    game.press(Command::HardDrop);
    game.wait(600ms);
    return game.takeSounds();
}

TEST_CASE("a piece is heard from its column") {
    Harness game;
    game.play();
    game.hold(Key::Left);
    game.wait(400ms);
    game.release(Key::Left);
    CHECK(game.platform.cues.back().pan < -0.25F);
    game.hold(Key::Right);
    game.wait(600ms);
    CHECK(game.platform.cues.back().pan > 0.25F);
}

TEST_CASE("a chain brings in the music's layers, and it and a combo are heard to break") {
    using enum Effect;
    Harness game;
    playWrittenMode(game, R"({"format": 1, "name": "Well", "goal": {"lines": 99}, "stages": [
        {"name": "Well", "queue": "IIIII", "board": ["XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX",
        "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX", "XXXXX.XXXX"]}]})");
    const auto fillWell = [&] {
        game.press(Key::Up);
        return soundsOfDrop(game);
    };
    CHECK(game.platform.sound.intensity == 0);
    CHECK(fillWell() == std::vector{HardDrop, Clear4});
    CHECK(fillWell() == std::vector{HardDrop, Clear4, Combo, Chain});
    CHECK(game.platform.sound.intensity > 0.4F);
    CHECK(fillWell() == std::vector{HardDrop, Clear1, Combo, ChainBroken});
    CHECK(fillWell() == std::vector{HardDrop, ComboBroken});
    CHECK(game.platform.sound.intensity < 0.15F);
}

TEST_CASE("danger sounds its alarm once, and a heart beats until the stack is well down") {
    Harness game;
    game.play(game.folders.home
                  .write("bars.json", R"({"extends": "guideline", "gravity": false,
        "randomizer": {"replace": true, "type": "sequence", "sequence": ["I"]}})")
                  .string(),
              game.folders.home
                  .write("mode.json", R"({"name": "High", "board": [
        "XXX....XXX", "XXX....XXX", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.",
        "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.",
        "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX.", "XXXXXXXXX."]})")
                  .string());
    const auto beatsIn = [&game](Harness::Duration time) {
        (void)game.takeSounds();
        game.wait(time);
        return std::ranges::count(game.takeSounds(), Effect::Heartbeat);
    };
    game.wait(300ms);
    CHECK(std::ranges::count(game.takeSounds(), Effect::Danger) == 1);
    CHECK(beatsIn(3s) == 3);
    game.press(Command::Pause);
    CHECK(beatsIn(3s) == 0);
    game.press(Command::Pause);
    game.waitForTitle("Playing");
    game.press(Command::HardDrop);
    CHECK(beatsIn(3s) >= 2);
    game.press(Command::HardDrop);
    CHECK(beatsIn(3s) == 0);
}

TEST_CASE("the last ten seconds tick, one step higher each") {
    Harness game;
    playWrittenMode(game, R"({"format": 1, "name": "Short", "goal": {"time": "11s"}})");
    game.waitUntil([&] { return game.platform.sound.state == sound::MusicState::Stopped; });
    std::vector<int> steps;
    for (const Cue& cue : game.platform.cues)
        if (cue.effect == Effect::LowTime) steps.push_back(cue.step);
    CHECK(steps == std::vector{0, 1, 2, 3, 4, 5, 6, 7, 8, 9});
}

TEST_CASE("a new grade, a cancel, an attack and a knockout are heard") {
    Harness game;
    const auto rules = game.folders.home.write("narrow.json", R"({"format": 1, "name": "Narrow",
        "board": {"width": 4, "height": 6}, "gravity": false,
        "pieces": {"Bar": {"color": "#00ff00", "shape": ["....", "XXXX", "....", "...."]}},
        "attack": {"clear": {"1": 2}}, "scoring": {"clear": {"1": 100}},
        "grades": [{"name": "B", "score": 0}, {"name": "A", "score": 50}]})");
    const auto isHeard = [](const std::vector<Effect>& heard, Effect effect) {
        return std::ranges::count(heard, effect) == 1;
    };
    SUBCASE("alone") {
        playWrittenMode(game, R"({"format": 1, "name": "Leak",
            "triggers": [{"on": "lock", "garbage": 1}]})",
                        rules.string());
        const std::vector<Effect> first = soundsOfDrop(game);
        CHECK(isHeard(first, Effect::Grade));
        CHECK(isHeard(first, Effect::PerfectClear));
        CHECK_FALSE(isHeard(first, Effect::Cancel));
        CHECK(isHeard(soundsOfDrop(game), Effect::Cancel));
    }
    SUBCASE("in a match") {
        game.play(rules.string(), "versus");
        CHECK(isHeard(soundsOfDrop(game), Effect::Attack));
    }
    SUBCASE("at the end of a round") {
        game.play("guideline", "versus");
        for (int piece = 0; piece < 15; ++piece) game.press(Command::HardDrop);
        CHECK(isHeard(game.takeSounds(), Effect::Knockout));
    }
}

} // namespace
} // namespace kickwell::app
