#include "bot/bot_files.hpp"
#include "bot/tbp_server.hpp"
#include "kickwell/load.hpp"

#include <doctest/doctest.h>

namespace kickwell::tbp {
namespace {

struct ServerRig {
    void start(std::string_view queue, const std::vector<Stack::Row>& rows = {}) {
        bot::Situation situation{.stack = Stack{rules->board}};
        for (int y = 0; y < std::ssize(rows); ++y) situation.stack.setRow(y, rows[y]);
        for (const char name : queue)
            situation.queue.push_back(rules->findPiece({&name, 1}).value_or(0));
        CHECK(say(json::toCompact(startMessage(*rules, situation))).isNull());
    }
    json::Value say(std::string_view line) { return server.answer(line).value_or(json::Value{}); }
    std::string bestMove() {
        const json::Value reply = say(R"({"type": "suggest"})");
        const std::vector<json::Value>& moves = reply["moves"].items();
        return moves.empty() ? "none" : json::toCompact(moves.front());
    }

    std::shared_ptr<const Ruleset> rules = loadRuleset("guideline");
    Server server{*rules, bot::shippedWeights(), {.nodes = 200}};
};

} // namespace

TEST_CASE("the protocol's pivots name the right cells under either form of kick table") {
    for (const std::string_view name : {"guideline", "srs-offsets"}) {
        const auto rules = loadRuleset(name);
        const bot::Situation situation{.stack = Stack{rules->board}, .queue = {0}};
        const auto cells = [&](std::string_view letter, int orientation, Point pivot) {
            const Move move{rules->findPiece(letter).value_or(0), orientation, pivot};
            const Placement placement = choiceOf(*rules, situation, move).placement;
            CHECK(choiceOf(*rules, situation, moveOf(*rules, placement)).placement == placement);
            return cellsOf(*rules, placement.piece);
        };
        CHECK(cells("I", 0, {1, 0}) == std::vector<Point>{{0, 0}, {1, 0}, {2, 0}, {3, 0}});
        CHECK(cells("I", 1, {0, 2}) == std::vector<Point>{{0, 0}, {0, 1}, {0, 2}, {0, 3}});
        CHECK(cells("I", 3, {0, 1}) == cells("I", 1, {0, 2}));
        CHECK(cells("O", 2, {1, 1}) == std::vector<Point>{{0, 0}, {0, 1}, {1, 0}, {1, 1}});
        CHECK(cells("T", 3, {1, 1}) == std::vector<Point>{{0, 1}, {1, 0}, {1, 1}, {1, 2}});
        CHECK(cells("L", 1, {0, 1}) == std::vector<Point>{{0, 0}, {0, 1}, {0, 2}, {1, 0}});
    }
}

TEST_CASE("the protocol refuses rules that it cannot describe") {
    CHECK_FALSE(objectionTo(*loadRuleset("srs-plus")));
    CHECK(objectionTo(*loadRuleset("pentomino")));
    CHECK(objectionTo(*loadRuleset("classic")));
    CHECK(objectionTo(*parseRuleset(R"({"extends": "guideline", "scale": 2})")));
    CHECK(objectionTo(
        *parseRuleset(R"({"extends": "guideline", "top_out": {"unchecked_rows": 2}})")));
    CHECK(objectionTo(*parseRuleset(R"({"extends": "guideline", "board": {"width": 8}})")));
}

TEST_CASE_FIXTURE(ServerRig,
                  "the protocol server suggests a spin, and follows hold and new pieces") {
    CHECK(say(R"({"type": "rules", "future": 1})")["type"].text() == "ready");
    CHECK(say(R"({"type": "unheard_of"})").isNull());
    CHECK(bestMove() == "none");

    start("ZT", {0b1111111011, 0b1111110001, 0b0000000011});
    const std::string spin =
        R"({"location":{"type":"T","orientation":"south","x":2,"y":1},"spin":"full"})";
    CHECK(bestMove() == spin);
    say(R"({"type": "play", "move": )" + spin + "}");
    CHECK(bestMove() == "none");
    say(R"({"type": "new_piece", "piece": "Z"})");
    CHECK(bestMove().starts_with(R"({"location":{"type":"Z")"));

    say(R"({"type": "stop"})");
    CHECK(bestMove() == "none");
    CHECK_FALSE(server.hasQuit());
    say(R"({"type": "quit"})");
    CHECK(server.hasQuit());
}

TEST_CASE_FIXTURE(ServerRig, "the protocol server reports a bad line, and carries on") {
    const auto play = [](const std::string& piece, int x) {
        return R"({"type": "play", "move": {"spin": "none", "location": {"type": ")" + piece +
               R"(", "orientation": "north", "y": 0, "x": )" + std::to_string(x) + "}}}";
    };
    for (const std::string& line :
         {std::string{"not json"}, std::string{"[]"}, play("I", 9), play("I", -50), play("S", 4),
          play("Q", 4), std::string{R"({"type": "start", "queue": ["I"], "board": [[]]})"},
          std::string{R"({"type": "new_piece"})"}}) {
        CAPTURE(line);
        start("IO");
        CHECK(bestMove() != "none");
        CHECK_THROWS_AS(say(line), json::Error);
    }
    start("");
    CHECK_THROWS_AS(say(play("I", 4)), json::Error);
}

} // namespace kickwell::tbp
