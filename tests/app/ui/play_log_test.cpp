#include "app/ui/play_log.hpp"

#include "match/game_loader.hpp"
#include "match/recorder.hpp"

#include <doctest/doctest.h>

#include <array>

namespace kickwell::app {
namespace {

TEST_CASE("a log that is recalled from stored locks agrees with one that followed the game") {
    const GameLoader loader;
    const LoadedMode mode = loader.mode("marathon");
    Recorder recorder{{}, loader.rulesFor(mode), mode};
    PlayLog followed;
    for (bool pressed = true; !recorder.atEnd(); pressed = !pressed) {
        const std::array inputs{Input{Action::HardDrop, pressed}};
        recorder.tick({inputs});
        followed.follow(recorder.game().lane());
    }
    const std::vector<StoredLock>& locks = recorder.seats()[0].locks;
    const Ruleset& rules = recorder.game().rules();
    const PlayLog recalled{recorder.game().lane(), locks};
    CHECK(recalled.pieceCounts(rules) == followed.pieceCounts(rules));
    CHECK(recalled.drought() == followed.drought());

    const PieceId longest = longestPieces(rules).at(0);
    CHECK(rules.pieces[longest].name == "I");
    CHECK(locks.at(locks.size() - 1 - followed.drought()).piece.id == longest);
}

} // namespace
} // namespace kickwell::app
