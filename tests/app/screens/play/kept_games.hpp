#pragma once

#include "app/harness.hpp"

namespace kickwell::test {

/// A player who can be told to put down pieces, and whose saved games can be looked at.
struct KeptGames : Harness {
    /// A game from a seed of the program's own, as one from the title is.
    void begin(const std::string& mode, const std::string& rules = "guideline") {
        start({.into = app::Launch::Into::Game, .rules = rules, .mode = mode});
        waitForTitle("Playing");
    }

    /// To the left, middle and right in turn, so that the stack stays low.
    void place(int pieces) {
        for (int piece = 0; piece < pieces; ++piece, ++placed) {
            for (int shift = 0; shift < 4 && placed % 3 != 1; ++shift)
                press(placed % 3 == 0 ? app::Command::Left : app::Command::Right);
            press(app::Command::HardDrop);
        }
    }

    void topOut() {
        while (isAt("Playing")) press(app::Command::HardDrop);
        waitForTitle("Results");
    }

    void quitToTitle() {
        press(app::Command::Pause);
        click("Quit to title");
    }

    void continueGame() {
        press(app::Command::Confirm);
        waitForTitle("Playing");
    }

    /// Newest first.
    [[nodiscard]] static std::vector<Replay> replays() {
        std::vector<Replay> all;
        for (const ListedReplay& listed : Store().listReplays())
            all.push_back(readReplay(listed.path));
        return all;
    }

    [[nodiscard]] static RecordTable onlyTable() {
        const RecordTables tables = Store().tables();
        REQUIRE(tables.size() == 1);
        return tables.begin()->second;
    }

    int placed = 0;
};

} // namespace kickwell::test
