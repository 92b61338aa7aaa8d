#pragma once

#include "net/failure.hpp"
#include "net/step.hpp"
#include "net/wire.hpp"

// A match's feed is its whole history as the referee checked it, the same bytes for everyone. So
// to play, to resume and to come late as a spectator are all to read on from some offset.
namespace kickwell::net {

struct SeatStep {
    int seat = 0;
    Step step;
};

/// A notice, as the referee made it.
struct Flight {
    int to = 0;
    Notice notice;
};

struct Forfeited {
    int seat = 0;
    Exit exit = Exit::Left;
};

struct RoundStart {
    Ticks first = 0;
    Duration origin{0};
};

struct RoundEnd {
    Ticks last = 0;
};

struct MatchEnd {
    Ending ending = Ending::PlayedOut;
    Ticks ticks = 0;
    std::uint32_t hash = 0; ///< Of the game.
};

using FeedEntry = std::variant<SeatStep, Flight, Forfeited, RoundStart, RoundEnd, MatchEnd>;

class FeedWriter {
public:
    void add(FeedEntry entry);
    [[nodiscard]] const std::string& bytes() const { return bytes_; }

private:
    std::string bytes_;
    std::array<Ticks, maxSeats> latest_{};
};

class FeedReader {
public:
    /// The entries that these further bytes complete. Throws `ProtocolError`.
    [[nodiscard]] std::vector<FeedEntry> read(std::string_view bytes);
    [[nodiscard]] std::size_t size() const { return size_; }

private:
    std::string unread_;
    std::size_t size_ = 0;
    std::array<Ticks, maxSeats> latest_{};
};

} // namespace kickwell::net
