#pragma once

#include "engine/editor.hpp"
#include "match/counters.hpp"
#include "match/game_loader.hpp"
#include "match/notation.hpp"
#include "json/parse.hpp"

#include <doctest/doctest.h>

#include <map>
#include <memory>
#include <string>
#include <string_view>
#include <utility>

namespace kickwell::test {

/// Plays a shipped mode whose tick is a frame, by setting up each clear. Pieces do not fall, so
/// that any time can pass between two locks.
class GradedRun {
public:
    explicit GradedRun(std::string_view mode, int level = 0, std::string_view ruleset = "")
        : lane_(setupOf(mode, level, ruleset)) {
        lane_.edit([](Engine& engine) { Editor{engine}.setGravity(false); });
        prepare(0);
    }

    [[nodiscard]] Lane& lane() { return lane_; }
    [[nodiscard]] const Ruleset& rules() const { return lane_.engine().rules(); }
    [[nodiscard]] int level() const { return lane_.engine().level(); }
    [[nodiscard]] std::string grade() const { return std::string{gradeOf(lane_)}; }
    [[nodiscard]] Outcome outcome() const { return lane_.outcome(); }
    [[nodiscard]] bool isPlaying() const { return outcome() == Outcome::Unfinished; }

    [[nodiscard]] std::int64_t value(std::string_view name) const {
        return valueOf(quantityNamed(name, lane_.setup().mode).value(), lane_);
    }

    /// Locks an I that clears so many lines, and returns the frames until the next piece.
    int place(int lines) {
        prepare(lines);
        lockedAt_ = lane_.clock();
        lane_.edit([](Engine& engine) { Editor{engine}.lock(); });
        int frames = 0;
        for (; !lane_.engine().piece() && isPlaying(); ++frames) lane_.tick();
        return frames;
    }

    void waitUntil(Ticks frame) {
        REQUIRE(lane_.timePlayed() <= frame);
        while (lane_.timePlayed() < frame && isPlaying()) lane_.wait(frame - lane_.timePlayed());
    }

    /// Clears so many lines at a time until one more such clear would reach `end`.
    void approach(int end, int lines) {
        const int step = lines * rules().levels->linesPerLevel.value_or(0) +
                         rules().levels->perClear.earned(lines);
        while (level() + step < end && isPlaying()) place(lines);
    }

    /// Returns the frames since the latest `place` locked its piece, without any pause.
    Ticks waitForTheEnd() {
        for (int frame = 0; frame < 10'000 && isPlaying(); ++frame) lane_.tick();
        return lane_.clock() - lockedAt_;
    }

    void topOut() {
        for (int piece = 0; piece < 100 && isPlaying(); ++piece) {
            lane_.edit([](Engine& engine) { Editor{engine}.lock(); });
            while (!lane_.engine().piece() && isPlaying()) lane_.tick();
        }
    }

private:
    static std::shared_ptr<const GameSetup> setupOf(std::string_view name, int level,
                                                    std::string_view ruleset) {
        // Loading takes far longer than most runs.
        static std::map<std::pair<std::string, std::string>, GameSetup> loaded;
        GameSetup& known = loaded[{std::string{name}, std::string{ruleset}}];
        if (!known.rules) {
            const GameLoader loader(std::nullopt);
            const LoadedMode mode = loader.mode(name);
            const LoadedRuleset rules = loader.rulesFor(mode, ruleset);
            known.rules = rules.rules;
            known.mode = modeUnder(mode, rules);
        }
        auto setup = std::make_shared<GameSetup>(known);
        setup->level = level;
        return setup;
    }

    /// An upright I hangs over a well, and a stray block forestalls a perfect clear.
    void prepare(int lines) {
        json::Grid rows(lines, "XXXXXXXXX.");
        rows.insert(rows.begin(), "XX........");
        const Board board = boardFromGrid(rules(), rows);
        static const json::Value upright =
            json::parse(R"({"name": "I", "state": "R", "at": [9, 10]})", "piece");
        json::Diagnostics diagnostics;
        const Piece piece = readPiece(rules(), board, {upright, diagnostics}).value();
        lane_.edit([&](Engine& engine) {
            Editor{engine}.setBoard(board);
            Editor{engine}.setPiece(piece);
        });
    }

    Lane lane_;
    Ticks lockedAt_ = 0;
};

} // namespace kickwell::test
