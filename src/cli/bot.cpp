#include "cli/bot.hpp"

#include "base/text.hpp"
#include "bot/bot_files.hpp"
#include "bot/tbp_server.hpp"
#include "rules/defaults.hpp"
#include "rules/ruleset_loader.hpp"

#include <iostream>

namespace kickwell::cli {
namespace {

struct BotOptions {
    std::string rules = defaults().rules;
    bot::Effort effort;
};

void sendToFrontend(const json::Value& message) {
    std::cout << json::toCompact(message) << '\n' << std::flush;
}

ExitStatus serveFrontend(const BotOptions& options) {
    const auto rules = RulesetLoader{}.ruleset(options.rules).rules;
    tbp::Server server{*rules, bot::shippedWeights(), options.effort};
    sendToFrontend(tbp::Server::info(programVersion()));
    ExitStatus status = ExitStatus::Success;
    for (std::string line; !server.hasQuit() && std::getline(std::cin, line);) {
        if (trimmed(line).empty()) continue;
        try {
            if (const auto reply = server.answer(line)) sendToFrontend(*reply);
        } catch (const json::Error& error) {
            std::cerr << error.what() << '\n';
            status = ExitStatus::Refused;
        }
    }
    return status;
}

void defineBot(Command& program) {
    Command command = program.subcommand("bot", botDescription);
    defineBotOptions(command);
}

const Registration botRegistration{defineBot};

} // namespace

void defineBotOptions(Command& command) {
    const auto options = std::make_shared<BotOptions>();
    command.option("--rules", options->rules, "The frontend's ruleset: a name or a path");
    command.option("--nodes", options->effort.nodes, 1, bot::maxNodes,
                   "Placements to weigh for each move");
    command.onRun([options] { return serveFrontend(*options); });
}

} // namespace kickwell::cli
