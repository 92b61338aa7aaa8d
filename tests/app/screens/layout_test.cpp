#include "app/harness.hpp"

namespace kickwell::app {
namespace {

using test::Harness;

/// The game in its smallest window.
struct SmallWindow : Harness {
    SmallWindow() { platform.size = minimumWindowSize; }

    /// Checks the screen, which must be the one meant, once it has come to rest.
    void checkFits(std::string_view partOfTitle) {
        wait(std::chrono::milliseconds{300});
        REQUIRE(isAt(partOfTitle));
        REQUIRE_FALSE(texts().empty());
        for (const test::DrawnText& drawn : texts()) {
            const Rect& area = drawn.area;
            const bool fits = area.x >= 0 && area.y >= 0 && area.right() <= platform.size.x &&
                              area.bottom() <= platform.size.y;
            CHECK_MESSAGE(fits, title(), ": ", drawn.text);
        }
    }

    void visit(std::string_view label, std::string_view partOfTitle) {
        click(label);
        checkFits(partOfTitle);
    }

    /// Goes round a menu, since each item has its own help and hints.
    void checkEveryItem(std::string_view partOfTitle, int items) {
        for (int item = 0; item < items; ++item) {
            press(Command::MenuDown);
            checkFits(partOfTitle);
        }
    }

    void leaveFor(std::string_view words) {
        for (int presses = 0; presses < 4 && !shows(words); ++presses) press(Command::Back);
    }
};

constexpr std::string_view motto = "Every rule is data";

TEST_CASE_FIXTURE(SmallWindow, "no text leaves the smallest window in the menus and settings") {
    start();
    checkEveryItem("", 8);
    visit("Play", "Modes");
    checkEveryItem("Modes", 14);
    visit("Rules:", "Rules");
    checkEveryItem("Rules", 7);
    leaveFor(motto);
    for (const std::string_view list : {"Replays", "Records"}) {
        visit(list, list);
        leaveFor(motto);
    }
    visit("Settings", "Settings");
    for (const std::string_view page :
         {"Handling", "Sound", "Display", "Game screen", "Accessibility"}) {
        visit(page, page);
        checkEveryItem(page, 8);
        press(Command::Back);
    }
    visit("Controls", "Controls");
    checkEveryItem("Controls", 6);
    press(Command::Confirm);
    checkFits("Move left");
    press(Command::Confirm);
    checkFits("Press a key");

    start();
    send(PadConnectEvent{.identity = {"Nobody's pad"}});
    send(PadButtonEvent{});
    checkFits("This pad is new");
}

TEST_CASE_FIXTURE(SmallWindow, "no text leaves the smallest window in any mode") {
    start();
    for (const LoadedMode& loaded : context().loader.modes()) {
        CAPTURE(loaded.name);
        start({.mode = loaded.name});
        visit(loaded.mode->players > 1 ? "Versus" : "Play", "");
        press(Command::Confirm);
        checkFits("");
        if (!isAt("Get ready")) press(Command::Confirm);
        CHECK(context().mode->name == loaded.name);
        checkFits("Get ready");
        waitForTitle("Playing");
        press(Command::HardDrop);
        checkFits("Playing");
        press(Command::Pause);
        checkFits("Paused");
    }
}

TEST_CASE_FIXTURE(SmallWindow, "no text leaves the smallest window after a game") {
    play();
    while (isAt("Playing")) press(Command::HardDrop);
    checkFits("Game over");
    waitForTitle("Results");
    checkFits("Results");
    visit("Charts", "Results");
    start();
    visit("Records", "Records");
    leaveFor(motto);
    visit("Replays", "Replays");
    press(Command::Confirm);
    checkFits("");
    waitForTitle("End of replay");
    checkFits("End of replay");
    press(Command::Option);
    checkEveryItem("From this moment", 3);
}

TEST_CASE_FIXTURE(SmallWindow, "no text leaves the smallest window in the Lab and in practice") {
    start();
    visit("Workshop", "Workshop");
    visit("Kick Lab", "Kick Lab");
    press(Key::Up, Key::Up);
    checkFits("Kick Lab");
    press(Command::Back);
    checkFits("Tools");
    click("Leave");
    leaveFor(motto);
    visit("Learn", "Learn");
    visit("Every day", "Learn");
    visit("Glossary", "Glossary");
    checkEveryItem("Glossary", 20);
    press(Command::Back);
    visit("Your progress", "Your progress");
    press(Command::Back);
    visit("Openers", "Learn");
    visit("Hachispin", "Hachispin");
    press(Key::H);
    checkFits("Hachispin");
    press(Command::Back);
    click("Leave");
    visit("Practice", "Learn");
    press(Command::MenuRight, Command::Confirm);
    checkFits("Practice");
    visit("Queue and hold", "Queue");
    press(Command::Back, Command::Back);
    checkEveryItem("Tools", 23);
}

TEST_CASE_FIXTURE(SmallWindow, "long names, notices and errors stay in the smallest window") {
    const std::string name(40, 'W');
    const auto rules =
        folders.home.write("long.json", R"({"extends": "guideline", "name": ")" + name + "\"}");
    play(rules.string());
    context().notify(name + name + name);
    folders.home.write("long.json", "{\"" + name + name + R"(": 1, "hold": 7, "ghost": "x"})");
    checkFits("Playing");
    CHECK(shows("errors"));
    press(Command::Pause);
    checkFits("Paused");
}

} // namespace
} // namespace kickwell::app
