#include "app/screens/settings/sound_page.hpp"

#include "app/audio/song_file.hpp"
#include "app/render/words.hpp"
#include "app/screens/settings/settings_page.hpp"
#include "app/ui/table.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"
#include "match/presentation.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <map>

namespace kickwell::app {
namespace {

constexpr float musicNoteHeight = 84;

struct MusicChoice {
    std::string title;
    std::string description;
    std::string length;
    bool isPlayable = true;
};

MusicChoice musicChoice(const MusicCatalog& catalog, const std::string& name) {
    if (name.empty())
        return {"By mode",
                "Each game plays to its own music, or to that of a theme you have added."};
    if (sameName(name, shuffledMusic))
        return {"Shuffle", "Every piece in turn, and a new one for each game."};
    try {
        const MusicSource source = catalog.load(name);
        const sound::Song song = sound::readSong(source.bytes, source.fileName);
        const std::chrono::seconds length{std::lround(song.length / song.stepsPerSecond)};
        return {song.name.empty() ? name : song.name, song.description, clockText(length, 0)};
    } catch (const json::Error& error) {
        return {fmt::format("{music} (has errors)", fmt::arg("music", name)),
                error.diagnostics().all().front().headline(), "", false};
    }
}

/// As the settings keep them. A chosen piece whose file has gone is listed too, to say so.
std::vector<std::string> musicNames(const MusicCatalog& catalog, const std::string& chosen) {
    std::vector<std::string> names = catalog.names();
    std::erase_if(names, [](const std::string& name) { return sameName(name, shuffledMusic); });
    names.insert(names.begin(), {"", std::string(shuffledMusic)});
    if (std::ranges::none_of(names,
                             [&](const std::string& name) { return sameName(name, chosen); }))
        names.push_back(chosen);
    return names;
}

void drawPlayingMark(Canvas& canvas, const Rect& area) {
    Rect bars = area.centered({16, 14});
    for (const double rate : {5.1, 7.3, 4.2}) {
        const auto swing = static_cast<float>(std::sin(rate * (canvas.ambientTime() + 1)));
        canvas.fill(bars.cutLeft(4).cutBottom(9 + 5 * swing), canvas.colors().accent);
        bars.cutLeft(2);
    }
}

class SoundPage final : public SettingsPage {
public:
    SoundPage(Context& owner, bool isInGame)
        : SettingsPage(owner, "Sound"), isInGame_(isInGame),
          names_(musicNames(owner.music, owner.settings.music)),
          list_(owner, {.columns = {{.share = 1.1F, .isIcon = true},
                                    {"Music in games", 10, Align::Left, true},
                                    {"Length", 3.7F, Align::Right}},
                        .rowAt = [this](std::size_t place) { return rowOf(place); },
                        .onActivate = [this] { choose(list_.selected()); }}) {
        while (!sameName(names_[chosen_], owner.settings.music)) ++chosen_;
        list_.setCount(names_.size());
        list_.select(chosen_);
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

    bool onWindowEvent(const WindowEvent& event) override {
        if (const auto* focus = std::get_if<FocusEvent>(&event)) {
            if (focus->focused)
                context().audio.resumeMusic();
            else
                context().audio.pauseMusic();
        }
        return SettingsPage::onWindowEvent(event) || list_.handle(event);
    }

private:
    std::vector<MenuItem> items() override {
        return {percentage("Music", settings().musicVolume, 0, 100, "How loud the music is."),
                percentage("Effects", settings().effectsVolume, 0, 100,
                           "How loud moves, clears and menus are."),
                toggle("Mute", settings().muted,
                       "Silences everything, and keeps the volumes for later."),
                {.label = "Music in games",
                 .value = [this] { return choiceAt(chosen_).title; },
                 .adjust = [this](int step) { choose(cycled(chosen_, step, names_.size())); },
                 .help = "Plays each piece as you choose it. Your own go in the “music” folder, "
                         "beside your replays.",
                 .startsGroup = true},
                toggle("Music in menus", settings().menuMusic,
                       "Plays between games, while the window has the focus.")};
    }

    [[nodiscard]] const MusicChoice& choiceAt(std::size_t place) {
        const auto [entry, isNew] = choices_.try_emplace(place);
        if (isNew) entry->second = musicChoice(context().music, names_[place]);
        return entry->second;
    }

    /// A broken score is stopped at, to say what is wrong with it, but never used.
    void choose(std::size_t place) {
        choices_.erase(place); // Its file may have been edited since.
        chosen_ = place;
        list_.select(place);
        if (choiceAt(place).isPlayable) settings().music = names_[place];
        commit();
    }

    [[nodiscard]] TableRow rowOf(std::size_t place) {
        const MusicChoice& choice = choiceAt(place);
        const bool isInUse = sameName(names_[place], settings().music);
        TableRow row{{"", choice.title, choice.length}, isInUse};
        if (isInUse) row.drawIcon = drawPlayingMark;
        return row;
    }

    void drawBeside(Canvas& canvas, const Rect& area) override {
        Rect rest = area;
        list_.draw(canvas,
                   rest.cutTop(std::min(list_.fullHeight(), rest.height - musicNoteHeight - 10)),
                   false);
        rest.cutTop(10);
        const Rect note = rest.cutTop(musicNoteHeight);
        drawPanel(canvas, note);
        canvas.paragraph(choiceAt(list_.selected()).description, note.inset(14, 10),
                         {15, canvas.colors().text});
    }

    bool isInGame_;
    std::vector<std::string> names_;
    std::size_t chosen_ = 0;
    std::map<std::size_t, MusicChoice> choices_; ///< Each is read when it first comes into view.
    Table list_;
};

} // namespace

std::unique_ptr<Scene> makeSoundPage(Context& context, bool isInGame) {
    return std::make_unique<SoundPage>(context, isInGame);
}

} // namespace kickwell::app
