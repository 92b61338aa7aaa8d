#pragma once

#include "net/messages.hpp"

namespace kickwell::net {

/// A client's estimate of the server's time, from the quickest of its last eight pings.
class ServerClock {
public:
    /// `now` is the client's time, like the ping's.
    void add(const Pong& pong, Duration now);

    /// Moves towards the estimate: in play by at most 1% of the time that passes, else at once.
    void update(Duration now, bool isInPlay);

    [[nodiscard]] bool isSet() const { return offset_.has_value(); }
    [[nodiscard]] Duration serverTimeAt(Duration now) const { return now + *offset_; }
    /// The time there and back: the median of those pings.
    [[nodiscard]] Duration ping() const;

private:
    struct Sample {
        Duration ping{0};
        Duration offset{0};
    };

    std::deque<Sample> samples_;
    std::optional<Duration> offset_;
    Duration updatedTo_{0};
};

} // namespace kickwell::net
