#pragma once

#include "app/application.hpp"
#include "app/shell/main_loop.hpp"
#include "app/virtual_platform.hpp"
#include "support/player_folders.hpp"

#include <doctest/doctest.h>

#include <chrono>
#include <optional>
#include <ostream>
#include <string>
#include <string_view>
#include <vector>

namespace kickwell::test {

/// A line of text as it was drawn, and its place in pixels.
struct DrawnText {
    std::string text;
    app::Rect area;
};

/// Whether something was seen. A failed check prints what there was to see.
struct Sighting {
    bool found = false;
    std::string seen;

    explicit operator bool() const { return found; }
    friend std::ostream& operator<<(std::ostream& out, const Sighting& sighting) {
        return out << sighting.seen;
    }
};

/// The whole game without a window: its real main loop on a virtual platform, with new, empty
/// player folders. Every action ends with the worker's jobs done and a frame drawn.
///
///     Harness game;
///     game.play();
///     game.press(Command::HardDrop, Key::Escape);
///     CHECK(game.isAt("Paused"));
///     game.click("Resume");
class Harness {
public:
    using Duration = std::chrono::milliseconds;
    using Condition = std::function<bool()>;

    /// The player's files are in "config/kickwell" and "data/kickwell" here.
    PlayerFolders folders;
    VirtualPlatform platform;

    /// Starts the program, by default on its title screen. One that is running is quit first.
    void start(const app::Launch& launch = {});
    /// Starts straight into a game, and lets its countdown pass.
    void play(const std::string& rules = "guideline", const std::string& mode = "marathon",
              std::uint64_t seed = 1);
    /// Opens a scene over the current one, or over the title screen: `open(makeLabScene)`.
    void open(const std::function<std::unique_ptr<app::Scene>(app::Context&)>& make);
    /// Closes the window, and ends the program even if it would stay. The folders remain.
    void quit();
    [[nodiscard]] bool isRunning() const { return context_ && !context_->scenes.empty(); }
    [[nodiscard]] app::Context& context() { return context_.value(); }

    /// Presses and releases each in turn. A command is pressed by the first key bound to it.
    template <typename... Inputs>
    void press(Inputs... inputs) {
        ((hold(inputs), release(inputs)), ...);
    }
    void hold(app::Key key, app::Modifiers modifiers = {});
    void release(app::Key key);
    void hold(app::Command command) { hold(keyFor(command)); }
    void release(app::Command command) { release(keyFor(command)); }
    /// These act on pad 0, which `plugPad` must have connected.
    void hold(app::PadControl control);
    void release(app::PadControl control);
    /// Connects a pad that has every control.
    void plugPad(int pad = 0);
    /// Sends each character, with its key if it is a letter, a digit or a space.
    void type(std::string_view utf8);

    /// Clicks the text that `placeOf` finds.
    void click(std::string_view text) { click(placeOf(text).center()); }
    void click(app::Vec pixel);
    void resize(app::Vec size);
    /// Any event, in a poll of its own.
    void send(const app::WindowEvent& event);

    /// Lets virtual time pass.
    void wait(Duration duration);
    /// Lets virtual time pass until `condition` holds, and fails the test after `limit` of it.
    void waitUntil(const Condition& condition, Duration limit = std::chrono::minutes{1});
    void waitForTitle(std::string_view part);
    /// For a search on another thread: polls with the clock stopped until `condition` holds.
    void awaitBackground(const Condition& condition);

    /// The window's title, without the program's name.
    [[nodiscard]] const std::string& title() const { return platform.title; }
    [[nodiscard]] Sighting isAt(std::string_view partOfTitle) const;
    /// Those of the last frame, in the order of drawing.
    [[nodiscard]] const std::vector<DrawnText>& texts() const { return texts_; }
    /// Looks through the texts joined by spaces, so a sentence may wrap and a value follow a label.
    [[nodiscard]] Sighting shows(std::string_view words) const;
    /// Of the texts that hold `text`: one that answers the mouse, then a whole match, then the
    /// topmost.
    [[nodiscard]] app::Rect placeOf(std::string_view text) const;
    /// The effects heard since the last call.
    [[nodiscard]] std::vector<app::Effect> takeSounds();

    /// For the next `start`.
    void writeSettings(std::string_view json) const;
    /// The JSON files in a folder of the player's data, such as "replays", sorted by name.
    [[nodiscard]] std::vector<std::filesystem::path> dataFiles(std::string_view folder) const;
    /// Whether the settings file, without its white space, holds this text.
    [[nodiscard]] Sighting hasSaved(std::string_view text) const;

private:
    [[nodiscard]] app::Key keyFor(app::Command command);
    void step();
    void runFor(Duration duration);
    void settle();

    std::vector<DrawnText> texts_;
    std::vector<DrawnText> drawing_;
    std::optional<app::Context> context_;
    std::optional<app::MainLoop> loop_;
};

} // namespace kickwell::test
