#include "app/shell/live_file.hpp"

#include "engine/ruleset.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

namespace kickwell::app {
namespace {

TEST_CASE("a live ruleset follows its files, and outlasts a broken save") {
    const test::TemporaryFolder folder;
    const RulesetLoader loader{folder.path()};
    folder.write("rulesets/base.json", R"({"extends": "guideline", "previews": 1})");
    folder.write("rulesets/mine.json", R"({"extends": "base"})");
    LiveFile<LoadedRuleset> live{[&](const std::string& name) { return loader.tryRuleset(name); }};
    REQUIRE(live.choose("mine"));
    CHECK_FALSE(live.refresh());

    SUBCASE("a file that it extends is saved") {
        folder.write("rulesets/base.json", R"({"extends": "guideline", "previews": 2})");
        CHECK(live.refresh());
        CHECK(live->rules->previews == 2);
    }
    SUBCASE("a broken save keeps the last good rules until it is mended") {
        folder.write("rulesets/base.json", R"({"extends": "guideline", "previews": )");
        CHECK(live.refresh());
        CHECK(live.problems().hasErrors());
        CHECK(live->rules->previews == 1);
        folder.write("rulesets/base.json", R"({"extends": "guideline", "previews": 3})");
        CHECK(live.refresh());
        CHECK(live.problems().empty());
        CHECK(live->rules->previews == 3);
    }
    SUBCASE("an editor moves the file away before it writes the new one") {
        std::filesystem::remove(folder / "rulesets/mine.json");
        CHECK(live.refresh());
        folder.write("rulesets/mine.json", R"({"extends": "base", "previews": 4})");
        CHECK(live.refresh());
        CHECK(live->rules->previews == 4);
    }
}

} // namespace
} // namespace kickwell::app
