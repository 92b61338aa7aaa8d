#include "app/screens/play/live_input.hpp"

#include "kickwell/load.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct LiveRig {
    explicit LiveRig(const std::string& rulesText = R"({"extends": "guideline"})")
        : rules(parseRuleset(rulesText)) {
        controls.bind(Command::Left, Key::Left);
        controls.bind(Command::SoftDrop, Key::Down);
        controls.bind(Command::HardDrop, Key::Space);
        keys.setControls(controls);
        live.start(*rules, origin, keys);
    }

    void send(const WindowEvent& event, std::chrono::milliseconds at) {
        for (const CommandEvent& command : keys.update({&event, 1}, origin + at)) live.add(command);
    }

    void playTo(std::chrono::milliseconds at) {
        live.play(origin + at, [this](const TickInputs& inputs) {
            for (const Input input : inputs[0]) seen.emplace_back(ticks, input);
            ++ticks;
        });
    }

    std::shared_ptr<const Ruleset> rules;
    Controls controls;
    InputMapper keys{controls, {}};
    LiveInput live;
    Time origin = Time{} + 1h;
    Ticks ticks = 0;
    std::vector<std::pair<Ticks, Input>> seen;
};

using SeenInputs = std::vector<std::pair<Ticks, Input>>;

TEST_CASE("a slow frame neither shifts nor loses an input") {
    LiveRig rig;
    rig.send(KeyEvent{Key::Left, true}, 7ms);
    rig.send(KeyEvent{Key::Left, false}, 19ms);
    rig.playTo(200ms);
    CHECK(rig.ticks == 201);
    CHECK(rig.seen == SeenInputs{{7, {Action::Left, true}}, {19, {Action::Left, false}}});
}

TEST_CASE("a tap shorter than a console's frame still reaches the game") {
    LiveRig rig{R"({"extends": "classic"})"};
    rig.playTo(0ms);
    rig.send(KeyEvent{Key::Left, true}, 1ms);
    rig.send(KeyEvent{Key::Left, false}, 3ms);
    rig.playTo(17ms);
    CHECK(rig.seen == SeenInputs{{1, {Action::Left, true}}, {1, {Action::Left, false}}});
}

TEST_CASE("losing the focus reaches the game as a release, and no time passes in the pause") {
    LiveRig rig;
    rig.send(KeyEvent{Key::Left, true}, 1ms);
    rig.playTo(9ms);
    rig.send(FocusEvent{false}, 10ms);
    rig.origin += 1min;
    rig.live.start(*rig.rules, rig.origin, rig.keys);
    rig.playTo(0ms);
    CHECK(rig.ticks == 11);
    CHECK(rig.seen.back() == std::pair{Ticks{10}, Input{Action::Left, false}});
}

TEST_CASE("a key that is held through a restart goes on moving, but a drop key does not drop") {
    LiveRig rig;
    const std::array<WindowEvent, 2> presses{KeyEvent{Key::Left, true}, KeyEvent{Key::Space, true}};
    REQUIRE(rig.keys.update(presses, rig.origin).size() >= 2);
    rig.live.start(*rig.rules, rig.origin, rig.keys);
    rig.playTo(0ms);
    CHECK(rig.seen == SeenInputs{{0, {Action::Left, true}}});
}

TEST_CASE("a key does not stick when the game pauses again before its first tick") {
    LiveRig rig;
    const WindowEvent down = KeyEvent{Key::Left, true};
    const WindowEvent up = KeyEvent{Key::Left, false};
    rig.keys.update({&down, 1}, rig.origin);
    rig.live.start(*rig.rules, rig.origin, rig.keys);
    rig.keys.update({&up, 1}, rig.origin);
    rig.live.start(*rig.rules, rig.origin, rig.keys);
    rig.playTo(0ms);
    CHECK(rig.seen == SeenInputs{{0, {Action::Left, true}}, {0, {Action::Left, false}}});
}

TEST_CASE("a tap of soft drop lasts at least a tick") {
    LiveRig rig;
    rig.send(KeyEvent{Key::Down, true}, 3ms);
    rig.send(KeyEvent{Key::Down, false}, 3ms);
    rig.playTo(9ms);
    CHECK(rig.seen == SeenInputs{{3, {Action::SoftDrop, true}}, {4, {Action::SoftDrop, false}}});
}

TEST_CASE("the drop key is a sonic drop where the ruleset has that instead") {
    LiveRig rig{R"({"extends": "arcade", "sonic_drop": true})"};
    rig.send(KeyEvent{Key::Space, true}, 0ms);
    rig.playTo(0ms);
    CHECK(rig.seen == SeenInputs{{0, {Action::SonicDrop, true}}});
}

TEST_CASE("the game does not race on after the machine has slept") {
    LiveRig rig;
    rig.playTo(1h);
    CHECK(rig.ticks == 501);
}

} // namespace
} // namespace kickwell::app
