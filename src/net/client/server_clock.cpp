#include "net/client/server_clock.hpp"

namespace kickwell::net {
namespace {

constexpr std::size_t samplesKept = 8;
constexpr int timePerCorrection = 100;

} // namespace

void ServerClock::add(const Pong& pong, Duration now) {
    if (pong.sent > now) throw ProtocolError("a pong answers no ping");
    const Duration ping = now - pong.sent;
    if (samples_.size() == samplesKept) samples_.pop_front();
    // The way back may have taken no time at all, and a track must not run ahead even then.
    const Duration wayBack = std::min<Duration>(ping / 2, longestLead * 4 / 5);
    samples_.push_back({ping, pong.now + wayBack - now});
}

void ServerClock::update(Duration now, bool isInPlay) {
    const Duration most = (now - updatedTo_) / timePerCorrection;
    updatedTo_ += most * timePerCorrection;
    if (samples_.empty()) return;
    const Duration best = std::ranges::min(samples_, {}, &Sample::ping).offset;
    offset_ = isInPlay && offset_ ? std::clamp(best, *offset_ - most, *offset_ + most) : best;
}

Duration ServerClock::ping() const {
    if (samples_.empty()) return {};
    std::vector<Sample> sorted(samples_.begin(), samples_.end());
    std::ranges::sort(sorted, {}, &Sample::ping);
    return sorted[sorted.size() / 2].ping;
}

} // namespace kickwell::net
