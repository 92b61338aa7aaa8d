#include "match/session.hpp"
#include "replay/playback.hpp"
#include "support/stand_in.hpp"

#include <doctest/doctest.h>

namespace kickwell::test {
namespace {

using namespace std::chrono_literals;

constexpr Session::Time sessionStart = Session::Time{} + 1h;

/// Drops a piece in every tick if asked to, and remembers whether it may think.
class Dropper final : public InputSource {
public:
    explicit Dropper(bool drops) : drops_(drops) {}

    SeatInputs next(const Lane& /*lane*/, const TickClock& /*clock*/) override {
        isThinking = true;
        return std::span{tap_}.first(drops_ ? 2 : 0);
    }
    void pause() override { isThinking = false; }
    [[nodiscard]] bool playsWhileIdle() const override { return false; }

    bool isThinking = false;

private:
    bool drops_;
    std::array<Input, 2> tap_{{{Action::HardDrop, true}, {Action::HardDrop, false}}};
};

} // namespace

TEST_CASE("a session plays by the time that it is given, and none passes in a pause") {
    Recorder recorder = newRecorder("guideline", "zen");
    const auto source = std::make_shared<Dropper>(false);
    Session session{recorder, {source}};
    session.update(sessionStart);
    CHECK(session.game().ticks() == 0);
    session.resume(sessionStart);
    session.update(sessionStart + 99ms);
    CHECK(session.game().ticks() == 100);
    CHECK(source->isThinking);

    session.pause();
    session.update(sessionStart + 1min);
    CHECK_FALSE(source->isThinking);
    session.resume(sessionStart + 1min, 400);
    session.update(sessionStart + 1min + 100ms);
    CHECK(session.game().ticks() == 501);
    CHECK_THROWS_AS(Session(recorder, {}), std::invalid_argument);
}

TEST_CASE("sources are told when the game stands still, and a replay's tracks play it again") {
    Recorder recorder = newRecorder("guideline", "versus", {.rounds = 2});
    const auto idler = std::make_shared<Dropper>(false);
    Session session{recorder, {idler, std::make_shared<Dropper>(true)}};
    session.resume(sessionStart);
    session.update(sessionStart + 100ms);
    CHECK(recorder.game().status() == Game::Status::BetweenRounds);
    CHECK_FALSE(idler->isThinking);
    for (auto time = 200ms; time < 3s; time += 100ms) session.update(sessionStart + time);
    CHECK(recorder.game().winner() == 0);
    CHECK_FALSE(idler->isThinking);

    Playback playback{recorder.replay()};
    Session watching{playback, playback.sources()};
    for (int viewing = 0; viewing < 2; ++viewing) {
        playback.seek(5);
        watching.resume(sessionStart, 1600);
        watching.update(sessionStart + 400ms);
        CHECK(playback.game().winner() == 0);
        CHECK(playback.game().lane(1).statistics() == recorder.game().lane(1).statistics());
    }
}

} // namespace kickwell::test
