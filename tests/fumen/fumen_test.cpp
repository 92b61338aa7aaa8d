#include "engine/random.hpp"
#include "fumen/comment.hpp"
#include "fumen/fumen_json.hpp"
#include "fumen/position.hpp"
#include "kickwell/load.hpp"
#include "match/notation.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

namespace kickwell::fumen {
namespace {

std::vector<Page> throughJson(const std::vector<Page>& pages) {
    json::Diagnostics diagnostics;
    std::vector<Page> read = readPages(toJson(pages), diagnostics);
    diagnostics.throwIfErrors();
    return read;
}

std::string pagesReport(std::string_view text) {
    json::Diagnostics diagnostics;
    (void)readPages(json::parse(text, "pages.json"), diagnostics);
    return diagnostics.text();
}

} // namespace

TEST_CASE("every fumen in tests/cases decodes to its pages, and is written back the same") {
    const std::string path = "tests/cases/fumen.jsonl";
    json::Diagnostics diagnostics;
    const auto cases =
        json::parseStream(json::readBytes(path, diagnostics).value_or(""), path, diagnostics);
    CHECK(cases.size() >= 42);
    for (const json::Value& entry : cases) {
        const std::string& text = entry["fumen"].text();
        INFO(text);
        const std::vector<Page> pages = decode(text);
        REQUIRE(pages.size() == entry["pages"].items().size());
        for (std::size_t index = 0; index < pages.size(); ++index) {
            const json::Value& expected = entry["pages"].items()[index];
            CHECK(json::Value::arrayOf(gridOf(pages[index])) == expected["board"]);
            CHECK(pages[index].comment == expected["comment"].text());
        }
        CHECK(decode(encode(throughJson(pages))) == pages);
    }
}

TEST_CASE("known codes are written character for character") {
    for (const std::string_view code :
         {"v115@vhAAgH", "v115@vhAVPJ", "v115@vhATJJ", "v115@vhAZEJ", "v115@vhAAgWFAI+88ARAAAA",
          "v115@vhAAgWDAlH5AA", "v115@bhJ8JeAgHvhAAAA", "v115@9gI8AeI8AeI8AeI8Ke5IJ",
          "v115@chwhLeA8EeAYJvhAAAA", "v115@vhDxOYXAFLDmClcJSAVDEHBEooRBUoAVBJ3zBA1wBX?tBAAA"})
        CHECK(encode(throughJson(decode(code))) == code);
    CHECK(decode("v115@vhATJJ")[0].piece == Tetromino{'O', 0, {0, 0}});
    CHECK(decode("v115@vhAZEJ")[0].piece == Tetromino{'I', 3, {0, 1}});
}

TEST_CASE("a code is found in a link, however it was passed on") {
    for (const std::string_view text :
         {" v115@vh\nAV?PJ\r\n", "https://example.org/#?d=m115@vhAVPJ&x=1",
          "me@example.org: D115@vhAVPJ", "?d=v115%40vhAV%3FPJ", "?v115@vhAV%3FPJ",
          "https://example.org/?v115@vhAVPJ#english.js"})
        CHECK(decode(text) == decode("v115@vhAVPJ"));
}

TEST_CASE("a code is found in quotes, brackets, Markdown and at the end of a sentence") {
    for (const std::string_view text :
         {R"("https://example.org/?v115@vhAVPJ")", "'v115@vhAVPJ'", "<https://a.org/?v115@vhAVPJ>",
          "[my opener](https://example.org/?v115@vhAVPJ) is 100% safe", "`v115@vhAVPJ`",
          "**v115@vhAVPJ**", "[v115@vh...](https://example.org/?v115@vhAV%3FPJ)", "“v115@vhAVPJ”",
          "[v115@vhAVPJ](https://example.org/)", R"([a](<?v115@vhAVPJ> "title"))",
          "「v115%40vhAVPJ」", "Try v115@vhAVPJ. It works", R"(<a href="?v115@vhAVPJ">a</a>)"}) {
        CAPTURE(text);
        CHECK(decode(text) == decode("v115@vhAVPJ"));
    }
}

TEST_CASE("an imported position is settled: its piece locks and its full rows go") {
    const auto rules = loadRuleset("guideline");
    const auto stackOf = [&](const Position& position) {
        return kickwell::gridOf(*rules, position.board.value_or(Board{}));
    };
    CHECK(stackOf(toPosition(*rules, decode("v115@RhP8NeAgH")[0])) == json::Grid{"XXXXXX...."});
    Page page = decode("v115@bhB8RexPJ")[0];
    page.comment = "#Q=[](I)TO";
    page.mirror = true;
    CHECK(stackOf(toPosition(*rules, page)) == json::Grid{"XXIIII...."});
    CHECK(queueText(*rules, toPosition(*rules, page).queue) == "TO");
    page.lock = false;
    CHECK(stackOf(toPosition(*rules, page)) == json::Grid{"XX........"});
    CHECK(queueText(*rules, toPosition(*rules, page).queue) == "ITO");
}

TEST_CASE("a piece sinks with the full rows below it, and keeps one that it spans") {
    Page page{.piece = Tetromino{'O', 0, {0, 2}}};
    setField(page, {"XXXXXXXXXX", "XX........"});
    CHECK(gridOf(withoutFullRows(page)) == json::Grid{"XX........"});
    CHECK(withoutFullRows(page).piece == Tetromino{'O', 0, {0, 1}});
    page.piece = {'I', 1, {5, 2}};
    CHECK(withoutFullRows(page) == page);
}

TEST_CASE("a code that cannot be read gets a message that says why") {
    for (const auto& [text, cause] : {std::pair{"hello", "not a fumen"},
                                      {"v110@7eAA4G", "older version, v110"},
                                      {"v120@vhAAgH", "newer version"},
                                      {"v115@", "page 1 is cut short"},
                                      {"v115@vhBAgH", "page 2 is cut short"},
                                      {"v115@vhAAgWFAI+88A", "cut short"},
                                      {"v115@vhA!gH", "\"!\" cannot be part"},
                                      {"v115@AAuhAgH", "no colour"},
                                      {"v115@vhA///", "unknown flags"},
                                      {"v115@vhARgH", "outside the field"}}) {
        const char* const code = text;
        CHECK_THROWS_WITH_AS((void)decode(code), doctest::Contains(cause), Error);
    }
}

TEST_CASE("a code with one digit changed is read or refused, and nothing worse") {
    const std::string code = "v115@HhklCeglQ4B8AeB8AeA8BeQpwwCeBtQpB8KeiyqvhAAgWFAI+88ARAAAA";
    Random random{1};
    int refused = 0;
    for (int round = 0; round < 500; ++round) {
        std::string changed = code;
        changed[5 + random.below(static_cast<int>(code.size()) - 5)] =
            static_cast<char>('a' + random.below(26));
        std::vector<Page> pages;
        try {
            pages = decode(changed);
        } catch (const Error&) {
            ++refused;
            continue;
        }
        REQUIRE(decode(encode(pages)) == pages);
    }
    CHECK(refused > 100);
    CHECK(refused < 500);
}

TEST_CASE("more than 64 unchanged pages start a new count") {
    const std::vector<Page> pages(130);
    CHECK(encode(pages).starts_with("v115@vh/AgHAAA"));
    CHECK(decode(encode(pages)) == pages);
}

TEST_CASE("comments keep any text, and a long one ends at a whole character") {
    const std::string text = "100% é\r\n→ 🎹 %u";
    CHECK(escapeComment("é→🎹 a") == "%E9%u2192%uD83C%uDFB9%20a");
    CHECK(unescapeComment(escapeComment(text)) == text);
    CHECK(unescapeComment("%uD83Ca%uDFB9%uD83C") == "\uFFFDa\uFFFD\uFFFD");
    CHECK(escapeComment("a\xFF") == "a%uFFFD");
    CHECK(escapeComment(std::string(4090, 'a') + "🎹") == std::string(4090, 'a'));
}

TEST_CASE("a quiz follows the pieces that are placed") {
    Quiz quiz = Quiz::parse("#Q= [] (T) IOS;done").value_or(Quiz{});
    for (const auto& [letter, comment] : {std::pair{'Z', "#Q=[](T)IOS;done"},
                                          {'I', "#Q=[T](O)S;done"},
                                          {'T', "#Q=[O](S);done"},
                                          {'S', "#Q=[](O);done"},
                                          {'O', "done"}}) {
        quiz.place(letter);
        CHECK(quiz.text() == comment);
    }
    quiz = {.queue = "LJ", .after = ";done"};
    quiz.place('J');
    CHECK(quiz.text() == "#Q=[](L)J;done");
    CHECK(!Quiz::parse("#Q=[TT](I)"));
}

TEST_CASE("pages that a fumen cannot hold are refused with their place") {
    for (const auto& [page, cause] :
         {std::pair{R"({"board": ["XXXXXXXX"]})",
                    "8 cells wide, and a fumen is 10 (/pages/0/board)"},
          {R"({"piece": {"name": "I", "at": [7, 0]}})", "outside the 10 columns"},
          {R"({"piece": {"name": "U", "at": [0, 0]}})", "unknown piece"}})
        CHECK(pagesReport(std::string{R"({"pages": [)"} + page + "]}").find(cause) !=
              std::string::npos);
    Page page;
    CHECK_THROWS_WITH_AS(setField(page, json::Grid(24, "X.........")),
                         doctest::Contains("24 rows high"), Error);
}

TEST_CASE("a position goes to a page and back, with its queue and hold as a quiz") {
    const auto rules = loadRuleset("guideline");
    const Position position{boardFromGrid(*rules, {"T.........", "XXL.IIII.."}),
                            parseQueue(*rules, "OSZ"), rules->findPiece("J")};
    const Page page = decode(encode(std::array{pageOf(*rules, position)})).at(0);
    CHECK(page.comment == "#Q=[J](O)SZ");
    const Position back = toPosition(*rules, page);
    CHECK(back.board == position.board);
    CHECK(back.queue == position.queue);
    CHECK(back.hold == position.hold);

    const auto noO = parseRuleset(R"({"extends": "guideline", "pieces": {"O": null}})");
    CHECK_THROWS_WITH_AS((void)toPosition(*noO, page), doctest::Contains("the piece O"), Error);
    CHECK_THROWS_WITH_AS((void)toPosition(*loadRuleset("oled"), page),
                         doctest::Contains("board is 8"), Error);
    CHECK_THROWS_AS((void)pageOf(*loadRuleset("pentomino"), Position{}), Error);
}

TEST_CASE("a game's moves become pages that end on its stack, under any rotation system") {
    for (const std::string_view text :
         {R"({"extends": "srs-offsets"})", R"({"extends": "arcade"})", R"({"extends": "squares"})",
          R"({"extends": "plain", "pieces": {"I": {"shape": ["X"]}}})"}) {
        const auto rules = parseRuleset(text);
        Engine engine = startFrom(rules, {.queue = parseQueue(*rules, "IJLOSTZ")});
        std::vector<Move> moves;
        for (int piece = 0; piece < 7; ++piece) {
            Editor editor{engine};
            for (int turn = 0; turn < piece; ++turn) editor.perform(Action::TurnClockwise);
            for (int shift = 0; shift < 3; ++shift)
                editor.perform(piece % 2 == 0 ? Action::Left : Action::Right);
            moves.push_back({stateOf(engine).board, engine.ghost().value_or(Piece{})});
            editor.lock();
            while (!engine.piece()) engine.tick();
        }
        const std::vector<Page> pages = decode(encode(pagesOf(*rules, moves)));
        REQUIRE(pages.size() == 8);
        CHECK(pages[0].piece.has_value() == (rules->pieces[0].states[0].cells.size() == 4));
        CHECK(pages[5].piece.value_or(Tetromino{'I'}).letter == 'T');
        CHECK(toPosition(*rules, pages.back()).board.value_or(Board{}).bits() ==
              stateOf(engine).board.bits());
    }
}

} // namespace kickwell::fumen
