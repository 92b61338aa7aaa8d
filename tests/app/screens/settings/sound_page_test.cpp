#include "app/audio/measure.hpp"
#include "app/harness.hpp"
#include "app/screens/settings/sound_page.hpp"

namespace kickwell::app {
namespace {

using test::Harness;

double openingLevel(const sound::Track& track) {
    return test::rmsDecibels(test::renderSeconds(*track(), 0.05));
}

/// Whether a track begins exactly as the piece of this name does.
bool isPiece(Harness& game, const std::shared_ptr<const sound::Track>& track, const char* name) {
    return track &&
           openingLevel(*track) == openingLevel(sound::deferredTrack(game.context().music, name));
}

bool playsPiece(Harness& game, const char* name) {
    return game.platform.sound.state == sound::MusicState::Playing &&
           isPiece(game, game.platform.sound.track, name);
}

void openMusicRow(Harness& game) {
    game.open([](Context& context) { return makeSoundPage(context, false); });
    game.press(Key::Down, Key::Down, Key::Down);
}

TEST_CASE("the menus have music, but not during a game or without the focus") {
    Harness game;
    game.start();
    const sound::SoundControls& sound = game.platform.sound;
    CHECK(sound.playsMenuMusic());
    CHECK(isPiece(game, sound.menuTrack, "lamplight"));
    game.send(FocusEvent{false});
    CHECK_FALSE(sound.playsMenuMusic());
    game.send(FocusEvent{true});
    CHECK(sound.playsMenuMusic());

    game.start({.into = Launch::Into::Game});
    CHECK(sound.state == sound::MusicState::Stopped);
    CHECK_FALSE(sound.playsMenuMusic());
    game.context().scenes.popToHome();
    game.wait(std::chrono::milliseconds{50});
    CHECK(sound.playsMenuMusic());

    openMusicRow(game);
    game.press(Key::Down, Key::Right, Key::Escape);
    CHECK(game.hasSaved(R"("menu_music":false)"));
    CHECK_FALSE(sound.playsMenuMusic());
}

TEST_CASE("the page of sound plays its music only while the window has the focus") {
    Harness game;
    openMusicRow(game);
    game.send(FocusEvent{false});
    CHECK(game.platform.sound.state == sound::MusicState::Paused);
    CHECK_FALSE(game.platform.sound.playsMenuMusic());
    game.send(FocusEvent{true});
    CHECK(playsPiece(game, "korobeiniki"));
}

TEST_CASE("a game plays to the music of its mode, its ruleset or its theme") {
    Harness game;
    for (const auto& [rules, mode, piece] : {std::array{"guideline", "marathon", "korobeiniki"},
                                             {"classic", "marathon", "korobeiniki-chip"},
                                             {"classic", "sprint", "korobeiniki-chip"},
                                             {"arcade", "marathon", "last-credit"},
                                             {"guideline", "sprint", "green-wave"},
                                             {"guideline", "zen", "first-snow"}}) {
        game.play(rules, mode);
        CHECK_MESSAGE(playsPiece(game, piece), std::string(piece));
        game.quit();
    }
}

TEST_CASE("the player's theme outranks a mode's music, and the settings outrank both") {
    Harness game;
    game.folders.home.write("data/kickwell/themes/mine/theme.json",
                            R"({"format": 1, "music": "korobeiniki-chip.json"})");
    game.writeSettings(R"({"format": 1, "theme": "mine"})");
    game.play("guideline", "sprint");
    CHECK(playsPiece(game, "korobeiniki-chip"));
    game.context().settings.music = "night-shift";
    game.context().commitSettings();
    CHECK(playsPiece(game, "night-shift"));
}

TEST_CASE("music that a mode misspells is reported, and the theme's plays") {
    Harness game;
    const auto mode = game.folders.home.write(
        "mode.json", R"({"format": 1, "name": "Typo", "music": "crosfire"})");
    game.play("guideline", mode.string());
    CHECK(game.shows("crossfire"));
    CHECK(playsPiece(game, "korobeiniki"));
}

TEST_CASE("the settings play and keep each choice of music, but not a broken score") {
    Harness game;
    game.folders.home.write("data/kickwell/music/broken.json", "{}");
    openMusicRow(game);
    CHECK(game.shows("By mode Music in games"));
    CHECK(playsPiece(game, "korobeiniki"));

    game.press(Key::Left);
    CHECK(game.shows("broken (has errors) Music in games"));
    CHECK(game.context().settings.music.empty());

    game.press(Key::Right, Key::Right);
    CHECK(game.hasSaved(R"("music":"shuffle")"));
    CHECK(openingLevel(*game.platform.sound.track) != openingLevel(*game.platform.sound.track));

    game.press(Key::Right);
    CHECK(game.shows("Crossfire Music in games"));
    CHECK(playsPiece(game, "crossfire"));
    CHECK(game.hasSaved(R"("music":"crossfire")"));
}

} // namespace
} // namespace kickwell::app
