#include "json/decimal.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

namespace kickwell::json {
namespace {

TEST_CASE("values are built in code and written on one line") {
    Value value = Value::object({{"a", 1}, {"b", 0.25}, {"c", "x\"\n\x1B\u009B"}});
    value.set("a", UINT64_MAX);
    value.set("d", {}).push(false);
    value.erase("b");
    CHECK(toCompact(value) == R"({"a":18446744073709551615,"c":"x\"\n\u001b\u009b","d":[false]})");
}

TEST_CASE("pretty text keeps short parts on a line and breaks long ones") {
    const std::string word(60, 'x');
    const Value value = Value::object(
        {{"short", Value::array({1, Value::array({2, 3})})}, {"long", Value::array({word, word})}});
    CHECK(toPretty(value) == "{\n  \"short\": [1, [2, 3]],\n  \"long\": [\n    \"" + word +
                                 "\",\n    \"" + word + "\"\n  ]\n}\n");
}

TEST_CASE("equality ignores key order and spelling, but not type or item order") {
    CHECK(parse(R"({"a": 1, "b": -0.0})", "x") == parse(R"({"b": 0, "a": 10e-1})", "y"));
    CHECK_FALSE(Value(1) == Value("1"));
    CHECK_FALSE(Value::array({1, 2}) == Value::array({2, 1}));
    CHECK_FALSE(Value::object({{"a", nullptr}}) == Value::object({{"b", nullptr}}));
}

TEST_CASE("a merge patch keeps each value's own file") {
    Value base = parse(R"({"a": {"x": 1, "y": 2}, "b": [1, 2], "c": 3})", "base");
    mergePatch(base, parse(R"({"a": {"y": 5}, "b": [9], "c": null, "d": {"e": null}})", "patch"));
    CHECK(toCompact(base) == R"({"a":{"x":1,"y":5},"b":[9],"d":{}})");
    CHECK(base["a"]["x"].place().file() == "base");
    CHECK(base["a"]["y"].place().file() == "patch");
}

TEST_CASE("decimals are exact to nine places") {
    CHECK(Decimal::parse("60.0988") == Decimal{60'098'800'000});
    CHECK(Decimal::parse("-1.5E+2") == Decimal{-150'000'000'000});
    CHECK(Decimal::parse("0.0166666666666") == Decimal{16'666'667});
    CHECK(Decimal::parse("1e-400") == Decimal{});
    for (const char* bad : {"", ".", "1e10", "1e99999999999", "1.2.3", "x", "1e"})
        CHECK_FALSE(Decimal::parse(bad));
    CHECK(Decimal{-500'000'000}.text() == "-0.5");
    CHECK(Decimal{100'000'000'000}.text() == "100");
}

TEST_CASE("durations take any spelling of their unit") {
    for (const char* text : {"500ms", " 500 MS ", "0.5s", ".5 seconds"})
        CHECK(Duration::parse(text) == Duration{{500 * Decimal::scale}, false});
    CHECK(Duration::parse("30 Frames") == Duration{{30 * Decimal::scale}, true});
    for (const char* bad : {"500", "-1s", "ms", "5 parsecs", "1.2.3s"})
        CHECK_FALSE(Duration::parse(bad));
}

} // namespace
} // namespace kickwell::json
