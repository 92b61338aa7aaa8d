#include "measure.hpp"

#include "app/audio/playback.hpp"
#include "app/audio/shuffle.hpp"

#include <future>

#include <doctest/doctest.h>

namespace kickwell::app::sound {

using namespace test;

namespace {

std::shared_ptr<const Track> steadyTrack(const std::string& notes) {
    return std::make_shared<Track>(
        readTrack(soloScore(R"({"volume": 0.5, "sustain": 1, "legato": 1})", notes), ""));
}

/// What a pretend device has been told.
struct DeviceLog {
    SoundDevice::Feed feed;
    std::atomic<bool> streaming = false;
    std::atomic<std::size_t> clips = 0;
    std::atomic<int> plays = 0;
    std::atomic<float> clipGain = 1;
};

class LoggingDevice final : public SoundDevice {
public:
    explicit LoggingDevice(DeviceLog& log) : log_(&log) {}
    void setStreaming(bool streaming) override { log_->streaming = streaming; }
    std::size_t addClip(Samples /*samples*/) override { return log_->clips++; }
    void playClip(std::size_t /*clip*/) override { ++log_->plays; }
    void setClipGain(float gain) override { log_->clipGain = gain; }

private:
    DeviceLog* log_;
};

Playback::OpenDevice openLogging(DeviceLog& log) {
    return [&log](unsigned /*rate*/, SoundDevice::Feed feed) {
        log.feed = std::move(feed);
        return std::make_unique<LoggingDevice>(log);
    };
}

/// Waits for the playback thread. The limit only keeps a failure from hanging the suite.
bool soundSettles(const std::function<bool()>& condition) {
    for (int attempt = 0; attempt < 30000 && !condition(); ++attempt)
        std::this_thread::sleep_for(std::chrono::milliseconds(1));
    return condition();
}

} // namespace

TEST_CASE("music pauses, resumes, restarts and changes track without a click") {
    MusicPlayer player;
    Frames all;
    const auto hear = [&](const MusicRequest& request) {
        Frames chunk(2048);
        for (int i = 0; i < 8; ++i) {
            player.render(chunk, request);
            all.insert(all.end(), chunk.begin(), chunk.end());
        }
        return chunk;
    };
    const auto track = steadyTrack("A4:2 E5:3 C4:50");
    CHECK(peakLevel(hear({nullptr, 1, 1})) == 0);
    CHECK(amplitudeAt(hear({track, 1, 1}), 440) > 0.3);
    for (int i = 0; i < 4; ++i) CHECK(peakLevel(hear({track, 1, 0})) == 0);
    CHECK(player.silent());
    CHECK(amplitudeAt(hear({track, 1, 1}), 659) > 0.3);
    CHECK(amplitudeAt(hear({track, 2, 1}), 440) > 0.3);
    CHECK(amplitudeAt(hear({steadyTrack("A3:50"), 2, 0.5F}), 220) ==
          doctest::Approx(0.177).epsilon(0.01));
    CHECK(sharpestEdge(all) < 0.0015F);
}

TEST_CASE("a shuffle plays each piece through in turn, and passes over one that fails") {
    const Track shuffle =
        shuffled({*steadyTrack("A4:4"), [] { return nullptr; }, *steadyTrack("E5:4")}, 1);
    const auto isA = [](FrameSpan frames) {
        return amplitudeAt(frames, 440) > amplitudeAt(frames, 659);
    };
    const auto stream = shuffle();
    const bool beginsWithA = isA(renderSeconds(*stream, 0.9));
    CHECK(peakLevel(renderSeconds(*stream, 0.11)) < 0.02F);
    CHECK(isA(renderSeconds(*stream, 0.3)) != beginsWithA);
    CHECK(isA(renderSeconds(*shuffle(), 0.3)) == beginsWithA);
    CHECK(peakLevel(renderSeconds(*shuffled({[] { return nullptr; }}, 1)(), 0.1)) == 0);
}

TEST_CASE("the music gives way to a perfect clear, and comes back") {
    DeviceLog log;
    Playback playback(openLogging(log));
    playback.change([](SoundControls& controls) {
        controls.track = steadyTrack("A4:50");
        controls.state = MusicState::Playing;
    });
    REQUIRE(soundSettles([&] { return log.streaming.load(); }));
    const auto levelAfter = [&](int chunks) {
        for (int i = 1; i < chunks; ++i) log.feed();
        return std::ranges::max(log.feed());
    };
    const int usual = levelAfter(2);
    playback.play({Effect::PerfectClear});
    REQUIRE(soundSettles([&] { return log.plays == 1; }));
    CHECK(levelAfter(4) < usual / 4);
    CHECK(levelAfter(65) == doctest::Approx(usual).epsilon(0.01));
}

TEST_CASE("the playback thread streams only until the music has faded") {
    DeviceLog log;
    Playback playback(openLogging(log));
    playback.change([](SoundControls& controls) {
        controls.track = steadyTrack("A4:50");
        controls.state = MusicState::Playing;
    });
    REQUIRE(soundSettles([&] { return log.streaming.load(); }));
    CHECK(std::ranges::max(log.feed()) > 10000);

    playback.change([](SoundControls& controls) { controls.muted = true; });
    REQUIRE(soundSettles([&] { return log.clipGain == 0; }));
    CHECK(std::ranges::max(log.feed()) > 5000);
    CHECK(log.streaming);
    for (int i = 0; i < 10; ++i) log.feed();
    CHECK(soundSettles([&] { return !log.streaming; }));
}

TEST_CASE("the playback thread renders each pitch of an effect once") {
    DeviceLog log;
    Playback playback(openLogging(log));
    int plays = 0;
    for (const int step : {0, 1, 0, 100, 200}) {
        playback.play({Effect::Combo, step});
        ++plays;
        REQUIRE(soundSettles([&] { return log.plays == plays; }));
    }
    CHECK(log.clips == 3);
}

TEST_CASE("no call waits for the playback thread, even if it never finds a device") {
    std::promise<void> callsReturned;
    const std::future<void> signal = callsReturned.get_future();
    std::future_status status{};
    {
        Playback playback([&](unsigned /*rate*/, const SoundDevice::Feed& /*feed*/) {
            status = signal.wait_for(std::chrono::seconds(30));
            return std::unique_ptr<SoundDevice>();
        });
        for (int step = 0; step < 1000; ++step) playback.play({Effect::Move, step});
        playback.change([](SoundControls& controls) { controls.state = MusicState::Playing; });
        callsReturned.set_value();
    }
    CHECK(status == std::future_status::ready);
}

} // namespace kickwell::app::sound
