#include "measure.hpp"

#include "app/audio/effects_file.hpp"
#include "app/audio/song_file.hpp"
#include "app/audio/synthesiser.hpp"
#include "files/shipped.hpp"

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
    CHECK(peak > 0.8F);
    CHECK(peak < 0.871F);
}

TEST_CASE("the fullest part of each arrangement leaves room for effects, and loops on") {
    for (const std::string& path : shipped::list("assets/music", ".json")) {
        CAPTURE(path);
        Song song = readSong(shipped::read(path).bytes, path);
        CHECK(song.length / song.stepsPerSecond > 60);

        // The last four bars, followed by the first.
        for (Note& note : song.notes) note.start = std::fmod(note.start + 32, song.length);
        std::ranges::sort(song.notes, {}, &Note::start);
        Synthesiser synthesiser(std::make_shared<Song>(song));
        const Frames frames = renderSeconds(synthesiser, 40 / song.stepsPerSecond);
        CHECK(peakLevel(frames) > 0.25F);
        CHECK(peakLevel(frames) < 0.65F);
        CHECK(onsets(frames).size() == 1);
    }
}

TEST_CASE("every shipped effect is audible and short, and starts and ends at rest") {
    const EffectSongs effects = readEffects(shipped::read("assets/sounds/effects.json").bytes, "");
    for (std::size_t index = 0; index < effectCount; ++index) {
        CAPTURE(index);
        const Frames frames = renderEffect(effects[index].song, 0);
        REQUIRE(peakLevel(frames) > 0.03F);
        CHECK(peakLevel(frames) < 0.85F);
        CHECK(frames.size() < framesIn(static_cast<Effect>(index) <= Effect::Lock ? 0.3 : 3));
        CHECK(peakLevel(Frames{frames.front(), frames.back()}) < 1e-6F);
    }
}

TEST_CASE("the combo climbs with its count, up to a top note") {
    const EffectSongs effects = readEffects(shipped::read("assets/sounds/effects.json").bytes, "");
    const EffectSong& combo = effects[static_cast<std::size_t>(Effect::Combo)];
    for (const auto& [step, frequency] :
         {std::pair{-1, 880}, {0, 880}, {1, 1047}, {2, 1175}, {5, 1760}, {1000, 3520}}) {
        const Frames frames = renderEffect(combo.song, combo.transposition(step));
        CHECK(amplitudeAt(FrameSpan(frames).first(framesIn(0.1)), frequency) > 0.04);
    }
}

} // namespace kickwell::app::sound
