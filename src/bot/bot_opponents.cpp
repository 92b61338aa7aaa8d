#include "bot/bot_opponents.hpp"

#include "bot/bot_files.hpp"
#include "bot/search_move_source.hpp"
#include "bot/tbp_frontend.hpp"

#include <algorithm>

namespace kickwell::bot {
namespace {

constexpr int errorPerVariant = 8;

Level shippedLevel(int number) { return shippedLevels()[std::clamp(number, 1, levelCount) - 1]; }

} // namespace

Effort variantOf(Effort effort, int variant) {
    effort.error += errorPerVariant * variant;
    return effort;
}

std::unique_ptr<Opponent> makeOpponent(int level, int variant) {
    const Level chosen = shippedLevel(level);
    Effort effort = variantOf(chosen.effort, variant);
    effort.errorSeed = variant;
    return std::make_unique<Opponent>(
        chosen.name, std::make_unique<SearchMoveSource>(shippedWeights(), effort, variant),
        chosen.tempo);
}

std::unique_ptr<Opponent> makeOutsideOpponent(std::vector<std::string> command, int level) {
    const Tempo tempo = shippedLevel(level).tempo;
    auto frontend = std::make_unique<tbp::Frontend>(std::move(command));
    frontend->setThinkingTime(tempo.reaction / 2);
    std::string name = frontend->name();
    return std::make_unique<Opponent>(std::move(name), std::move(frontend), tempo);
}

} // namespace kickwell::bot
