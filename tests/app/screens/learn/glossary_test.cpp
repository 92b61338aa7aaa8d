#include "app/screens/learn/glossary.hpp"

#include "app/harness.hpp"

namespace kickwell::app {
namespace {

TEST_CASE("a glossary is read from its tables, without their heads or any markup") {
    const auto entries =
        readGlossary("# Page\n\n## First\n\n| Word | Means |\n|---|---|\n"
                     "| Frame, `f` | [A unit](a.md#b) of *time* (short) |\n\n"
                     "## Second\n\n| Word | Means |\n|---|---|\n| Quad | Four |\n");
    REQUIRE(entries.size() == 2);
    CHECK(entries[0].word == "Frame, f");
    CHECK(entries[0].meaning == "A unit of time (short)");
    CHECK(entries[1].topic == "Second");
}

TEST_CASE("Learn has the manual's glossary, and typing searches it") {
    test::Harness game;
    game.start();
    game.click("Learn");
    game.click("Every day");
    game.click("Glossary");
    game.type("combo");
    CHECK(game.shows("A run of pieces that each clear a line."));
    CHECK_FALSE(game.context().settings.muted);
    game.type("x");
    CHECK(game.shows("No word"));
    game.press(Key::Backspace);
    CHECK(game.shows("A run of pieces"));
    game.press(Command::Back);
    CHECK(game.shows("Buffer"));
    game.press(Command::Back);
    CHECK(game.isAt("Learn"));
}

} // namespace
} // namespace kickwell::app
