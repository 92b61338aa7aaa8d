#include "bot/bot_opponents.hpp"
#include "bot/player.hpp"
#include "bot/tbp_frontend.hpp"
#include "engine/editor.hpp"
#include "kickwell/load.hpp"
#include "support/temporary_folder.hpp"

#include <doctest/doctest.h>
#include <fmt/format.h>

#include <future>
#include <tuple>

namespace kickwell::tbp {
namespace {

using namespace std::chrono_literals;

/// Stacks O pieces against the left wall, and lists a move that cannot be played before each.
constexpr std::string_view stackerReply = R"(
    move='{"spin":"none","location":{"type":"O","orientation":"north","x":0,"y":'
    echo '{"type":"chatter"}'
    echo '{"type":"suggestion","moves":['"${move}30}},$move$row}},$move$((row + 1))}}]}"
    row=$((row + 2)))";

constexpr std::string_view noMovesReply = R"(echo '{"type":"suggestion","moves":[]}')";

/// A game of O pieces, and a scripted bot that notes its process number and all that it is told.
struct MockBotRig {
    [[nodiscard]] std::vector<std::string> command(std::string_view onSuggest) const {
        const std::string script = R"(cd "$0" && echo $$ > number
            echo '{"type":"info","name":"Mock"}'
            tMove='{"spin":"none","location":{"type":"T","orientation":"north","x":4,"y":0}}'
            row=0
            asked=0
            while read -r line; do
                echo "$line" >> heard
                case $line in
                *'"rules"'*) echo '{"type":"ready"}' ;;
                *'"suggest"'*) )" + std::string{onSuggest} +
                                   "\n;; esac; done";
        return {"sh", "-c", script, folder.path().string()};
    }

    [[nodiscard]] bool isRunning() const {
        os::ChildProcess probe{{"sh", "-c", "kill -0 $0 2>/dev/null && echo yes || echo no",
                                std::to_string(std::stoi(folder.read("number")))}};
        return probe.readLine(10s) != "no";
    }

    [[nodiscard]] std::string typesHeard() const {
        const std::string heard = folder.read("heard");
        std::string types;
        for (std::size_t at = 0; at < heard.size(); at = heard.find('\n', at) + 1)
            types +=
                parseMessage(heard.substr(at, heard.find('\n', at) - at), "heard")["type"].text() +
                ' ';
        return types;
    }

    /// The forfeit, or else nothing once that many pieces have locked.
    std::string play(Frontend& frontend, int pieces) {
        bot::Player player{frontend, {}};
        try {
            while (stateOf(engine).progress.pieces < pieces && !engine.over())
                engine.tick(player.inputsFor(engine));
        } catch (const bot::Forfeit& forfeit) {
            return forfeit.what();
        }
        return {};
    }

    test::TemporaryFolder folder;
    std::shared_ptr<const Ruleset> rules = loadRuleset("guideline");
    Engine engine =
        startFrom(rules, {.queue = std::vector<PieceId>(30, rules->findPiece("O").value_or(0))});
};

} // namespace

TEST_CASE_FIXTURE(MockBotRig,
                  "an outside bot's first legal move is played, and garbage restarts it") {
    {
        Frontend frontend{command(stackerReply)};
        CHECK(frontend.start({}) == "Mock");
        CHECK(play(frontend, 1).empty());
        Editor{engine}.receiveGarbage(1);
        CHECK(play(frontend, 3).empty());
        CHECK(stateOf(engine).board.bits().row(6) == 0b11);
        CHECK(typesHeard() == "rules start suggest new_piece play suggest stop start suggest ");
        CHECK(isRunning());
    }
    CHECK_FALSE(isRunning());
}

TEST_CASE_FIXTURE(MockBotRig, "an outside bot that dies or answers nonsense forfeits") {
    for (const auto& [reply, cause] :
         {std::pair{"exit 3", "\"sh\""},
          {"echo hello", "bad message"},
          {R"(echo '{"type":"suggestion","moves":[7]}')", "bad message"},
          {R"(echo '{"type":"suggestion","moves":['"$tMove"']}')", "no legal move"},
          {R"(echo '{"type":"error","reason":"bored"}')", "bored"}}) {
        Frontend frontend{command(reply)};
        frontend.start({});
        const std::string forfeit = play(frontend, 1);
        CAPTURE(forfeit);
        CHECK(forfeit.starts_with("Mock forfeits: "));
        CHECK(forfeit.find(cause) != std::string::npos);
        CHECK_FALSE(isRunning());
    }
}

TEST_CASE_FIXTURE(MockBotRig, "an outside bot that has no move yet is asked again") {
    Frontend frontend{
        command(fmt::format("if [ $((asked += 1)) -le 3 ]; then {notYet}; else {reply}; fi",
                            fmt::arg("notYet", noMovesReply), fmt::arg("reply", stackerReply)))};
    frontend.start({});
    CHECK(play(frontend, 1).empty());
    CHECK(typesHeard() == "rules start suggest suggest suggest suggest ");
}

TEST_CASE_FIXTURE(MockBotRig, "an outside bot that never has a move forfeits once its time is up") {
    Frontend frontend{command(noMovesReply), 1500ms};
    frontend.start({});
    CHECK(play(frontend, 1) == "Mock forfeits: it suggested no move within 1500 ms");
}

TEST_CASE_FIXTURE(MockBotRig, "an outside bot is stopped once for a pause, and started after it") {
    const auto opponent = bot::makeOutsideOpponent(command(stackerReply));
    const auto playPieces = [&](int pieces) {
        while (stateOf(engine).progress.pieces < pieces && !opponent->forfeit()) {
            while (opponent->isThinking()) std::this_thread::sleep_for(1ms);
            engine.tick(opponent->inputsFor(engine));
        }
    };
    playPieces(1);
    for (int frame = 0; frame < 3; ++frame) opponent->pause();
    while (!folder.read("heard").ends_with("\"stop\"}\n")) std::this_thread::sleep_for(1ms);
    playPieces(2);
    CHECK(typesHeard() == "rules start suggest stop start suggest ");
}

TEST_CASE_FIXTURE(MockBotRig, "the wait for an outside bot is cancelled, which is no forfeit") {
    std::atomic<bool> cancelled = false;
    Frontend frontend{command(": > asked; exec sleep 600"), 10min};
    frontend.start({});
    const auto canceller = std::async(std::launch::async, [&] {
        while (!std::filesystem::exists(folder / "asked")) std::this_thread::sleep_for(1ms);
        cancelled = true;
    });
    bot::Player player{frontend, {}, CancelToken{cancelled}};
    CHECK_THROWS_AS(std::ignore = player.inputsFor(engine), Cancelled);
    canceller.wait();
}

TEST_CASE_FIXTURE(MockBotRig, "an outside bot that hangs forfeits") {
    Frontend frontend{command("exec sleep 600"), 1500ms};
    frontend.start({});
    CHECK(play(frontend, 1) == "Mock forfeits: it sent no \"suggestion\" within 1500 ms");
    CHECK_FALSE(isRunning());
}

TEST_CASE_FIXTURE(MockBotRig, "an outside bot that gives up at the top has only lost the round") {
    Board board{rules->board};
    for (int y = 0; y < rules->board.height; ++y) board.set({0, y}, Block{});
    Editor{engine}.setBoard(board);
    Frontend frontend{command("exit 1")};
    frontend.start({});
    CHECK(play(frontend, 2).empty());
}

TEST_CASE_FIXTURE(MockBotRig,
                  "an outside opponent's thread reports a forfeit, and ends a hung bot") {
    const auto missing = bot::makeOutsideOpponent({(folder / "absent").string()});
    while (missing->isThinking()) std::this_thread::sleep_for(1ms);
    CHECK(missing->forfeit().value_or("").starts_with("absent forfeits: "));
    CHECK(missing->inputsFor(engine).empty());

    auto hung = bot::makeOutsideOpponent(command("exec sleep 600"));
    while (hung->isThinking()) std::this_thread::sleep_for(1ms);
    CHECK(hung->name() == "Mock");
    CHECK(hung->inputsFor(engine).empty());
    CHECK(hung->isThinking());
    hung.reset();
    CHECK_FALSE(isRunning());
}

} // namespace kickwell::tbp
