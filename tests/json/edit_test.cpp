#include "json/edit.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <array>
#include <random>
#include <tuple>

namespace kickwell::json {
namespace {

using namespace std::string_literals;

std::string editedTo(const std::string& bytes, const std::string& wanted) {
    const Value after = parse(wanted, "wanted");
    std::string result = edited(bytes, parse(bytes, "file"), after);
    CHECK(parse(result, "result") == after);
    return result;
}

std::string wideText(std::u16string_view text, bool isBigEndian) {
    std::string bytes;
    for (const char16_t unit : text)
        for (const bool isHigh : {isBigEndian, !isBigEndian})
            bytes += static_cast<char>(isHigh ? unit >> 8U : unit & 0xFFU);
    return bytes;
}

TEST_CASE("an edit changes only the values that differ") {
    CHECK(editedTo("// Mine, [sic]\n{ \"a\" :  1.0, /* } */ \"b\": {\"\\u0063\": [1,  2], }, }",
                   R"({"a": 1, "b": {"c": [1, "x"]}})") ==
          "// Mine, [sic]\n{ \"a\" :  1.0, /* } */ \"b\": {\"\\u0063\": [1,  \"x\"], }, }");
    CHECK(edited(R"({"a": 1, "unseen": 2})", Value::object({{"a", 1}, {"absent", 0}}),
                 Value::object({{"a", 3}, {"absent", 0}})) == R"({"a": 3, "unseen": 2})");
}

TEST_CASE("a new key is written in the file's own style") {
    const std::string wanted = R"({"a": 1, "b": 2})";
    CHECK(editedTo("{\n\t\"a\": 1 // one\n}", wanted) == "{\n\t\"a\": 1, // one\n\t\"b\": 2\n}");
    CHECK(editedTo("{\n    \"a\": 1,\n}\n", wanted) == "{\n    \"a\": 1,\n    \"b\": 2,\n}\n");
    CHECK(editedTo(R"({ "a": 1 })", wanted) == R"({ "a": 1, "b": 2 })");
    CHECK(editedTo(R"({"a":1})", wanted) == R"({"a":1,"b":2})");
    CHECK(editedTo("{\n  // none\n}", wanted) == "{\n  \"a\": 1,\n  \"b\": 2\n  // none\n}");
    const std::string longText(100, 'x');
    CHECK(editedTo("{\n\t\"a\": null\n}", R"({"a": {"b": ")" + longText + "\"}}") ==
          "{\n\t\"a\": {\n\t\t\"b\": \"" + longText + "\"\n\t}\n}");
}

TEST_CASE("a key that goes takes its comma and its line, but no comment") {
    const std::string lines = "{\n  \"a\": 1, // one\n  \"b\": 2\n}";
    CHECK(editedTo(lines, R"({"a": 1})") == "{\n  \"a\": 1 // one\n}");
    CHECK(editedTo(lines, R"({"b": 2})") == "{\n  // one\n  \"b\": 2\n}");
    CHECK(editedTo(R"({"a": 1, "b": 2, "c": 3,})", R"({"b": 2})") == R"({"b": 2,})");
}

TEST_CASE("the items of a list keep their comments as others come and go") {
    CHECK(editedTo("[\n  1,\n  2, // two\n  3 // three\n]", "[2, 9, 3, 4]") ==
          "[\n  2, // two\n  9,\n  3, // three\n  4\n]");
    CHECK(editedTo("[1, 2]", "[0, 1]") == "[0, 1]");
}

TEST_CASE("an edit keeps the encoding, the byte-order mark and the line endings") {
    const std::string wanted = R"({"a": 1, "b": "é"})";
    CHECK(editedTo("\xEF\xBB\xBF{\r\n \"a\": 0 // ü\r\n}\n", wanted) ==
          "\xEF\xBB\xBF{\r\n \"a\": 1, // ü\r\n \"b\": \"é\"\r\n}\n");
    CHECK(editedTo("{\r \"a\": 0 // \xFC\r}", wanted) ==
          "{\r \"a\": 1, // \xFC\r \"b\": \"\\u00e9\"\r}");
    for (const bool isBigEndian : {false, true})
        CHECK(editedTo(wideText(u"\uFEFF{\r\n \"a\": 0 // 𝄞Ċ\r\n}", isBigEndian), wanted) ==
              wideText(u"\uFEFF{\r\n \"a\": 1, // 𝄞Ċ\r\n \"b\": \"\\u00e9\"\r\n}", isBigEndian));
}

/// Writes random documents in random layouts.
struct Scribbler {
    std::string gap() {
        const std::array gaps{""s,         ""s,          " "s,        "\n  "s, "\r\n\t"s,
                              " // ,é\n"s, "/* ]\n */"s, "\xC2\xA0"s, " \n"s};
        return gaps.at(random() % gaps.size());
    }

    std::string value(int depth) {
        const auto kind = depth == 0 ? 0 : random() % 4;
        if (kind == 0) return random() % 4 == 0 ? R"("é,]\"")" : std::to_string(random() % 3);
        std::string text;
        for (const char key : "abcd"s) {
            if (random() % 2 == 0) continue;
            if (!text.empty()) text += ',';
            if (kind > 1) text += gap() + '"' + key + '"' + gap() + ':';
            text += gap() + value(depth - 1) + gap();
        }
        if (!text.empty() && random() % 3 == 0) text += ',';
        return kind > 1 ? '{' + text + gap() + '}' : '[' + text + gap() + ']';
    }

    std::minstd_rand random;
};

TEST_CASE("any layout can be edited into any document") {
    Scribbler scribbler;
    for (int round = 0; round < 2000; ++round) {
        const std::string text = scribbler.gap() + scribbler.value(2) + scribbler.gap();
        const std::string wanted = scribbler.value(2);
        INFO(text, " to ", wanted);
        std::ignore = editedTo(text, wanted);
        CHECK(editedTo(text, text) == text);
    }
}

} // namespace
} // namespace kickwell::json
