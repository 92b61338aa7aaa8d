#pragma once

#include "app/screens/online/room_visit.hpp"
#include "app/ui/menu.hpp"

#include <map>

namespace kickwell::app {

/// The rows by which a host chooses what a room plays. Each change goes to the server at once.
class HostChoice {
public:
    /// For one who has just become the host. It offers terms if the room has none.
    HostChoice(Context& context, net::Client& client);
    HostChoice(const HostChoice&) = delete;
    HostChoice& operator=(const HostChoice&) = delete;

    [[nodiscard]] MenuItem modeItem();
    [[nodiscard]] MenuItem rulesItem();
    [[nodiscard]] MenuItem roundsItem();
    [[nodiscard]] MenuItem attacksItem();
    [[nodiscard]] MenuItem lockItem();

private:
    /// Returns why it cannot be played, or else nothing.
    std::string offer(std::size_t mode, const std::string& rules);
    /// With the chosen ruleset if that fits, or else with the mode's own.
    std::string offerMode(std::size_t mode);
    void listModes();
    void listRulesets();
    /// The first is empty, for the mode's own or else the player's.
    [[nodiscard]] std::vector<std::string> rulesetNames() const;
    [[nodiscard]] MenuItem setting(std::string label, std::function<std::string()> value,
                                   std::function<void(int)> change, std::string help);

    Context* context_;
    net::Client* client_;
    std::vector<LoadedMode> modes_; ///< Matches, and then races.
    std::size_t mode_ = 0;
    std::string rules_;
    std::map<std::string, std::string> shippedLabels_; ///< Of rulesets, by name.
    // As they were last asked for, which the room takes a moment to confirm.
    std::string modeLabel_;
    std::string rulesLabel_;
    net::RoomSettings settings_;
};

} // namespace kickwell::app
