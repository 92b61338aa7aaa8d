#include "app/harness.hpp"
#include "app/input/virtual_pad.hpp"
#include "app/screens/lab/lab_scene.hpp"
#include "app/screens/settings/settings_scene.hpp"
#include "os/files.hpp"
#include "os/system.hpp"

namespace kickwell::app {
namespace {

/// The game with one of SDL's virtual pads.
class GameWithPad : public test::Harness {
public:
    explicit GameWithPad(const test::PadModel& model) : pad(model) {}

    void feed(const std::vector<WindowEvent>& events) {
        platform.events.insert(platform.events.end(), events.begin(), events.end());
        wait(Duration{50});
    }

    void tap(const std::string& input, int times = 1) {
        for (int count = 0; count < times; ++count)
            for (const bool down : {true, false}) feed(pad.set(input, down));
    }

    void tapEach(const std::vector<std::string>& inputs) {
        for (const std::string& input : inputs) tap(input);
    }

    test::VirtualPad pad;
};

namespace xbox {
constexpr const char* up = "h0.1";
constexpr const char* right = "h0.2";
constexpr const char* down = "h0.4";
constexpr const char* left = "h0.8";
constexpr const char* a = "b0";
constexpr const char* b = "b1";
constexpr const char* x = "b2";
constexpr const char* y = "b3";
constexpr const char* start = "b7";
} // namespace xbox

TEST_SUITE_BEGIN("SDL" * doctest::skip(os::systemName() != "linux"));

TEST_CASE("an unknown pad is walked through when first touched, works at once and is remembered") {
    GameWithPad game{test::nobodysPad};
    game.play();
    game.feed(game.pad.plug());
    CHECK(game.isAt("Playing"));
    game.tap("b6");
    CHECK(game.isAt("This pad is new"));
    CHECK(game.shows("Press up on the d-pad"));

    game.tapEach({"-a1", "-a1"});
    CHECK(game.shows("Try another"));
    game.press(Key::Enter);
    CHECK(game.shows("Press down on the d-pad"));
    game.tapEach({"+a1", "-a0", "+a0", "b7", "b6", "b9"});
    CHECK(game.shows("top face button"));
    game.tap("b6");
    CHECK(game.shows("left face button"));
    game.tapEach({"b5", "b4", "b3", "b2"});

    // This trigger is both a button and an axis.
    for (const bool down : {true, false})
        for (const char* input : {"b11", "+a2"}) game.feed(game.pad.set(input, down));
    CHECK(game.shows("right trigger"));
    game.tapEach({"b7", "b0", "b1", "b7"});
    CHECK(game.isAt("The pad is ready"));
    game.tapEach({"+a1", "b7"});
    CHECK(game.isAt("Paused"));
    CHECK(game.shows("B OK"));
    game.tap("b7");
    game.waitForTitle("Playing");

    game.feed(game.pad.unplug());
    game.play();
    game.feed(game.pad.plug());
    game.feed(game.pad.set("-a1", true));
    CHECK(game.context().input.isHeld(Command::HardDrop));
    game.feed(game.pad.set("b5", true));
    CHECK(game.context().input.isHeld(Command::SonicDrop));
    game.tap("b0");
    CHECK(game.isAt("Paused"));
    CHECK(game.shows("B OK"));
}

TEST_CASE("the walk can be left, is not offered twice, and is still in the settings") {
    GameWithPad game{test::nobodysPad};
    game.start();
    const std::string titleScreen = game.title();
    game.feed(game.pad.plug());
    game.tapEach({"b0", "h0.1"});
    REQUIRE(game.isAt("This pad is new"));
    SUBCASE("by Esc") { game.press(Key::Escape); }
    SUBCASE("by waiting") { game.wait(std::chrono::seconds{21}); }
    SUBCASE("by holding a button, but not a stick") {
        game.tapEach({"h0.1", "h0.4", "h0.8", "h0.2", "b2", "b3"});
        CHECK(game.shows("hold any of its buttons"));
        game.feed(game.pad.set("+a0", true));
        game.wait(std::chrono::seconds{3});
        game.feed(game.pad.set("+a0", false));
        game.feed(game.pad.set("b4", true));
        game.wait(std::chrono::seconds{1});
        CHECK(game.isAt("This pad is new"));
        game.wait(std::chrono::seconds{2});
        game.feed(game.pad.set("b4", false));
    }
    SUBCASE("by unplugging") {
        game.feed(game.pad.unplug());
        game.feed(game.pad.plug());
    }
    game.tap("b1");
    CHECK(game.title() == titleScreen);
    CHECK_FALSE(std::filesystem::exists(game.folders.home / "data/kickwell/controls"));

    game.open(makeSettingsScene);
    game.click("Controls");
    game.click("Set up a pad");
    CHECK(game.shows("Press any button"));
    game.tap("b1");
    CHECK(game.shows("Press up on the d-pad"));
}

TEST_CASE("a known pad can be taught anew, and its old meanings stay out of the walk") {
    GameWithPad game{test::xbox360};
    game.open(makeSettingsScene);
    game.feed(game.pad.plug());
    game.tapEach({xbox::down, xbox::a, xbox::down, xbox::down, xbox::down, xbox::a});
    CHECK(game.shows("Press any button"));
    game.tapEach({xbox::x, xbox::up, xbox::down, xbox::left, xbox::right, xbox::b, xbox::a});
    game.tap(xbox::b, 8);
    game.tapEach({"-a0", "-a1"});
    CHECK(game.isAt("The pad is ready"));
    game.tap(xbox::b);
    CHECK(game.isAt("Controls"));
    game.feed(game.pad.set("+a1", true));
    CHECK(game.context().input.isHeld(Command::MenuDown));
    game.tap(xbox::a);
    CHECK(game.isAt("Settings"));
}

TEST_CASE("a pad alone tries out the handling, and binds a button and an axis") {
    GameWithPad game{test::xbox360};
    game.open(makeSettingsScene);
    game.feed(game.pad.plug());
    game.tapEach({xbox::a, xbox::x});
    CHECK(game.isAt("Trying it out"));
    game.tapEach({xbox::x, xbox::b});
    CHECK(game.isAt("Trying it out"));
    game.tapEach({xbox::start, xbox::left});
    CHECK(game.isAt("Handling"));
    CHECK(game.hasSaved(R"("das":"166ms")"));

    game.tapEach({xbox::b, xbox::down, xbox::a});
    game.tap(xbox::down, 6);
    game.tapEach({xbox::a, xbox::a});
    CHECK(game.isAt("Press a key"));
    game.tap("-a3");
    CHECK(game.hasSaved(R"("left":["axis_u-"])"));
    game.tapEach({xbox::a, xbox::down, xbox::a, "b4"});
    CHECK(game.shows("Take Pad LB from Hold"));
    game.tap(xbox::a);
    CHECK(game.hasSaved(R"("hold":["right_shoulder",)"));
    CHECK(game.hasSaved(R"("left":["axis_u-","left_shoulder"])"));
}

TEST_CASE("a pad alone paints and rotates in the Kick Lab, and reaches its tools by the menu") {
    GameWithPad game{test::xbox360};
    game.open(makeLabScene);
    game.feed(game.pad.plug());
    CHECK(game.isAt("T 0>R, test 5"));
    game.tap(xbox::start);
    CHECK(game.isAt("Tools"));
    game.tap(xbox::up, 4);
    game.tap(xbox::a);
    game.tap(xbox::right, 3);
    game.tap(xbox::up, 5);
    game.tap(xbox::a);
    CHECK(game.isAt("test 2"));
    game.tap(xbox::down, 2);
    game.tap(xbox::y);
    CHECK(game.isAt("test 1"));
    game.tap(xbox::b, 2);
    CHECK(game.isAt("T R>2"));
}

TEST_CASE("pad bindings of release 1.0 are migrated once, when a pad is plugged in") {
    GameWithPad game{test::switchPro};
    game.folders.home.write("config/kickwell/settings.json",
                            os::readFile("tests/released/1.0/edited/settings.json", 1U << 16U));
    game.start();
    CHECK(game.hasSaved(R"("pause":["select"])"));
    for (int run = 0; run < 2; ++run) {
        game.feed(game.pad.plug());
        CHECK(game.hasSaved(R"("pause":["right_shoulder"])"));
        CHECK(game.hasSaved(R"("option":["west"])"));
        game.feed(game.pad.unplug());
        game.start();
    }
}

TEST_SUITE_END();

} // namespace
} // namespace kickwell::app
