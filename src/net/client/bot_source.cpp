#include "bot/bot_opponents.hpp"
#include "bot/opponent_source.hpp"
#include "net/client.hpp"

#include <algorithm>

namespace kickwell::net {

std::shared_ptr<InputSource> makeBotSource(int level, const OnlineMatch& match, const Seat& seat) {
    const std::span<const Seat> seats = match.seats();
    const auto place = std::ranges::find(seats, seat.member, &Seat::member) - seats.begin();
    return std::make_shared<bot::OpponentSource>(bot::makeOpponent(level, static_cast<int>(place)));
}

} // namespace kickwell::net
