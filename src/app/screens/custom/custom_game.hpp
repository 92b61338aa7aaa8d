#pragma once

#include "app/screens/custom/option_rows.hpp"
#include "match/game_loader.hpp"

#include <filesystem>
#include <map>
#include <optional>

namespace kickwell::app {

/// What a document that is laid out as a mode's file has for a row, or else the row's default.
[[nodiscard]] json::Value valueIn(const json::Value& document, const OptionRow& row);

/// A mode and a ruleset, and the player's changes to them. It is always loaded from the very text
/// that `save` would write, so what is played is what is shared.
class CustomGame {
public:
    /// Without a ruleset, it is the mode's own or else the default.
    CustomGame(const GameLoader& loader, std::string mode, std::string ruleset);

    /// The changes stay, as far as they still differ.
    void choose(std::string mode, std::string ruleset);
    /// Reads the files again.
    void reload();

    [[nodiscard]] const std::string& modeName() const { return modeName_; }
    [[nodiscard]] const std::string& rulesetName() const { return rulesetName_; }
    [[nodiscard]] const LoadedMode& baseMode() const { return baseMode_; }
    [[nodiscard]] const LoadedRuleset& baseRules() const { return baseRules_; }

    [[nodiscard]] json::Value baseValue(const OptionRow& row) const;
    [[nodiscard]] json::Value value(const OptionRow& row) const;
    /// Whether there is any other plain value for it.
    [[nodiscard]] bool canChange(const OptionRow& row) const;
    [[nodiscard]] bool isChanged(const OptionRow& row) const;
    /// Whether it is a key of something that is turned off.
    [[nodiscard]] bool isIdle(const OptionRow& row) const;
    [[nodiscard]] std::vector<const OptionRow*> changedRows() const;

    /// Also turns on whatever the row is a key of.
    void set(const OptionRow& row, json::Value value);
    /// Also resets the row's own keys.
    void reset(const OptionRow& row);
    void resetAll();

    [[nodiscard]] bool isPlayable() const { return mode_.mode && rules_.rules; }
    [[nodiscard]] const LoadedMode& mode() const { return mode_; }
    [[nodiscard]] const LoadedRuleset& rules() const { return rules_; }
    /// The loader's errors, or else the warnings that the changes have brought.
    [[nodiscard]] const std::vector<json::Diagnostic>& problems() const { return problems_; }

    /// Writes a mode into the player's folder, and returns its path. The only file that it replaces
    /// is one that it wrote itself, and nobody has edited. Throws `std::runtime_error` otherwise.
    std::filesystem::path save(const std::string& name);
    /// Of the latest `save`.
    [[nodiscard]] const std::string& savedName() const { return savedName_; }

private:
    [[nodiscard]] json::Value changes() const;
    [[nodiscard]] std::string fileText(const std::string& name) const;
    [[nodiscard]] bool mayReplace(const std::filesystem::path& path) const;
    void load();
    void loadAs(const std::string& name);

    const GameLoader* loader_;
    std::string modeName_;
    std::string rulesetName_;
    LoadedMode baseMode_;
    LoadedRuleset baseRules_; ///< With the base mode's own "rules".
    /// By row. One that equals the base is kept, as it may differ from the next base.
    std::map<const OptionRow*, json::Value> wishes_;
    json::Value baseValues_; ///< Laid out as a mode's file, but with every rule under "rules".
    json::Value values_;     ///< The same, with the changes.
    LoadedMode mode_;
    LoadedRuleset rules_;
    std::vector<json::Diagnostic> problems_;
    std::string savedName_;
    std::map<std::filesystem::path, std::string> written_;
};

} // namespace kickwell::app
