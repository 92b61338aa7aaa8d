#include "bot/bot_opponents.hpp"
#include "bot/opponent_source.hpp"
#include "net/client.hpp"

#include <algorithm>

namespace kickwell::net {

std::shared_ptr<InputSource> makeBotSource(int level, const OnlineMatch& match, const Seat& seat) {
    const std::span<const Seat> seats = match.seats();
    // A bot that joins as a program of its own has no level here, but its handling tells.
    const auto isTwin = [&seat](const Seat& other) {
        return other.botLevel == seat.botLevel && other.handling == seat.handling;
    };
    const auto twins =
        std::count_if(seats.begin(), std::ranges::find(seats, seat.member, &Seat::member), isTwin);
    return std::make_shared<bot::OpponentSource>(bot::makeOpponent(level, static_cast<int>(twins)));
}

} // namespace kickwell::net
