#include "app/shell/context.hpp"

#include "app/input/control_json.hpp"
#include "app/input/pad_migration.hpp"
#include "app/platform/image.hpp"
#include "base/text.hpp"
#include "files/shipped.hpp"
#include "match/game.hpp"
#include "match/presentation.hpp"
#include "os/files.hpp"
#include "os/folders.hpp"

#include <algorithm>
#include <mutex>
#include <utility>

namespace kickwell::app {
namespace {

void report(Notices& notices, const json::Diagnostics& diagnostics) {
    if (!diagnostics.empty()) notices.add(diagnostics.all().front().headline());
}

/// A file that was asked for must work. One that was merely played last may have broken since.
template <typename Loaded>
LiveFile<Loaded> openLiveFile(typename LiveFile<Loaded>::Load load, const std::string& asked,
                              const std::string& last, const std::string& fallback) {
    LiveFile<Loaded> file{std::move(load)};
    if (file.choose(asked.empty() ? last : asked)) return file;
    if (!asked.empty()) throw json::Error(file.problems());
    const bool isGone = file.problems().all().front().line == 0;
    if (!file.choose(fallback)) throw json::Error(file.problems());
    if (!isGone) file.choose(last);
    return file;
}

std::optional<std::filesystem::path> playerDataFolder(const char* name) {
    try {
        return os::dataFolder() / name;
    } catch (const os::FileError&) {
        return std::nullopt;
    }
}

Theme themeOrDefault(const ThemeCatalog& themes, const std::string& name, Notices& notices) {
    try {
        return themes.load(name);
    } catch (const json::Error& error) {
        report(notices, error.diagnostics());
        return themes.load("");
    }
}

ControlFiles openControlFiles(Notices& notices) {
    json::Diagnostics diagnostics;
    ControlFiles files = loadControlFiles(diagnostics);
    report(notices, diagnostics);
    return files;
}

Controls controlsOf(const Settings& settings, const ControlFiles& files, Notices& notices) {
    if (settings.controls.isNull()) return files.defaults();
    json::Diagnostics diagnostics;
    Controls controls = readControls(settings.controls, files.defaults(), diagnostics);
    report(notices, diagnostics);
    return controls;
}

VersusControls versusControlsOf(const Settings& settings, const VersusControls& defaults,
                                Notices& notices) {
    json::Diagnostics diagnostics;
    VersusControls controls = readVersusControls(settings.versusControls, defaults, diagnostics);
    report(notices, diagnostics);
    return controls;
}

} // namespace

/// A dragged slider makes changes faster than a disk takes them, so only the latest waits.
struct Context::UnsavedSettings {
    std::optional<Settings> exchange(std::optional<Settings> next) {
        const std::scoped_lock lock(mutex);
        return std::exchange(latest, std::move(next));
    }

    std::mutex mutex;
    std::optional<Settings> latest;
};

Context::Context(Platform& host, const std::string& rulesReference,
                 const std::string& modeReference)
    : platform(host), now(host.now()), settings(store.loadSettings()),
      rules(openLiveFile<LoadedRuleset>(
          [this](const std::string& name) { return loader.tryRuleset(name); }, rulesReference,
          settings.rules, Settings{}.rules)),
      mode(
          openLiveFile<LoadedMode>([this](const std::string& name) { return loader.tryMode(name); },
                                   modeReference, settings.mode, Settings{}.mode)),
      gameRules([this](const std::string& asked) { return rulesFor(*mode, asked); }, *rules),
      themes(playerDataFolder("themes")), music(playerDataFolder("music")),
      logo(decodePng(shipped::read("assets/icon.png").bytes)),
      controlFiles(openControlFiles(notices)),
      canvas(themeOrDefault(themes, settings.theme, notices)), audio(host.openSound()),
      window(host.openWindow({.fullScreen = settings.fullScreen,
                              .vsync = settings.vsync,
                              .icon = logo,
                              .padMappings = controlFiles.padMappings,
                              .size = {static_cast<float>(settings.windowWidth),
                                       static_cast<float>(settings.windowHeight)}})),
      controls(controlsOf(settings, controlFiles, notices)),
      versusDefaults(
          controlFiles.versusDefaults([this](Key place) { return window->keyAt(place); })),
      versusControls(versusControlsOf(settings, versusDefaults, notices)),
      input(controls, controlFiles.padLayouts, [this](Key key) { return window->keyLabel(key); }),
      unsaved_(std::make_shared<UnsavedSettings>()), wornTheme_(settings.theme), applied_(settings),
      appliedControls_(controls), appliedVersusControls_(versusControls) {
    gameRules.choose({});
    applyMusic();
    applySettings();
    now = host.now();
}

bool Context::chooseGameRules(const std::string& asked) {
    if (!gameRules.choose(asked)) return false;
    for (const json::Diagnostic& warning : gameRules.problems().all()) {
        if (std::ranges::count(rules.problems().all(), warning) > 0) continue;
        notify(warning.headline());
        break;
    }
    return true;
}

LoadedRuleset Context::rulesFor(const LoadedMode& loaded, const std::string& asked) const {
    if (asked.empty() && loaded.ruleset.isNull()) return withRulesOf(loaded, *rules);
    return loader.tryRulesFor(loaded, asked);
}

void Context::commitSettings() {
    if (controls != appliedControls_) {
        input.setControls(controls);
        settings.controls = savedControls(settings.controls, controls, controlFiles.defaults());
        appliedControls_ = controls;
    }
    if (versusControls != appliedVersusControls_) {
        settings.versusControls =
            savedControls(settings.versusControls, versusControls, versusDefaults);
        appliedVersusControls_ = versusControls;
    }
    if (settings == applied_) return;
    applySettings();
    if (unsaved_->exchange(settings)) return;
    worker.run([this, unsaved = unsaved_] {
        if (const auto latest = unsaved->exchange(std::nullopt)) store.saveSettings(*latest);
    });
}

void Context::migratePadBindings() {
    if (!controls.awaitsMigration) return;
    for (const Device device : input.connectedPads()) {
        const PadState& pad = *input.padOf(device);
        if (pad.layout().empty()) continue;
        controls =
            migratedControls(controls, controlFiles.defaults(), pad.identity(), pad.layout());
        commitSettings();
        return;
    }
}

void Context::dressFor(const Game* game) {
    const Presentation asked =
        game != nullptr ? presentationOf(game->rules(), game->setup().mode) : Presentation{};
    askedTheme_ = asked.theme;
    applyTheme();
    if (game != nullptr) askForMusic(asked.music);
}

void Context::askForMusic(const std::string& name) {
    if (askedMusic_ == name) return;
    askedMusic_ = name;
    applyMusic();
}

void Context::applyTheme() {
    const std::string& name = settings.theme.empty() ? askedTheme_ : settings.theme;
    if (name == wornTheme_) return;
    wornTheme_ = name;
    canvas.setTheme(themeOrDefault(themes, name, notices));
    applyMusic();
}

void Context::applySettings() {
    applyTheme();
    if (settings.fullScreen != applied_.fullScreen) window->setFullScreen(settings.fullScreen);
    if (settings.vsync != applied_.vsync) window->setVsync(settings.vsync);
    canvas.setLook(lookOf(settings));
    audio.setVolumes(static_cast<float>(settings.musicVolume) / 100,
                     static_cast<float>(settings.effectsVolume) / 100);
    if (settings.music != applied_.music) applyMusic();
    audio.setMenuMusic(music, settings.menuMusic);
    audio.setMuted(settings.muted);
    applied_ = settings;
}

void Context::applyMusic() {
    const MusicSource& themed = canvas.theme().music;
    // The start need not wait for a score, but a fault in the player's own is told at once.
    if (!askedMusic_ && !themed.isPlayersChoice) return;
    const std::string asked = themed.isPlayersChoice ? "" : askedMusic_.value_or("");
    const std::string& name = settings.music.empty() ? asked : settings.music;
    const auto succeeds = [this](const auto& action) {
        try {
            action();
            return true;
        } catch (const json::Error& error) {
            report(notices, error.diagnostics());
            return false;
        }
    };
    if (sameName(name, shuffledMusic))
        audio.setShuffledMusic(music, freshSeed());
    else if (name.empty() || !succeeds([&] { audio.setMusic(music.load(name)); }))
        succeeds([&] { audio.setMusic(themed); });
}

} // namespace kickwell::app
