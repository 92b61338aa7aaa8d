#include "app/harness.hpp"
#include "app/screens/title/rules_scene.hpp"

#include <fmt/format.h>

namespace kickwell::test {
namespace {

struct ManyRulesets : Harness {
    ManyRulesets() {
        for (int number = 0; number < 60; ++number) write(number, "first");
        folders.home.write("data/kickwell/rulesets/v59.json", "{ broken");
    }

    void write(int number, std::string_view name) {
        folders.home.write(fmt::format("data/kickwell/rulesets/v{:02}.json", number),
                           fmt::format(R"({{"extends": "guideline", "name": "{}"}})", name));
    }
};

TEST_CASE_FIXTURE(ManyRulesets, "the list of rulesets loads each one only as it comes into view") {
    open(app::makeRulesScene);
    write(58, "second");
    press(app::Command::MenuUp);
    CHECK(shows("second (v58)"));
    CHECK(shows("first (v52)"));
    CHECK(shows("has errors"));
}

TEST_CASE_FIXTURE(ManyRulesets,
                  "rulesets are grouped as their files say, and a broken one is not used") {
    open(app::makeRulesScene);
    CHECK_FALSE(shows("Classic"));
    click("Retro");
    click("Classic");
    CHECK(hasSaved(R"("rules":"classic")"));
    open(app::makeRulesScene);
    click("Modern");
    press(app::Command::MenuUp);
    click("v59");
    CHECK(isAt("Rules"));
    CHECK(context().rules->name == "classic");
}

} // namespace
} // namespace kickwell::test
