#include "measure.hpp"

#include "app/audio/effects_file.hpp"
#include "app/audio/song_file.hpp"
#include "app/audio/synthesiser.hpp"
#include "files/shipped.hpp"

#include <doctest/doctest.h>

namespace kickwell::app::sound {

using namespace test;

namespace {

const EffectSongs& shippedEffectSongs() {
    static const auto effects = readEffects(shipped::read("assets/sounds/effects.json").bytes, "");
    return effects;
}

/// The steps at which one note lies a semitone above another, in any octave, for most of a beat.
std::vector<double> clashesIn(const Song& song) {
    std::vector<Note> notes = song.notes;
    std::erase_if(notes, [&](const Note& note) {
        const Layer& layer = song.instruments[note.instrument].layers.front();
        return layer.frequency || layer.harmonics.empty();
    });
    std::vector<double> clashes;
    for (auto first = notes.begin(); first != notes.end(); ++first) {
        const double end = first->start + first->length;
        for (auto second = first + 1; second != notes.end() && second->start < end; ++second)
            if (std::abs(first->pitch - second->pitch) % 12 == 1 &&
                std::min(end - second->start, second->length) >= 0.75 * song.stepsPerBeat)
                clashes.push_back(second->start);
    }
    return clashes;
}

} // namespace

TEST_CASE("a held semitone or minor ninth is a clash, and a passing one is not") {
    CHECK(clashesIn(readSong(soloScore("{}", "E4+F4:2 E3+F4:2 E4+F4 F4+E5:2"), "")) ==
          std::vector{0.0, 2.0});
}

TEST_CASE("every shipped piece has an intro, a long loop, layers, and no clashing notes") {
    for (const std::string& path : shipped::list("assets/music", ".json")) {
        CAPTURE(path);
        const Song song = readSong(shipped::read(path).bytes, path);
        CHECK(song.introLength > 0);
        CHECK(song.loopSeconds() > 60);
        CHECK(std::ranges::max(song.instruments, {}, &Instrument::enters).enters > 0);
        CHECK(clashesIn(song).empty());
    }
}

TEST_CASE("every shipped piece is loud and wide where its loop goes round") {
    for (const std::string& path : shipped::list("assets/music", ".json")) {
        CAPTURE(path);
        Song song = readSong(shipped::read(path).bytes, path);
        // From the last four beats, into the first section.
        const double skipped = song.length - (4 * song.stepsPerBeat);
        std::erase_if(song.notes, [&](const Note& note) { return note.start < song.introLength; });
        for (Note& note : song.notes)
            note.start += (note.start < skipped ? song.length - song.introLength : 0) - skipped;
        std::ranges::sort(song.notes, {}, &Note::start);
        Synthesiser synthesiser(std::make_shared<Song>(song));
        const Frames frames =
            renderSeconds(synthesiser, 8 * song.stepsPerBeat / song.stepsPerSecond);
        CHECK(rmsDecibels(frames) > -22);
        CHECK(rmsDecibels(frames) < -15);
        CHECK(sideOverMid(frames) > -14);
    }
}

TEST_CASE("each clear on the ladder has more energy than the one below") {
    using enum Effect;
    double below = -100;
    for (const Effect effect : {Clear1, Clear2, Clear3, Clear4, PerfectClear}) {
        Frames frames =
            renderEffect(shippedEffectSongs()[static_cast<std::size_t>(effect)].song, 0);
        frames.resize(framesIn(3));
        CHECK(rmsDecibels(frames) > below + 2);
        below = rmsDecibels(frames);
    }
}

TEST_CASE("every shipped effect is audible and short, and starts and ends at rest") {
    const EffectSongs& effects = shippedEffectSongs();
    for (std::size_t index = 0; index < effectCount; ++index) {
        CAPTURE(index);
        const Frames frames = renderEffect(effects[index].song, 0);
        REQUIRE(peakLevel(frames) > 0.03F);
        CHECK(frames.size() < framesIn(static_cast<Effect>(index) <= Effect::Lock ? 0.3 : 3));
        CHECK(peakLevel(Frames{frames.front(), frames.back()}) < 1e-6F);
    }
}

TEST_CASE("the combo climbs with its count, up to a top note") {
    const EffectSongs& effects = shippedEffectSongs();
    const EffectSong& combo = effects[static_cast<std::size_t>(Effect::Combo)];
    for (const auto& [step, frequency] :
         {std::pair{-1, 880}, {0, 880}, {1, 1047}, {2, 1175}, {5, 1760}, {1000, 3520}}) {
        const Frames frames = renderEffect(combo.song, combo.transposition(step));
        CHECK(amplitudeAt(FrameSpan(frames).first(framesIn(0.1)), frequency) > 0.04);
    }
}

} // namespace kickwell::app::sound
