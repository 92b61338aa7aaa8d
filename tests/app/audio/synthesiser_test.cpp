#include "measure.hpp"

#include "app/audio/song_file.hpp"
#include "app/audio/synthesiser.hpp"
#include "app/audio/track.hpp"

#include <doctest/doctest.h>

namespace kickwell::app::sound {

using namespace test;

namespace {

Synthesiser soloSynthesiser(const std::string& instrument, const std::string& notes) {
    return Synthesiser(std::make_shared<Song>(readSong(soloScore(instrument, notes), "solo")));
}

/// The harshest edge that counts as no click: a jump of 0.001, 60 dB below full scale.
constexpr float clickLimit = 0.003F;

} // namespace

TEST_CASE("a note sounds at its pitch, volume and place") {
    auto solo = soloSynthesiser(R"({"volume": 0.5, "sustain": 1, "pan": -1})", "Bb3:8");
    const Frames frames = renderSeconds(solo, 1);
    CHECK(amplitudeAt(frames, 233.08) == doctest::Approx(0.5).epsilon(0.002));
    CHECK(std::ranges::all_of(frames, [](StereoFrame frame) { return frame.right < 1e-6F; }));
}

TEST_CASE("notes start, stop and overlap without a click") {
    auto solo =
        soloSynthesiser(R"({"volume": 0.3, "sustain": 0.8, "release": "60ms", "echo": 0.3})",
                        "A4:0.3 C5:0.125 E3+B3:0.7 -:0.2 G#4");
    Frames frames = renderSeconds(solo, 2);
    CHECK(peakLevel(frames) > 0.2F);
    CHECK(sharpestEdge(frames) < clickLimit);

    frames.erase(frames.begin() + 1000, frames.begin() + 1002);
    CHECK(sharpestEdge(frames) > clickLimit); // Two lost frames are enough to be noticed.
}

TEST_CASE("a high saw wave has its harmonics, and no aliases") {
    auto solo = soloSynthesiser(R"({"wave": "saw", "volume": 0.3, "sustain": 1})", "A7:8");
    const Frames all = renderSeconds(solo, 0.3);
    const auto frames = FrameSpan(all).last(8192);
    const double fundamental = amplitudeAt(frames, 3520);
    CHECK(amplitudeAt(frames, 5 * 3520) > fundamental / 10);
    for (int harmonic = 7; harmonic <= 32; ++harmonic) {
        const double alias = std::abs(std::remainder(3520.0 * harmonic, sampleRate));
        CHECK(20 * std::log10(amplitudeAt(frames, alias) / fundamental) < -90);
    }
}

TEST_CASE("a loop sounds exactly like its notes written out again") {
    const std::string instrument = R"({"sustain": 1, "release": "1s", "echo": 0.5})";
    auto looped = soloSynthesiser(instrument, "A4 C5 E5");
    auto written = soloSynthesiser(instrument, "A4 C5 E5 A4 C5 E5 A4 C5 E5");
    Frames difference = renderSeconds(looped, 2);
    const Frames reference = renderSeconds(written, 2);
    for (std::size_t i = 0; i < difference.size(); ++i)
        difference[i] = {difference[i].left - reference[i].left, 0};
    CHECK(peakLevel(reference) > 0.05F);
    CHECK(peakLevel(difference) == 0);
}

TEST_CASE("urgency glides to the urgent tempo and leaves the pitch alone") {
    auto solo = soloSynthesiser(R"({"sustain": 1, "legato": 0.5, "release": "10ms"})", "A5");
    const auto calm = onsets(renderSeconds(solo, 0.9));
    CHECK(static_cast<double>(calm.at(3) - calm.at(2)) ==
          doctest::Approx(0.25 * sampleRate).epsilon(0.01));

    const Frames frames = renderSeconds(solo, 3, 1);
    const auto starts = onsets(frames);
    double gap = 0.25 * sampleRate;
    for (std::size_t i = 1; i < starts.size(); ++i) {
        const auto next = static_cast<double>(starts[i] - starts[i - 1]);
        CHECK(next / gap == doctest::Approx(0.94).epsilon(0.04));
        gap = next;
    }
    CHECK(gap == doctest::Approx(0.125 * sampleRate).epsilon(0.01));
    const auto note = FrameSpan(frames).subspan(starts.at(starts.size() - 2), framesIn(0.06));
    CHECK(amplitudeAt(note, 880) > std::max(amplitudeAt(note, 875), amplitudeAt(note, 885)));
}

TEST_CASE("extreme instruments stay within full scale") {
    const std::string layer = R"("volume": 1, "sustain": 1, "release": "10s", "echo": 1})";
    auto solo = soloSynthesiser(R"([{"wave": "noise", "ratio": 16, "slide": 48, )" + layer +
                                    R"(, {"wave": "saw", "ratio": 0.125, "slide": -48, )" + layer +
                                    R"(, {"wave": [0], )" + layer + "]",
                                "Cb0+B#9+A4+A4+A4+A4+A4+A4@2");
    const float peak = peakLevel(renderSeconds(solo, 1));
    CHECK(peak > 0.7F);
    CHECK(peak <= Limiter::ceiling + 1e-5F);
}

TEST_CASE("a high FM note has sidebands, and none folds back") {
    auto solo = soloSynthesiser(
        R"({"fm": {"ratio": 3.5, "depth": 3, "decay": "10s"}, "volume": 0.3, "sustain": 1})",
        "A6:8");
    const Frames frames = renderSeconds(solo, 0.2);
    const double carrier = amplitudeAt(frames, 1760);
    CHECK(amplitudeAt(frames, 1760 * 4.5) > carrier / 4);
    for (const double order : {4, 5, 6})
        CHECK(amplitudeAt(frames, sampleRate - (1760 * (1 + (3.5 * order)))) < carrier / 200);
}

TEST_CASE("a filter closes as its sweep dies away") {
    auto solo = soloSynthesiser(R"({"wave": "saw", "sustain": 1,
        "filter": {"cutoff": 300, "sweep": 60, "sweep_time": "1s"}})",
                                "A3:8");
    const Frames frames = renderSeconds(solo, 1);
    const auto early = FrameSpan(frames).first(framesIn(0.04));
    const auto late = FrameSpan(frames).last(framesIn(0.04));
    CHECK(amplitudeAt(early, 2200) > 20 * amplitudeAt(late, 2200));
    CHECK(amplitudeAt(late, 220) > 0.7 * amplitudeAt(early, 220));
}

TEST_CASE("the reverb is wide, and dies away in its time") {
    auto solo = soloSynthesiser(R"({"wave": "white", "decay": "30ms", "reverb": 1})", "A4 -:99");
    const Frames frames = renderSeconds(solo, 1.2);
    const auto early = FrameSpan(frames).subspan(framesIn(0.2), framesIn(0.1));
    const auto late = FrameSpan(frames).last(framesIn(0.1));
    CHECK(std::abs(sideOverMid(early)) < 3);
    // Half of the usual 1.8 s is half of 60 dB, and more for the highs.
    CHECK(rmsDecibels(early) - rmsDecibels(late) > 28);
    CHECK(rmsDecibels(early) - rmsDecibels(late) < 42);
}

TEST_CASE("the limiter turns a loud note down without distorting it") {
    auto solo = soloSynthesiser(R"({"volume": 1, "sustain": 1, "pan": -1})", "A2:8@2");
    const Frames frames = renderSeconds(solo, 0.5);
    CHECK(peakLevel(frames) <= Limiter::ceiling + 1e-5F);
    CHECK(amplitudeAt(frames, 110) > 0.95 * Limiter::ceiling);
    CHECK(amplitudeAt(frames, 330) < 0.003);
}

TEST_CASE("an instrument waits for the intensity at which it enters") {
    auto solo = soloSynthesiser(R"({"use": {"sustain": 1}, "enters": 0.5})", "A4");
    solo.setIntensity(0.3F);
    CHECK(peakLevel(renderSeconds(solo, 0.5)) < 1e-6F);
    solo.setIntensity(0.5F);
    CHECK(peakLevel(renderSeconds(solo, 1.2)) > 0.06F);
}

TEST_CASE("an intro is played once") {
    const auto stream = readTrack(R"({"instruments": {"lead": {}},
        "patterns": {"first": "A3", "then": "A5"},
        "intro": [{"lead": "first"}], "order": [{"lead": "then"}]})",
                                  "")();
    CHECK(amplitudeAt(renderSeconds(*stream, 0.25), 220) > 0.01);
    const Frames loops = renderSeconds(*stream, 0.75);
    CHECK(amplitudeAt(loops, 220) < 0.0005);
    CHECK(amplitudeAt(FrameSpan(loops).last(framesIn(0.25)), 880) > 0.01);
}

} // namespace kickwell::app::sound
