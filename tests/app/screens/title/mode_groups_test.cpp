#include "app/harness.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

struct GroupedModes : test::Harness {
    GroupedModes() {
        for (const int lines : {3, 5, 7})
            folders.home.write(
                fmt::format("data/kickwell/modes/dash-{}.json", lines),
                fmt::format(
                    R"({{"name": "Dash {0}", "group": "Dash", "order": 0, "goal": {{"lines": {0}}}}})",
                    lines));
    }
};

TEST_CASE_FIXTURE(GroupedModes,
                  "the modes of a group share a row of the title, which remembers its choice") {
    start();
    press(Command::MenuUp, Command::MenuRight, Command::Confirm);
    CHECK(context().mode->name == "dash-5");
    start();
    CHECK(shows("5 Dash"));
    click("Dash 7");
    CHECK(shows("7 Dash"));
    press(Command::MenuDown);
    CHECK_FALSE(shows("Dash 3"));
}

TEST_CASE_FIXTURE(GroupedModes, "a variant of a grouped mode has a row of its own") {
    folders.home.write("data/kickwell/modes/mine.json", R"({"extends": "dash-3", "order": 1})");
    start();
    click("mine");
    CHECK(context().mode->name == "mine");
    CHECK(context().mode->recordKey == context().loader.mode("dash-3").recordKey);
}

} // namespace
} // namespace kickwell::app
