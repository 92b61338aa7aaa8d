#include "base/text.hpp"

#include "base/plural.hpp"

#include <doctest/doctest.h>

namespace kickwell {
namespace {

using namespace std::string_literals;

TEST_CASE("what no encoding explains becomes the replacement character") {
    CHECK(decodeText("a\x81z\xE9") == "a\uFFFDzé");
    CHECK(decodeText("\xFF\xFE\x00\xD8z\0\x00\xD8"s) == "\uFFFDz\uFFFD");
    CHECK(decodeText("\xFE\xFF\xDC\x00\0z"s) == "\uFFFDz");
    CHECK(printable("a\x1B\tz\xE2\x82") == "a\uFFFD z\uFFFD");
    CHECK(codePoints("é\xFF😀") == U"é\uFFFD😀");
}

TEST_CASE("long UTF-16 is decoded whole") {
    std::string bytes = "\xFF\xFE";
    std::string expected;
    for (int i = 0; i < 1000; ++i) {
        bytes += "\xAC\x20";
        expected += "€";
    }
    CHECK(decodeText(bytes) == expected);
}

TEST_CASE("a name is the same in any letter case and either form of its accents") {
    CHECK(sameName("ZOË", "Zoë"));
    CHECK(sameName("Zoe\u0308", "ZOË"));
    CHECK(sameName("ΟΔΟΣ", "οδος"));
    CHECK(sameName("Zo\xEB", "zo\xEB"));
    CHECK_FALSE(sameName("Zoe", "Zoë"));
    CHECK_FALSE(sameName("Zo\xEB", "Zo\xE9"));
}

TEST_CASE("only a likely slip gets a suggestion") {
    const std::vector<std::string> known{"gravity", "hold", "lock_delay", "entry_delay", "марафон"};
    for (const char* slip : {"gravty", "garvity", "Gravityy", "grav"})
        CHECK(nearest(slip, known) == "gravity");
    CHECK(nearest("МАРОФОН", known) == "марафон");
    for (const char* other : {"line_gravity", "no_gravity", "threshold", "delay", "line_delay", ""})
        CHECK_FALSE(nearest(other, known));
}

TEST_CASE("a count chooses its sentence") {
    const auto errors = [](int count) {
        return formatPlural(count, "{name} has one error", "{name} has {count} errors",
                            fmt::arg("name", "{a}"));
    };
    CHECK(errors(1) == "{a} has one error");
    CHECK(errors(1200) == "{a} has 1,200 errors");
    CHECK(groupedDigits(-123456) == "-123,456");
}

} // namespace
} // namespace kickwell
