#include "fuzz/targets/targets.hpp"

#include "fumen/fumen.hpp"
#include "fuzz/targets/checks.hpp"

#include <array>

namespace kickwell::fuzz {

bool Target::run(std::string_view input) const {
    try {
        return play(input);
    } catch (const json::Error& refusal) {
        require(refusal.diagnostics().hasErrors(), "a refusal gives its cause");
        requirePrintable(refusal.what());
    } catch (const fumen::Error& refusal) {
        requirePrintable(refusal.what());
    }
    return false;
}

std::span<const Target> targets() {
    static constexpr std::array all{Target{"ruleset", playRulesetFile, rulesetSeeds},
                                    Target{"mode", playModeFile, modeSeeds},
                                    Target{"scenario", playScenarioFile, scenarioSeeds},
                                    Target{"replay", playReplayFile, replaySeeds},
                                    Target{"settings", playSettingsFile, settingsSeeds},
                                    Target{"theme", playThemeFile, themeSeeds},
                                    Target{"score", playScoreFile, scoreSeeds},
                                    Target{"fumen", playFumen, fumenSeeds},
                                    Target{"bot", playBotMessages, botSeeds},
                                    Target{"server", playClientMessages, clientMessageSeeds},
                                    Target{"client", playServerMessages, serverMessageSeeds}};
    return all;
}

} // namespace kickwell::fuzz
