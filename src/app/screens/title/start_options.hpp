#pragma once

#include "app/screens/play/game_choice.hpp"
#include "app/ui/menu.hpp"
#include "bot/bot_files.hpp"

#include <functional>
#include <string>
#include <vector>

namespace kickwell::app {

/// The rows of the start screen, for the context's mode, and what the player has chosen in them.
class StartOptions {
public:
    /// `onChange` must ask for the items again.
    StartOptions(Context& context, std::function<void()> onChange);

    [[nodiscard]] std::vector<MenuItem> items();

    [[nodiscard]] const GameChoice& choice() const { return choice_; }
    /// Empty in a mode for one player.
    [[nodiscard]] const std::vector<bot::Level>& botLevels() const { return botLevels_; }

    void forgetDevices() { choice_.devices = {}; }

private:
    using Rival = GameChoice::Rival;

    [[nodiscard]] const Mode& mode() const { return *context_.mode->mode; }
    void start();

    /// A row that changes something, and from which Confirm starts the game.
    [[nodiscard]] MenuItem option(std::string label, std::function<std::string()> value,
                                  std::function<void(int)> change, std::string help);

    [[nodiscard]] MenuItem rulesOption();
    /// Goes on to the next ruleset that the mode fits.
    void stepGameRules(int step);
    void addLevelOptions(std::vector<MenuItem>& items);

    void addRivalOptions(std::vector<MenuItem>& items);
    [[nodiscard]] std::vector<Rival> rivals() const;
    [[nodiscard]] MenuItem rivalOption();
    [[nodiscard]] MenuItem strengthOption();
    [[nodiscard]] MenuItem botCountOption();
    [[nodiscard]] std::string handicapText() const;
    [[nodiscard]] MenuItem handicapOption();
    [[nodiscard]] MenuItem deviceOption(int seat);
    [[nodiscard]] MenuItem playerSettingsItem(int seat);

    Context& context_;
    std::function<void()> onChange_;
    GameChoice choice_;
    std::vector<bot::Level> botLevels_;
};

} // namespace kickwell::app
