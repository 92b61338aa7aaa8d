#include "bot/bot_opponents.hpp"
#include "bot/opponent_source.hpp"
#include "net/client.hpp"

namespace kickwell::net {

std::shared_ptr<InputSource> makeBotSource(int level) {
    return std::make_shared<bot::OpponentSource>(bot::makeOpponent(level));
}

} // namespace kickwell::net
