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
    CHECK(shows("first (v50)"));
    CHECK(shows("has errors"));
}

TEST_CASE_FIXTURE(ManyRulesets, "an arrow on the title passes over a broken ruleset") {
    start();
    app::stepRules(context(), -1);
    CHECK(context().settings.rules == "v58");
}

} // namespace
} // namespace kickwell::test
