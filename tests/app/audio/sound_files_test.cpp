#include "measure.hpp"

#include "app/audio/effects_file.hpp"
#include "app/audio/song_file.hpp"
#include "app/audio/track.hpp"
#include "os/files.hpp"
#include "json/diagnostics.hpp"

#include <doctest/doctest.h>

namespace kickwell::app::sound {

using namespace test;

namespace {

void checkTrackRefused(const std::string& bytes, const std::string& name, const char* message) {
    CHECK_THROWS_WITH_AS((void)readTrack(bytes, name), doctest::Contains(message), json::Error);
}

std::string scoreWithOrder(const std::string& order) {
    return R"({"instruments": {"lead": {}, "bass": {}}, "order": [)" + order +
           R"(], "patterns": {"four": "A4 | C5+E5:2@0.5 -", "two": "A2:2", "three": "A2:3",
           "long": "-:256", "verse-2": "B4", "age": "-:256 -:256 -:256 -:256", "dense": "A1+A2+A3+A4+A5+A6+A7+A8:0.125"}})";
}

std::string oggTone() { return os::readFile("tests/app/audio/a4_48khz_mono.ogg", maxOggBytes); }

} // namespace

TEST_CASE("a score joins, moves and repeats its patterns") {
    const Song song = readSong(
        scoreWithOrder(R"({"lead": "four", "bass": "two"}, {"bass": "two-12 two+1"})"), "");
    std::vector<std::pair<double, int>> notes;
    notes.reserve(song.notes.size());
    for (const Note& note : song.notes) notes.emplace_back(note.start, note.pitch);
    CHECK(notes == decltype(notes){{0, 69}, {0, 45}, {1, 72}, {1, 76}, {2, 45}, {4, 33}, {6, 46}});
    CHECK(song.length == 8);
    CHECK(song.notes[2].length == 2);
    CHECK(song.notes[2].strength == 0.5F);
    CHECK(song.notes[4].instrument == 1);
}

TEST_CASE("a part takes its notes from the section's harmony") {
    const Song song = readSong(R"({"instruments": {"keys": {}},
        "patterns": {"chords": "A2+C4+E4:2 F2+A3+C4:2", "figure": "1^12 *"},
        "order": [{"harmony": "chords", "keys": "figure"}]})",
                               "");
    std::vector<int> pitches(song.notes.size());
    std::ranges::transform(song.notes, pitches.begin(), &Note::pitch);
    CHECK(pitches == std::vector{57, 60, 64, 53, 57, 60});
    checkTrackRefused(soloScore("{}", "1 2"), "song.json", "has no \"harmony\"");
}

TEST_CASE("a drum row has a step for each mark, and may use a stock instrument") {
    const Song song = readSong(soloScore(R"({"use": "kick"})", "X..o:0.5 x"), "");
    REQUIRE(song.notes.size() == 3);
    CHECK(song.notes[1].start == 1.5);
    CHECK(song.notes[1].strength < song.notes[2].strength);
    CHECK(song.length == 3);
    checkTrackRefused(soloScore(R"({"use": "kik"})", "x"), "song.json", "did you mean \"kick\"");
}

TEST_CASE("accidentals and rests may be written with their printed signs") {
    const Song song = readSong(soloScore("{}", "G♯4 – B♭3 —:2"), "");
    CHECK(song.notes.at(0).pitch == 68);
    CHECK(song.notes.at(1).pitch == 58);
    CHECK(song.length == 5);
}

TEST_CASE("a pattern's name may look like a transposition") {
    const Song song = readSong(scoreWithOrder(R"({"lead": "verse-2 verse-2-1"})"), "");
    CHECK(song.notes.at(0).pitch == 71);
    CHECK(song.notes.at(1).pitch == 70);
}

TEST_CASE("a bad note or instrument is reported with its place and cause") {
    checkTrackRefused(soloScore("{}", "A4 H4"), "song.json", "song.json:1:");
    for (const auto& [notes, message] :
         {std::pair{"A4 H4", "cannot play \"H4\": a note is a letter"},
          {"A4+", "(/patterns/tune)"},
          {"A4:0", "from 0.125 to 256 steps"},
          {"A4:1e300", "from 0.125 to 256 steps"},
          {"A4@loud", "from 0 to 2"},
          {"A4+A4+A4+A4+A4+A4+A4+A4+A4", "at most 8 notes"},
          {" | ", "nothing to play"},
          {"A4:0.5", "a step or more"}})
        checkTrackRefused(soloScore("{}", notes), "song.json", message);
    checkTrackRefused(soloScore(R"({"wave": "sqare"})", "A4"), "song.json", "\"square\"");
    checkTrackRefused(soloScore(R"({"attack": 0})", "A4"), "song.json", "at least \"1ms\"");
    checkTrackRefused(soloScore(R"({"ratio": 0})", "A4"), "song.json", "/solo/ratio");
    checkTrackRefused(std::string(300000, ' ') + soloScore("{}", "A4"), "big.json", "big.json");
}

TEST_CASE("a bad order is reported with its cause") {
    for (const auto& [order, message] :
         {std::pair{R"({"laed": "four"})", "did you mean \"lead\""},
          {R"({"lead": "fuor"})", "did you mean \"four\""},
          {R"({"lead": "four+"})", "unknown pattern"},
          {R"({"lead": "four+49"})", "48 semitones"},
          {R"({"lead": "four--2147483648"})", "unknown pattern"},
          {R"({"lead": "four", "bass": "three"})", "lasts 3 steps"},
          {R"({"lead": "long long", "bass": "dense"})", "20000 notes"},
          {R"({"lead": "age age age age long"})", "4096 steps"},
          {"{}", "a step or more"},
          {"", "(/order)"}})
        checkTrackRefused(scoreWithOrder(order), "song.json", message);
}

TEST_CASE("a score of rests plays as silence") {
    CHECK(peakLevel(renderSeconds(*readTrack(soloScore("{}", "-"), "")(), 1)) < 1e-6F);
}

TEST_CASE("an effects file may leave effects out, but not invent them or run long") {
    const auto read = [](const std::string& effects) {
        return readEffects(R"({"instruments": {"pip": {}}, "effects": {)" + effects + "}}", "");
    };
    const EffectSongs effects = read(R"("hold": {"parts": {"pip": "A4 C5"}})");
    CHECK(effects[static_cast<std::size_t>(Effect::Hold)].song.notes.size() == 2);
    CHECK(effects[static_cast<std::size_t>(Effect::Move)].song.notes.empty());
    CHECK_THROWS_WITH(read(R"("hodl": {})"), doctest::Contains("\"hold\""));
    CHECK_THROWS_WITH(read(R"("go": {"parts": {"pip": "A4:200"}})"),
                      doctest::Contains("at most 5 seconds"));
}

TEST_CASE("an Ogg file keeps its pitch at another sample rate, and loops without a gap") {
    const Frames frames = renderSeconds(*readTrack(oggTone(), "tone")(), 2.5, 1);
    CHECK(amplitudeAt(frames, 440) == doctest::Approx(0.4).epsilon(0.01));
    CHECK(sharpestEdge(FrameSpan(frames).subspan(framesIn(0.2), framesIn(0.6))) < 0.001F);
}

TEST_CASE("what is not a whole Ogg Vorbis file is refused") {
    checkTrackRefused("", "empty.OGG", "empty.OGG: error: this is not an Ogg Vorbis file");
    checkTrackRefused("ID3 and so on", "song.mp3", "export it as Ogg Vorbis");
    checkTrackRefused("OggS" + std::string(maxOggBytes, 'x'), "song.ogg", "32 MiB");
    const std::string whole = oggTone();
    for (std::size_t size = 4; size < whole.size(); size += 499)
        checkTrackRefused(whole.substr(0, size), "cut.ogg", "cut.ogg: error");
}

} // namespace kickwell::app::sound
