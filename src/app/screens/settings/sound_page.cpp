#include "app/screens/settings/sound_page.hpp"

#include "app/audio/song_file.hpp"
#include "app/screens/settings/settings_page.hpp"
#include "base/text.hpp"
#include "match/presentation.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

/// One stop of the row that chooses the music.
struct MusicChoice {
    std::string name; ///< As the settings keep it.
    std::string title;
    std::string help;
    bool isPlayable = true;
};

MusicChoice musicChoice(const MusicCatalog& catalog, const std::string& name) {
    if (name.empty())
        return {name, "By mode",
                "Each game plays to its own music, or to that of a theme you have added."};
    if (sameName(name, shuffledMusic))
        return {name, "Shuffle", "Every piece in turn, and a new one for each game."};
    try {
        const MusicSource source = catalog.load(name);
        const sound::Song song = sound::readSong(source.bytes, source.fileName);
        const std::string help =
            fmt::format("{description}\nYour own go in the “music” folder, beside your replays.",
                        fmt::arg("description", song.description));
        return {name, song.name.empty() ? name : song.name, std::string(trimmed(help))};
    } catch (const json::Error& error) {
        return {name, fmt::format("{music} (has errors)", fmt::arg("music", name)),
                error.diagnostics().all().front().headline(), false};
    }
}

class SoundPage final : public SettingsPage {
public:
    SoundPage(Context& owner, bool isInGame)
        : SettingsPage(owner, "Sound"), isInGame_(isInGame),
          choice_(musicChoice(owner.music, owner.settings.music)) {
        if (isInGame) {
            owner.audio.resumeMusic();
        } else {
            owner.askForMusic(presentationOf(*owner.gameRules->rules, *owner.mode->mode).music);
            owner.audio.setUrgency(0);
            owner.audio.startMusic();
        }
    }

    ~SoundPage() override {
        if (isInGame_)
            context().audio.pauseMusic();
        else
            context().audio.stopMusic();
    }

private:
    std::vector<MenuItem> items() override {
        return {percentage("Music", settings().musicVolume, 0, 100, "How loud the music is."),
                percentage("Effects", settings().effectsVolume, 0, 100,
                           "How loud moves, clears and menus are."),
                toggle("Mute", settings().muted,
                       "Silences everything, and keeps the volumes for later."),
                {.label = "Music in games",
                 .value = [this] { return choice_.title; },
                 .adjust = [this](int step) { stepMusic(step); },
                 .help = choice_.help,
                 .startsGroup = true},
                toggle("Music in menus", settings().menuMusic,
                       "Plays between games, while the window has the focus.")};
    }

    /// A broken score is stopped at, to say what is wrong with it, but never used.
    void stepMusic(int step) {
        std::vector<std::string> names = context().music.names();
        const auto isShuffle = [](const std::string& name) {
            return sameName(name, shuffledMusic);
        };
        std::erase_if(names, isShuffle);
        names.insert(names.begin(), {"", std::string(shuffledMusic)});
        const auto current = std::ranges::find_if(
            names, [this](const std::string& name) { return sameName(name, choice_.name); });
        const auto place = static_cast<std::size_t>(current - names.begin());
        choice_ = musicChoice(context().music, names[cycled(place, step, names.size())]);
        if (choice_.isPlayable) settings().music = choice_.name;
        commit();
    }

    bool isInGame_;
    MusicChoice choice_;
};

} // namespace

std::unique_ptr<Scene> makeSoundPage(Context& context, bool isInGame) {
    return std::make_unique<SoundPage>(context, isInGame);
}

} // namespace kickwell::app
