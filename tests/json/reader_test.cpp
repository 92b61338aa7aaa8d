#include "json/reader.hpp"

#include "base/text.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

namespace kickwell::json {
namespace {

enum class Side : std::uint8_t { FarLeft, Right };

struct Sample {
    explicit Sample(std::string_view text) {
        readDocument(parse(text, "a.json"), diagnostics, [this](Object& root) {
            root["name"].required().read(name);
            root["board"].object([this](Object& board) { board["width"].read(width, 3, 40); });
            root["side"].read(side, {{"far_left", Side::FarLeft}, {"right", Side::Right}});
            root["delay"].read(delay);
            root["color"].read(color);
            root["seed"].read(seed);
            root["volume"].read(volume, 0, 1);
            grid = root["grid"].grid(4, 2).value_or(Grid{});
        });
    }

    Diagnostics diagnostics;
    std::string name;
    int width = 10;
    Side side = Side::Right;
    Duration delay;
    Color color;
    std::uint64_t seed = 0;
    double volume = 1;
    Grid grid;
};

std::string onlyProblem(const std::string& member) {
    const Sample sample(R"({"name": "x", )" + member + "}");
    REQUIRE(sample.diagnostics.all().size() == 1);
    return sample.diagnostics.all().front().message;
}

TEST_CASE("fields are read in the spellings that people use") {
    const Sample sample(R"({"$schema": "s", "format": 1.0, "name": "x", "board": {"width": 12.0},
        "side": "Far-Left", "delay": "0.5 S", "color": "#F0a", "seed": 18446744073709551615,
        "volume": 0.25, "grid": ["_0 .", "#1xT"]})");
    CHECK(sample.diagnostics.text().empty());
    CHECK(sample.width == 12);
    CHECK(sample.side == Side::FarLeft);
    CHECK(sample.delay.text() == "500ms");
    CHECK(sample.color == Color{0xFF, 0x00, 0xAA});
    CHECK(sample.seed == UINT64_MAX);
    CHECK(sample.volume == 0.25);
    CHECK(sample.grid == Grid{"....", "##xT"});
}

TEST_CASE(
    "absent, null and wrong fields keep their defaults, and all problems come in file order") {
    const Sample sample(R"({"colour": "red", "side": null, "board": {"width": 41}})");
    CHECK(sample.width == 10);
    CHECK(sample.side == Side::Right);
    const auto& all = sample.diagnostics.all();
    REQUIRE(all.size() == 3);
    CHECK(all[0].headline() == R"(a.json:1:1: error: "name" is missing; add it)");
    CHECK(all[1].headline() ==
          R"(a.json:1:2: error: unknown key "colour"; did you mean "color"? (/colour))");
    CHECK(all[2].headline() ==
          "a.json:1:52: error: expected a whole number from 3 to 40, but found 41 (/board/width)");
    CHECK_THROWS_AS(sample.diagnostics.throwIfErrors(), Error);
}

TEST_CASE("each message says what would be right") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {R"("delay": 30)",
         R"(the duration 30 has no unit; write "30ms" for milliseconds or "30f")"},
        {R"("delay": "25h")", R"("25h" is too long; the limit is 86400s)"},
        {R"("delay": true)", "expected a duration such as"},
        {R"("side": "rihgt")", R"(unknown value "rihgt"; did you mean "right"?)"},
        {R"("side": "up")", R"(unknown value "up"; use "far_left" or "right")"},
        {R"("color": "purpel")", R"(expected a colour such as "#35c7e0" or "purple")"},
        {R"("board": {"width": 10.5})", "expected a whole number"},
        {R"("board": {"width": "10"})",
         R"(expected a whole number from 3 to 40 without quotes, but found the text "10")"},
        {R"("board": [])", "expected an object"},
        {R"("seed": -1)", "expected a whole number from 0"},
        {R"("volume": 1.5)", "expected a number from 0 to 1"},
        {R"("grid": ["XX", "X"])", "this row has 1 cell, but the first has 2"},
        {R"("grid": ["X█"])", R"("█" is not a cell)"},
        {R"("grid": ["XXXXX"])", "this row has 5 cells; the limit is 4"},
        {R"("grid": ["X", "X", "X"])", "this grid has 3 rows; the limit is 2"},
        {R"("format": 2, "new_key": 1)", "format 2 is newer than this program"},
    };
    for (const auto& [member, start] : cases)
        CHECK(onlyProblem(member).substr(0, start.size()) == start);
}

TEST_CASE("only a close name is suggested") {
    const std::vector<std::string> known{"width", "height", "lock_delay", "T"};
    CHECK(nearest("heigth", known) == "height");
    CHECK(nearest("lockDelay", known) == "lock_delay");
    CHECK(nearest("delay", known) == "lock_delay");
    CHECK(nearest("t", known) == "T");
    CHECK_FALSE(nearest("Q", known));
    CHECK_FALSE(nearest("gravity", known));
}

TEST_CASE("a flood of problems is cut short, and warnings never crowd out an error") {
    const Value value = parse("[1]", "a.json");
    Diagnostics diagnostics;
    for (int i = 0; i < 500; ++i) diagnostics.warning(value.place(), std::to_string(i));
    diagnostics.error(value.place(), "the error");
    CHECK(diagnostics.all().size() == 101);
    CHECK(diagnostics.all().back().message == "the error");
    CHECK(diagnostics.text().ends_with("mend these to see them.\n"));
}

} // namespace
} // namespace kickwell::json
