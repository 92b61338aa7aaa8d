#pragma once

#include "store/store.hpp"
#include "support/stand_in.hpp"
#include "support/temporary_folder.hpp"

#include <algorithm>

namespace kickwell::test {

/// A player's folders, in which copies of the game can be started.
struct Home : TemporaryFolder {
    [[nodiscard]] Store start() const { return {*this / "config", *this / "data"}; }
};

inline json::Value raceMode() {
    return json::Value::object(
        {{"name", "Race"}, {"goal", json::Value::object({{"lines", 2}})}, {"rank", "time"}});
}

/// A race that is won, later the greater `slowness` is. Games are dated by `day`.
inline Recorder wonRace(int slowness, int day = 0) {
    static const Recorder fresh = newRecorder("guideline", raceMode());
    Recorder recorder({}, fresh.rules(), fresh.mode(), {}, Date{std::chrono::days(20'000 + day)});
    playPieces(recorder, 100, StandIn(std::chrono::milliseconds(slowness)));
    return recorder;
}

/// Whether one of the waiting notices, which are taken, has these words.
inline bool isTold(Store& store, std::string_view words) {
    return std::ranges::any_of(store.takeNotices(), [words](const std::string& notice) {
        return notice.find(words) != std::string::npos;
    });
}

} // namespace kickwell::test
