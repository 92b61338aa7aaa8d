#include "json/parse.hpp"

#include "base/text.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>

#include <random>

namespace kickwell::json {
namespace {

std::string firstProblem(std::string_view text, Limits limits = {}) {
    Diagnostics diagnostics;
    static_cast<void>(parse(text, "a.json", diagnostics, limits));
    return diagnostics.empty() ? "none" : diagnostics.all().front().headline();
}

std::string utf16(std::u16string_view text, bool bigEndian) {
    std::string bytes;
    for (const char16_t unit : text) {
        bytes += static_cast<char>(bigEndian ? unit >> 8U : unit);
        bytes += static_cast<char>(bigEndian ? unit : unit >> 8U);
    }
    return bytes;
}

TEST_CASE("members keep their order, numbers their text, and everything its place") {
    const Value value = parse("{\"z\": 1.50,\n  \"é/~\": [true, {\"k\": null}]}", "a.json");
    CHECK(toCompact(value) == R"({"z":1.50,"é/~":[true,{"k":null}]})");
    const Member& inner = value["é/~"].items().at(1).members().at(0);
    CHECK(inner.keyPlace.file() == "a.json");
    CHECK(inner.keyPlace.line() == 2);
    CHECK(inner.keyPlace.column() == 18);
    CHECK(inner.value.place().column() == 23);
    CHECK(inner.value.place().pointer() == "/é~1~0/1/k");
}

TEST_CASE("a file gives the same value however it was saved") {
    const Value expected = Value::object({{"name", "Café €"}, {"n", Value::array({10})}});
    const std::u16string wide = u"{\"name\": \"Café €\",\r\n\"n\": [10]}";
    for (const std::string& bytes : std::vector<std::string>{
             "\xEF\xBB\xBF{\"name\": \"Café €\", \"n\": [10]}",
             "{\"name\": \"Caf\xE9 \x80\", \"n\": [10]}",
             "// it's \"mine\"\r{\"name\": \"Café €\", /* , */ \"n\": [10.0, /**/ ], //\r\n} // x",
             "{\xC2\xA0\"n\": [1e1],\t\"name\": \"Caf\\u00e9 €\"}",
             "{\"name\": \"Café \x80\", \"n\": [10]}", utf16(u"\uFEFF" + wide, false) + "\n",
             utf16(u"\uFEFF" + wide, false), utf16(u"\uFEFF" + wide, true)})
        CHECK(parse(bytes, "a.json") == expected);
    CHECK(parse(utf16(u"\uFEFF\"😀\"", false), "a.json").text() == "😀");
    CHECK(parse(R"(["a//b", "/*,]*/", "\\"])", "a.json") == Value::array({"a//b", "/*,]*/", "\\"}));
}

TEST_CASE("zero bytes are named as the cause") {
    for (const bool bigEndian : {false, true})
        for (const auto* text : {u"{}", u"\r\n{}", u"// mine\n{}", u"[1]", u"7"})
            CHECK(firstProblem(utf16(text, bigEndian)).find("UTF-16 without its byte-order mark") !=
                  std::string::npos);
    CHECK(
        firstProblem(std::string(4096, 0)).starts_with("a.json:1:1: error: there is a zero byte"));
}

TEST_CASE("places are right far into a file, and far into a line") {
    for (const std::string separator : {"\n", " "}) {
        std::string text;
        for (int i = 0; i < 1000; ++i) text += R"({"é": 1})" + separator;
        Diagnostics diagnostics;
        const std::vector<Value> documents = parseStream(text, "a.json", diagnostics);
        REQUIRE(documents.size() == 1000);
        for (int i = 0; i < 1000; ++i) {
            const Place& place = documents[i]["é"].place();
            CHECK(std::pair(place.line(), place.column()) ==
                  (separator == " " ? std::pair(1, 9 * i + 7) : std::pair(i + 1, 7)));
        }
        diagnostics.error(documents[500]["é"].place(), "here");
        const std::string excerpt = diagnostics.all().at(0).excerpt;
        const std::size_t caret = excerpt.size() - excerpt.find('\n') - 2;
        CHECK(characters(excerpt, caret - 6, 8) == R"({"é": 1})");
    }
}

TEST_CASE("bad syntax is explained at the place of the slip") {
    const std::vector<std::pair<std::string, std::string>> cases{
        {"", "1:1: error: the file is empty"},
        {"{\"a\": 1\n \"b\": 2}", "1:8: error: a comma is missing"},
        {R"({"a" 1})", "1:6: error: a colon is missing"},
        {R"({a: 1})", R"(1:2: error: a key needs double quotes; write "a")"},
        {R"({"a": 500ms})",
         R"(1:7: error: 500ms is not a JSON value; text needs double quotes: "500ms" (/a))"},
        {R"({"a": True})", "1:7: error: True must be in lower case"},
        {R"({"a": 'x'})", "1:7: error: these are the wrong quotes"},
        {R"({“a”: 1})", "1:2: error: these are the wrong quotes"},
        {"```json\n{}\n```", "1:1: error: this is a Markdown fence"},
        {"[(0,0)]", "1:2: error: a list goes in square brackets"},
        {"[−1]", "1:2: error: this is not the minus sign"},
        {R"({\rtf1\ansi})", "1:2: error: this is rich text"},
        {R"({"a": 1,000})", "1:8: error: write a number without commas"},
        {"[.5]", "1:2: error: .5 is not a JSON number"},
        {"[010]", "1:2: error: 010 is not a JSON number"},
        {"[1e999]", "1:2: error: the number 1e999 is too large"},
        {"[1,,2]", "1:4: error: unexpected ','"},
        {"[,]", "1:2: error: unexpected ','"},
        {"{\"a\": [1\n}", "2:1: error: wrong bracket; ']' closes what was opened on line 1"},
        {"{\"a\": {\"b\": 1}\n", "1:15: error: the file ends too soon; add '}'"},
        {"[\"a\n]", "1:2: error: this text has no closing quote"},
        {R"(["C:\my"])", "1:2: error: this text has a bad escape"},
        {"[1 /* x", "1:4: error: this comment never ends"},
        {"{} }", "1:4: error: there is more after"},
        {R"({"a": 1, "a": 2})", R"(1:10: error: duplicate key "a")"},
    };
    for (const auto& [text, start] : cases)
        CHECK(firstProblem(text).substr(0, start.size() + 7) == "a.json:" + start);
}

TEST_CASE("size and nesting are limited") {
    CHECK(firstProblem(std::string(32, '[') + std::string(32, ']')) == "none");
    CHECK(firstProblem(std::string(500'000, '['))
              .starts_with("a.json:1:33: error: nesting is too deep"));
    CHECK(firstProblem("[1, 2]", {.bytes = 6}) == "none");
    CHECK(firstProblem("[1, 2] ", {.bytes = 6}).ends_with("too large; the limit is 6 bytes"));
}

TEST_CASE("a stream gives its documents up to the first broken one") {
    Diagnostics diagnostics;
    const auto documents =
        parseStream("{\"a\": 1}{}\n// next\n{\n\"b\": 2,}\n{\"c\"}\n{}", "s", diagnostics);
    REQUIRE(documents.size() == 3);
    CHECK(documents[2]["b"].place().line() == 4);
    REQUIRE(diagnostics.all().size() == 1);
    CHECK(diagnostics.all().front().line == 5);
}

TEST_CASE("a report shows the line and a caret, and no control character") {
    CHECK_THROWS_WITH_AS(static_cast<void>(parse("\t[\"é\", \x1B[2J]", "a\x07.json")),
                         "a\uFFFD.json:1:8: error: \uFFFD is not a JSON value; text needs double "
                         "quotes: \"\uFFFD\"\n"
                         "     [\"é\", \uFFFD[2J]\n"
                         "           ^",
                         Error);
}

TEST_CASE("a missing file and a folder are named as such") {
    const test::TemporaryFolder folder;
    CHECK(parseFile(folder.write("a b.json", "[1]")) == Value::array({1}));
    Diagnostics diagnostics;
    CHECK_FALSE(parseFile(folder / "none.json", diagnostics));
    CHECK_FALSE(parseFile(folder.path(), diagnostics));
    CHECK(diagnostics.all().at(0).message == "there is no such file");
    CHECK(diagnostics.all().at(1).message.starts_with("this is a folder"));
}

TEST_CASE("damaged text either parses and writes back, or is refused with an error") {
    const std::string sample =
        R"({"a": [1, -2.5e3, "x\n\u0001", {}], /* c */ "b": {"c": null,}} // d)";
    const std::string letters = std::string("{}[],:\"\\/*\n 1e.t\xFF\xC2") + '\0';
    std::mt19937 random(1);
    for (int round = 0; round < 3000; ++round) {
        std::string text = sample.substr(0, sample.size() - (random() % 8));
        for (int edit = 0; edit <= round % 3; ++edit)
            text[random() % text.size()] = letters[random() % letters.size()];
        Diagnostics diagnostics;
        const auto value = parse(text, "a.json", diagnostics);
        REQUIRE((value ? parse(toPretty(*value), "b.json") == *value : diagnostics.hasErrors()));
    }
}

} // namespace
} // namespace kickwell::json
