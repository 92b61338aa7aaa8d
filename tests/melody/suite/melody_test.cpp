#include "app/audio/effects_file.hpp"
#include "app/audio/song_file.hpp"
#include "app/audio/synthesiser.hpp"
#include "files/shipped.hpp"
#include "melody/listener.hpp"

#include <doctest/doctest.h>

#include <algorithm>
#include <random>

using namespace kickwell;
using namespace kickwell::app::sound;
using test::pitchesHeardInOrder;
using test::strainPitchCount;

namespace {

Song shippedScore(const std::string& path = "assets/music/korobeiniki.json") {
    return readSong(shipped::read(path).bytes, path);
}

void mixInto(test::MonoSound& sound, std::size_t at, const std::vector<StereoFrame>& frames) {
    sound.samples.resize(std::max(sound.samples.size(), at + frames.size()));
    for (const StereoFrame& frame : frames) sound.samples[at++] += (frame.left + frame.right) / 2;
}

/// The 64 steps after the intro, which hold one strain, after a second of silence.
test::MonoSound opening(Song song, float urgency = 0, int transposition = 0) {
    std::erase_if(song.notes, [&](const Note& note) { return note.start < song.introLength; });
    for (Note& note : song.notes) note.start -= song.introLength;
    std::vector<StereoFrame> frames(
        static_cast<std::size_t>(64 / song.stepsPerSecond * sampleRate));
    Synthesiser(std::make_shared<Song>(song), transposition).render(frames, urgency);
    test::MonoSound sound;
    mixInto(sound, sampleRate, frames);
    return sound;
}

/// Ten effects a second, as in a fast game, with a clear or a fanfare in each second.
void addEffects(test::MonoSound& sound) {
    using enum app::Effect;
    const EffectSongs effects = readEffects(shipped::read("assets/sounds/effects.json").bytes, "");
    constexpr std::array frequent{Move, Turn, Move, HardDrop, Hold, Kick, Lock};
    constexpr std::array rare{Go, Clear1, Combo, Clear4, LevelUp, SpinClear, Clear2};
    for (std::size_t tenth = 10; tenth < 150; ++tenth) {
        const app::Effect effect =
            tenth % 10 == 0 ? rare[((tenth / 10) - 1) % rare.size()] : frequent[tenth % 7];
        mixInto(sound, tenth * sampleRate / 10,
                renderEffect(effects[static_cast<std::size_t>(effect)].song, 0));
    }
}

} // namespace

TEST_CASE("every arrangement opens with the familiar strain") {
    auto paths = shipped::list("assets/music", ".json");
    std::erase_if(paths, [](const std::string& path) {
        return !path.starts_with("assets/music/korobeiniki");
    });
    CHECK(paths.size() == 3);
    for (const std::string& path : paths) {
        CAPTURE(path);
        CHECK(pitchesHeardInOrder(opening(shippedScore(path))) == strainPitchCount);
    }
}

TEST_CASE("the melody keeps its pitches when urgent") {
    CHECK(pitchesHeardInOrder(opening(shippedScore(), 1)) == strainPitchCount);
}

TEST_CASE("the melody is heard through effects, which alone do not pass for it") {
    test::MonoSound music = opening(shippedScore());
    addEffects(music);
    CHECK(pitchesHeardInOrder(music) == strainPitchCount);

    test::MonoSound effects;
    addEffects(effects);
    CHECK(pitchesHeardInOrder(effects) < 5);
}

TEST_CASE("wrong music is not taken for the melody") {
    Song song = shippedScore();
    SUBCASE("a semitone sharp") { CHECK(pitchesHeardInOrder(opening(song, 0, 1)) < 5); }
    SUBCASE("one wrong note, the twenty-first pitch") {
        std::ranges::find_if(song.notes, [](const Note& note) {
            return note.instrument == 0 && note.pitch == 79;
        })->pitch = 78;
        CHECK(pitchesHeardInOrder(opening(song)) == 20);
    }
    SUBCASE("the accompaniment alone") {
        std::erase_if(song.notes, [](const Note& note) { return note.instrument == 0; });
        CHECK(pitchesHeardInOrder(opening(song)) < 10);
    }
    SUBCASE("backwards") {
        test::MonoSound sound = opening(song);
        std::ranges::reverse(sound.samples);
        CHECK(pitchesHeardInOrder(sound) < 10);
    }
}

TEST_CASE("silence and noise are not taken for the melody") {
    test::MonoSound sound;
    CHECK(pitchesHeardInOrder(sound) == 0);
    sound.samples.resize(std::size_t{15} * sampleRate);
    CHECK(pitchesHeardInOrder(sound) == 0);
    std::minstd_rand random(1); // NOLINT(cert-msc32-c, cert-msc51-cpp): the same noise every time
    for (float& sample : sound.samples)
        sample = (static_cast<float>(random() % 1000) / 1000) - 0.5F;
    CHECK(pitchesHeardInOrder(sound) < 5);
}

TEST_CASE("a WAV file is read even if its length was never written") {
    using namespace std::string_literals;
    const std::string header = "RIFF\xff\xff\xff\xffWAVEfmt \x10\0\0\0\1\0\2\0\x44\xac\0\0"
                               "\x10\xb1\2\0\4\0\x10\0"
                               "data\xff\xff\xff\xff"s;
    const test::MonoSound sound = test::decodeWave(header + "\0\x40\0\0\0\x80\0\x80"s);
    CHECK(sound.rate == 44100);
    CHECK(sound.samples == std::vector{0.25F, -1.0F});
    CHECK_THROWS_WITH((void)test::decodeWave(header.substr(0, 30)), "the WAV header is cut short");
}
