#pragma once

#include <span>
#include <string>
#include <string_view>
#include <vector>

// Each target gives any bytes to one of our readers, and plays what the reader accepts. They serve
// both the fuzzer and the ordinary suite, and run in the top folder of the checkout.
namespace kickwell::fuzz {

using Seeds = std::vector<std::string>;

struct Target {
    std::string_view name;
    /// Returns whether it played the input, or throws the reader's refusal.
    bool (*play)(std::string_view input);
    /// Sound inputs to start from.
    Seeds (*seeds)();

    /// Returns whether the input was played. Any exception is a fault.
    [[nodiscard]] bool run(std::string_view input) const;
};

[[nodiscard]] std::span<const Target> targets();

bool playRulesetFile(std::string_view input);
bool playModeFile(std::string_view input);
bool playScenarioFile(std::string_view input);
bool playReplayFile(std::string_view input);
bool playSettingsFile(std::string_view input);
bool playThemeFile(std::string_view input);
bool playScoreFile(std::string_view input);
bool playFumen(std::string_view input);
bool playBotMessages(std::string_view input);
bool playClientMessages(std::string_view input);
bool playServerMessages(std::string_view input);

Seeds rulesetSeeds();
Seeds modeSeeds();
Seeds scenarioSeeds();
Seeds replaySeeds();
Seeds settingsSeeds();
Seeds themeSeeds();
Seeds scoreSeeds();
Seeds fumenSeeds();
Seeds botSeeds();
Seeds clientMessageSeeds();
Seeds serverMessageSeeds();

} // namespace kickwell::fuzz
