#include "app/harness.hpp"

namespace kickwell::app {
namespace {

using namespace std::chrono_literals;

struct Menus : test::Harness {
    void openSettings(std::string_view page) {
        start();
        click("Settings");
        click(page);
    }

    /// A point on the slider of the row with this label and value.
    [[nodiscard]] Vec onSlider(std::string_view label, std::string_view value) const {
        return {placeOf(value).center().x - 160, placeOf(label).center().y};
    }

    void dragBy(Vec from, float distance) {
        send(MouseMoveEvent{from});
        send(MouseButtonEvent{MouseButton::Left, true, from});
        // Off its row, as a hand strays.
        const Vec to = from + Vec{distance, 45};
        send(MouseMoveEvent{to});
        send(MouseButtonEvent{MouseButton::Left, false, to});
    }

    /// Whether the picture still changes just after a key. Nothing else may move meanwhile.
    [[nodiscard]] bool movesAfter(Command command) {
        send(FocusEvent{false});
        for (int frame = 0; frame < 8; ++frame) wait(500ms);
        context().clickedCommands.push_back(command);
        send(MouseMoveEvent{});
        const Frame first = platform.frame;
        wait(400ms);
        CHECK_FALSE(context().canvas.wantsFrame());
        return platform.frame != first;
    }
};

TEST_CASE_FIXTURE(Menus, "a slider follows a drag to either end, and lets go with the button") {
    openSettings("Sound");
    const Vec knob = onSlider("Effects", "80%");
    dragBy(knob, 400);
    CHECK(hasSaved(R"("effects_volume":100)"));
    dragBy(knob, -300);
    CHECK(hasSaved(R"("effects_volume":0)"));
    send(MouseMoveEvent{knob});
    CHECK(context().settings.effectsVolume == 0);
    CHECK(context().settings.musicVolume == Settings{}.musicVolume);
    CHECK_FALSE(context().settings.muted);
}

TEST_CASE_FIXTURE(Menus, "the sliders of handling stop at whole steps, and reach an instant drop") {
    openSettings("Handling");
    const Vec das = onSlider("DAS", "167 ms");
    dragBy(das, -3);
    const Handling& handling = context().settings.handling;
    CHECK(handling.das != Handling{}.das);
    CHECK(handling.das > 0ms);
    CHECK(handling.das % 1ms == 0us);
    dragBy({das.x, placeOf("Soft drop").center().y}, 400);
    CHECK(shows("Instant Soft drop"));
}

TEST_CASE_FIXTURE(Menus, "the sliders of handling are there in the smallest window, at any scale") {
    platform.size = minimumWindowSize;
    writeSettings(R"({"interface_scale": 130})");
    openSettings("Handling");
    dragBy({placeOf("Drop guard").right() + 50, placeOf("DAS").center().y}, 400);
    CHECK(context().settings.handling.das == 300ms);
}

TEST_CASE_FIXTURE(Menus, "a click in the list of music chooses that piece") {
    openSettings("Sound");
    click("Night Shift");
    CHECK(hasSaved(R"("music":"night-shift")"));
    CHECK(shows("marimba"));
}

TEST_CASE_FIXTURE(Menus, "a click in the overview of the controls asks for the key at once") {
    openSettings("Controls");
    click("Hard drop");
    REQUIRE(isAt("Press a key"));
    press(Key::Escape);
    CHECK(isAt("Controls"));
    click("Hard drop");
    press(Key::J);
    CHECK(isAt("Controls"));
    CHECK(hasSaved(R"("hard_drop":["j"])"));
}

TEST_CASE_FIXTURE(Menus, "a pointer that rests on the overview hides no binding from a pad") {
    openSettings("Controls");
    plugPad();
    send(MouseMoveEvent{placeOf("Click one to replace it").center()});
    press(PadControl::DpadUp);
    CHECK_FALSE(shows("Click one to replace it"));
}

TEST_CASE_FIXTURE(Menus, "the button before a heading goes back, and going back is heard once") {
    start();
    for (const std::string_view screen : {"Learn", "Records", "Replays", "Settings"}) {
        click(screen);
        wait(300ms);
        std::ignore = takeSounds();
        click(placeOf(screen).leftMiddle() - Vec{30, 0});
        CHECK(shows("Every rule is data"));
        CHECK(std::ranges::count(takeSounds(), Effect::MenuBack) == 1);
    }
}

TEST_CASE_FIXTURE(Menus, "a selection glides and comes to rest, or with reduced motion jumps") {
    for (const bool isReduced : {false, true}) {
        writeSettings(isReduced ? R"({"reduced_motion": true})" : "{}");
        for (const std::string_view screen : {"", "Play", "Settings"}) {
            CAPTURE(screen);
            start();
            if (!screen.empty()) click(screen);
            CHECK(movesAfter(Command::MenuDown) == !isReduced);
        }
    }
}

} // namespace
} // namespace kickwell::app
