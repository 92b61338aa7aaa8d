#include "bot/bot_files.hpp"
#include "bot/player.hpp"
#include "bot/tbp_frontend.hpp"
#include "bot/tbp_server.hpp"
#include "engine/editor.hpp"
#include "fuzz/targets/checks.hpp"
#include "fuzz/targets/playing.hpp"
#include "fuzz/targets/targets.hpp"

#include <fstream>
#include <sstream>

namespace kickwell::fuzz {
namespace {

/// Returns whether our bot suggested a move.
bool tellOurBot(std::string_view input) {
    static const bot::Temperaments weights = bot::shippedWeights();
    const Ruleset& rules = *guideline().rules;
    tbp::Server server(rules, weights, {.nodes = 100});
    std::istringstream lines{std::string(input)};
    bool hasSuggested = false;
    for (std::string line; !server.hasQuit() && std::getline(lines, line);) {
        try {
            const json::Value reply = server.answer(line).value_or(json::Value{});
            hasSuggested |= !reply["moves"].items().empty();
        } catch (const json::Error& refusal) {
            requirePrintable(refusal.what());
        }
    }
    return hasSuggested;
}

/// Returns whether a piece was played. The outside bot is `cat`: it says all of the input and then
/// reports an error, so that nothing waits, and stays alive by echoing what it is told.
bool hearOutsideBot(std::string_view input) {
    const std::filesystem::path speech = sandbox() / "speech";
    std::ofstream(speech, std::ios::binary) << input << "\n{\"type\": \"error\"}\n";
    tbp::Frontend frontend({"cat", speech.string(), "-"}, std::chrono::minutes(1));
    Engine engine(guideline().rules, {.handling = bot::Tempo{}.handling()});
    try {
        requirePrintable(frontend.start({}).value_or(""));
        bot::Player player(frontend, {});
        while (!engine.over()) engine.tick(player.inputsFor(engine));
    } catch (const bot::Forfeit& forfeit) {
        requirePrintable(forfeit.what());
    }
    return stateOf(engine).progress.pieces > 0;
}

} // namespace

bool playBotMessages(std::string_view input) {
    const bool isFromBot = input.find(R"("info")") != std::string_view::npos;
    return isFromBot ? hearOutsideBot(input) : tellOurBot(input);
}

} // namespace kickwell::fuzz
