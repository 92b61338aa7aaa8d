#pragma once

#include "app/audio/audio.hpp"
#include "app/audio/music_catalog.hpp"
#include "app/input/control_files.hpp"
#include "app/input/input_mapper.hpp"
#include "app/shell/live_file.hpp"
#include "app/shell/platform.hpp"
#include "app/shell/scene.hpp"
#include "app/shell/worker.hpp"
#include "app/ui/notices.hpp"
#include "app/ui/ui_context.hpp"
#include "match/game_loader.hpp"
#include "store/store.hpp"

namespace kickwell::app {

/// What every scene may use. Members are in the order in which they need each other.
struct Context {
    /// Loads the player's files, and then opens the window. Empty references mean the ruleset and
    /// mode that were played last. Throws `json::Error` if one that is given is broken.
    Context(Platform& host, const std::string& rulesReference, const std::string& modeReference);

    Platform& platform;
    Time now; ///< Of the latest poll.
    Notices notices;
    Store store;
    Settings settings;
    GameLoader loader;
    LiveFile<LoadedRuleset> rules; ///< The player's choice, whatever the mode.
    LiveFile<LoadedMode> mode;
    /// What the mode is played with, its "rules" included. Its reference is a ruleset that was
    /// asked for; an empty one means the mode's own, or else `rules`.
    LiveFile<LoadedRuleset> gameRules;
    ThemeCatalog themes;
    MusicCatalog music;
    Image logo;
    ControlFiles controlFiles;
    Canvas canvas; ///< Before the window, whose driver is loading meanwhile.
    Audio audio;   ///< Before the window, so that its device opens while the driver loads.
    std::unique_ptr<Window> window;
    Controls controls;
    VersusControls versusDefaults;
    VersusControls versusControls;
    InputMapper input;
    Worker worker;

    /// Commands that the mouse has made, to be delivered as if they were pressed.
    std::vector<Command> clickedCommands;
    /// The press whose further commands are not delivered. One that changes the scene is spent.
    std::optional<std::uint32_t> spentStroke;
    /// Makes the scene that opens when a pad that nobody knows is first touched.
    std::function<std::unique_ptr<Scene>(Device)> makePadSetup;
    SceneStack scenes;

    /// Call after changing `settings` or any controls: puts them into effect, and saves them.
    void commitSettings();

    /// Puts on the theme that a game asks for, or without one the player's, and readies its music.
    void dressFor(const Game* game);
    /// Readies the music for a game that asks for this piece, or for none.
    void askForMusic(const std::string& name);

    /// Carries over the pad bindings of release 1.0, as soon as there is a pad to tell what they
    /// meant.
    void migratePadBindings();

    /// Chooses `gameRules`, and tells of a warning that the mode brings. Returns whether they fit.
    bool chooseGameRules(const std::string& asked = {});
    /// What `gameRules` would be for a mode.
    [[nodiscard]] LoadedRuleset rulesFor(const LoadedMode& loaded,
                                         const std::string& asked = {}) const;

    /// Shows a sentence to the player for a few seconds.
    void notify(const std::string& text) { notices.add(text); }

    /// A seed for a new game. The one place where the game is left to chance.
    [[nodiscard]] std::uint64_t freshSeed() const { return platform.randomSeed(); }

    /// Lets a scene hand its context to a widget, which knows nothing of the shell.
    operator UiContext() { return {&canvas, &input, &audio, &clickedCommands}; }

private:
    void applySettings();
    void applyMusic();

    void applyTheme();

    struct UnsavedSettings;

    std::shared_ptr<UnsavedSettings> unsaved_; ///< Shared with a job, which may outlive it.
    std::string askedTheme_;                   ///< By the game on screen.
    std::string wornTheme_;
    std::optional<std::string> askedMusic_; ///< By the latest game, once there has been one.
    Settings applied_;
    Controls appliedControls_;
    VersusControls appliedVersusControls_;
};

} // namespace kickwell::app
