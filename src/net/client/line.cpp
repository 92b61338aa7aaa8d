#include "net/client/line.hpp"

namespace kickwell::net {
namespace {

constexpr std::chrono::milliseconds pingInterval{500};
constexpr std::chrono::milliseconds redialInterval{500};
/// A new connection is then more likely to get through than the old.
constexpr std::chrono::seconds silenceBeforeRedial{3};

/// History comes as fast as it is read, so it does not count as a flood.
bool isHistory(const ServerMessage& message) {
    const auto* terms = std::get_if<TermsPiece>(&message);
    const auto* feed = std::get_if<FeedPiece>(&message);
    return (terms != nullptr && terms->bytes.size() == maxPieceBytes) ||
           (feed != nullptr && feed->bytes.size() == maxPieceBytes);
}

bool mayPass(Failure::Kind kind) {
    using enum Failure::Kind;
    return kind == Unreachable || kind == NotAServer || kind == ConnectionLost || kind == Silent ||
           kind == TooManyConnections;
}

} // namespace

bool Line::keepUp(Duration now) {
    if (connection_) {
        const Duration patience = hasBeenUp_ ? silenceBeforeRedial : longestSilence;
        if (std::optional<Failure> failure = connection_->failure())
            lose(*std::move(failure), now);
        else if (now - std::max(heardAt_, dialledAt_) > patience)
            lose({.kind = Failure::Kind::Unreachable, .detail = "it does not answer"}, now);
    }
    if (isUp_ && now >= nextPing_) {
        nextPing_ = now + pingInterval;
        const auto ping = std::chrono::round<std::chrono::milliseconds>(clock_.ping());
        send(Ping{now, serverTime_, static_cast<int>(ping.count())});
    }
    if (failure_ || connection_ || now < nextDial_) return false;
    connection_ = dial_();
    dialledAt_ = now;
    nextDial_ = now + redialInterval;
    return true;
}

void Line::lose(Failure failure, Duration now) {
    isUp_ = false;
    connection_.reset();
    if (!hasBeenUp_ || !mayPass(failure.kind))
        close(std::move(failure));
    else if (now - heardAt_ > timeToReturn)
        close({Failure::Kind::ConnectionLost});
}

void Line::close(Failure failure) {
    if (!failure_) failure_ = std::move(failure);
    isUp_ = false;
    connection_.reset();
}

void Line::send(ClientMessage message) {
    if (isUp_) connection_->send(toServer(std::move(message)));
}

std::optional<ServerMessage> Line::receive(Duration now) {
    const std::optional<std::string> bytes = connection_ ? connection_->receive() : std::nullopt;
    if (!bytes) return std::nullopt;
    ServerMessage message = readServerMessage(*bytes);
    if (!isHistory(message) && !messages_.take(now)) throw ProtocolError("too many messages");
    const auto* refusal = std::get_if<Refusal>(&message);
    if (refusal != nullptr && refusal->kind != Failure::Kind::RulesRefused) {
        const bool isBarred = refusal->kind == Failure::Kind::Kicked && !hasBeenUp_;
        lose({isBarred ? Failure::Kind::Barred : refusal->kind, refusal->versions}, now);
        return std::nullopt;
    }
    if (std::holds_alternative<Welcome>(message) == isUp_)
        throw ProtocolError("a welcome must come first, and once");
    if (!isUp_) nextPing_ = now;
    isUp_ = hasBeenUp_ = true;
    heardAt_ = now;
    if (const auto* pong = std::get_if<Pong>(&message)) {
        clock_.add(*pong, now);
        serverTime_ = pong->now;
    }
    return message;
}

} // namespace kickwell::net
