#include "released/figures.hpp"
#include "released/release.hpp"

#include "scenario/scenario.hpp"
#include "store/store.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;

/// A player's folders, opened. Nothing in them may draw a notice.
struct OpenedPlayer : ReleasedPlayer {
    void checkNoNotices() {
        CHECK(json::toCompact(json::Value::arrayOf(store.takeNotices())) == "[]");
    }

    Store store{config, data};
    GameLoader loader{data};
};

void checkSettings(const Settings& settings) {
    CHECK(settings.handling.das == 100ms);
    CHECK(settings.handling.arr == 16'667us);
    CHECK(settings.handling.dasCut == 25ms);
    CHECK(settings.handling.hardDropGuard == 80ms);
    CHECK(settings.handling.softDropFactor == 0);
    CHECK(settings.handling.initialRotation);
    CHECK(settings.handling.initialHold);
    CHECK(settings.musicVolume == 15);
    CHECK(settings.effectsVolume == 55);
    CHECK(settings.muted);
    CHECK(settings.fullScreen);
    CHECK_FALSE(settings.vsync);
    CHECK(settings.frameCap == 240);
    CHECK(settings.interfaceScale == 110);
    CHECK(settings.theme == "ember");
    CHECK(settings.colorBlind);
    CHECK(settings.patterns);
    CHECK(settings.reducedMotion);
    CHECK(settings.noFlashes);
    CHECK(settings.rules == "wide-well");
    CHECK(settings.mode == "short-dig");
    CHECK(settings.level == 7);
    CHECK(settings.endless);
    CHECK(settings.botLevel == 4);
    CHECK(settings.versusRounds == 5);
    CHECK(settings.outsideBot == std::vector<std::string>{"cold-clear", "--name", "Two words"});
    CHECK(settings.keepReplays == 50);
    CHECK(settings.drillBestStreak == 12);
}

/// "SCORE LINES HOLD QUEUE", then the stack from the top down in its pieces' names.
std::string textOf(const Position& position, const Ruleset& rules) {
    const auto nameOf = [&rules](PieceId id) {
        return id == Block::garbage ? std::string("X") : rules.pieces.at(id).name;
    };
    std::string text = std::to_string(position.score) + ' ' + std::to_string(position.lines) + ' ' +
                       (position.hold ? nameOf(*position.hold) : "-") + ' ';
    for (const PieceId id : position.queue) text += nameOf(id);
    const Board& board = position.board.value();
    for (int y = board.bits().stackHeight() - 1; y >= 0; --y) {
        text += ' ';
        for (int x = 0; x < rules.board.width; ++x) {
            const auto block = board.at({x, y});
            text += block ? nameOf(block->piece) : ".";
        }
    }
    return text;
}

TEST_CASE_FIXTURE(OpenedPlayer, "the settings of 1.0 open whole") {
    checkSettings(store.loadSettings());
    checkNoNotices();
}

TEST_CASE_FIXTURE(OpenedPlayer, "the settings of 1.0 open whole with comments in them") {
    std::filesystem::copy(released("edited/settings.json"), config,
                          std::filesystem::copy_options::overwrite_existing);
    checkSettings(store.loadSettings());
    checkNoNotices();
}

TEST_CASE_FIXTURE(OpenedPlayer, "changing one of the settings of 1.0 keeps the others") {
    Settings settings = store.loadSettings();
    settings.musicVolume = 16;
    store.saveSettings(settings);
    CHECK(Store(config, data).loadSettings() == settings);
    checkNoNotices();
}

TEST_CASE_FIXTURE(OpenedPlayer, "the records of 1.0 open whole, and their games find them") {
    const auto lines = releasedLines("expected/records.jsonl");
    CHECK(lines.size() == 6);
    CHECK(store.tables().size() == lines.size());
    for (const json::Value& line : lines) {
        INFO(line["rules_file"].text(), " ", line["mode_file"].text());
        const RecordTable table = store.table(line["table"]["key"].text());
        CHECK(json::toCompact(figuresOf(table)) == json::toCompact(line["table"]));
        for (const GameResult& game : table.history) {
            const Replay replay = store.openReplay(store.replayPath(game).value()).value();
            CHECK(tableKey(replay.rules, replay.mode, replay.setup.level, replay.setup.endless) ==
                  table.key);
        }
    }
    CHECK(store.listReplays().size() == 8);
    checkNoNotices();
}

TEST_CASE_FIXTURE(OpenedPlayer, "the Zen games that 1.0 kept go on") {
    const auto kept = [this](std::string_view name) {
        const LoadedRuleset rules = loader.ruleset(name);
        const ContinuedGame game = store.resumeGame({}, rules, loader.mode("zen")).value();
        store.leaveGame(game.recorder, game.tag);
        const ContinuedGame later = store.resumeGame({}, rules, loader.mode("zen")).value();
        CHECK(later.recorder.finalHash() == game.recorder.finalHash());
        return textOf(game.recorder.game().setup().start.value(), *rules.rules);
    };
    CHECK(kept("guideline") == "114 0 O ZTISLJ ..LJ...SS. LLLJJJSS..");
    CHECK(kept("srs-plus") == "9815 14 J ZITLSJ .S.J...... ISSJJJSS.. I.SJ.SSOO. IZZJJJTOO. "
                              "I.ZZTTTZZL IZ.SOOLLOO");
    checkNoNotices();
}

TEST_CASE_FIXTURE(OpenedPlayer, "a turn that the lab of 1.0 saved opens and plays as expected") {
    const std::string name = "guideline-T-R-2-1.json";
    const std::string bytes = os::readFile(data / "scenarios" / name, ScenarioLimits::file.bytes);
    json::Diagnostics problems;
    ScenarioReader reader(loader.ruleset("classic").rules);
    std::vector<std::string> names;
    for (const json::Value& document : parseScenarios(bytes, name, problems)) {
        const Scenario scenario = reader.read(document);
        names.push_back(scenario.name);
        CHECK(scenario.rules->name == "Guideline");
        CHECK(textOf(scenario.position, *scenario.rules) ==
              "0 0 -  LL........ J...SSZZII JX.XXXXXXX");
        CHECK(scenario.expect == document["expect"]);
        checkExpectation(scenario.expect, playScenario(scenario), problems);
    }
    CHECK(names == std::vector<std::string>{"T R>2 by test 1", "T R>2 by test 1, locked"});
    CHECK_MESSAGE(problems.text().empty(), problems.text());
}

TEST_CASE_FIXTURE(OpenedPlayer, "a player's ruleset for 1.0 opens whole") {
    const LoadedRuleset loaded = loader.ruleset("wide-well");
    CHECK_MESSAGE(loaded.diagnostics.text().empty(), loaded.diagnostics.text());
    CHECK(loaded.recordKey == "6c7b46aab7be5ed3");

    const Ruleset& rules = *loaded.rules;
    CHECK(rules.name == "Wide well");
    CHECK(rules.description == "Twelve columns, three previews and no hold.");
    CHECK(rules.board.width == 12);
    CHECK(rules.board.height == 20);
    CHECK(rules.previews == 3);
    CHECK_FALSE(rules.allows(Action::Hold));
    CHECK(rules.lock.maxResets == 8);

    const PieceType& piece = rules.pieces.at(rules.findPiece("T").value());
    CHECK(piece.color == 0xff00aaU);
    REQUIRE(piece.testsOf(0, Turn::Clockwise).size() == 2);
    CHECK(piece.testsOf(0, Turn::Clockwise)[1].offset == Point{0, 1});
    CHECK(piece.testsOf(0, Turn::Anticlockwise).size() == 5);
}

TEST_CASE_FIXTURE(OpenedPlayer, "a player's mode for 1.0 opens whole") {
    const LoadedMode loaded = loader.mode("short-dig");
    CHECK_MESSAGE(loaded.diagnostics.text().empty(), loaded.diagnostics.text());
    CHECK(loaded.recordKey == "321626d83b50879e");

    const Mode& mode = *loaded.mode;
    CHECK(mode.name == "Short dig");
    CHECK(mode.description == "Eight rows of cheese, or a minute and a half.");
    CHECK(mode.order == 45);
    CHECK(mode.goal.garbage);
    CHECK(mode.goal.time == 90s);
    CHECK(mode.garbage.value().rows == 5);
    CHECK(mode.garbage.value().total == 8);
    CHECK(mode.chooseLevel);
    CHECK_FALSE(mode.levelUp);
    CHECK(mode.rank == Mode::Rank::Lines);
}

} // namespace
} // namespace kickwell::test
