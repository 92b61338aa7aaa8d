#include "net/feed.hpp"

#include <limits>

namespace kickwell::net {
namespace {

// Nearly all entries are steps. Each has its code and seat in place of a tag, and counts its tick
// from the seat's step before, so that it takes two bytes.
constexpr int stepTags = Step::codes * maxSeats;
constexpr int mostNoticeRows = 1 << 20;

using SeatTicks = std::array<Ticks, maxSeats>;

void describeEntry(auto& wire, SeatStep& entry, SeatTicks& latest) {
    wire.number(entry.step.tick, latest[entry.seat], latestTick);
    latest[entry.seat] = entry.step.tick;
}

void describeEntry(auto& wire, Flight& flight, SeatTicks& /*latest*/) {
    Notice& notice = flight.notice;
    wire.number(flight.to, 0, maxSeats - 1);
    wire.number(notice.due, 0, latestTick);
    wire.number(notice.from, 0, maxSeats - 1);
    wire.choice(notice.kind, Notice::Kind::Out);
    wire.number(notice.id, 0, latestTick);
    wire.number(notice.rows, 0, mostNoticeRows);
    wire.number(notice.seen, 0, latestTick);
}

void describeEntry(auto& wire, Forfeited& forfeited, SeatTicks& /*latest*/) {
    wire.number(forfeited.seat, 0, maxSeats - 1);
    wire.choice(forfeited.exit, Exit::BadTrack);
}

void describeEntry(auto& wire, RoundStart& start, SeatTicks& latest) {
    wire.number(start.first, 0, latestTick);
    wire.time(start.origin);
    latest.fill(start.first);
}

void describeEntry(auto& wire, RoundEnd& end, SeatTicks& /*latest*/) {
    wire.number(end.last, 0, latestTick);
}

void describeEntry(auto& wire, MatchEnd& end, SeatTicks& /*latest*/) {
    wire.choice(end.ending, Ending::TooHeavy);
    wire.number(end.ticks, 0, latestTick);
    wire.number(end.hash, 0, std::numeric_limits<std::uint32_t>::max());
}

FeedEntry readEntry(Reader& reader, SeatTicks& latest) {
    const auto tag = static_cast<int>(reader.upTo(stepTags + std::variant_size_v<FeedEntry> - 2));
    FeedEntry entry = tag < stepTags ? SeatStep{tag % maxSeats, {.code = tag / maxSeats}}
                                     : alternativeAt<FeedEntry>(tag - stepTags + 1);
    std::visit([&](auto& body) { describeEntry(reader, body, latest); }, entry);
    return entry;
}

} // namespace

void FeedWriter::add(FeedEntry entry) {
    Writer writer;
    const auto* step = std::get_if<SeatStep>(&entry);
    writer.bits(step != nullptr ? step->step.code * maxSeats + step->seat
                                : stepTags + entry.index() - 1);
    std::visit([&](auto& body) { describeEntry(writer, body, latest_); }, entry);
    bytes_ += writer.take();
}

std::vector<FeedEntry> FeedReader::read(std::string_view bytes) {
    size_ += bytes.size();
    // A server stops a match once its feed is past the limit, which takes a little more.
    if (size_ > maxFeedBytes + maxUnsentBytes) throw ProtocolError("the match is too long");
    unread_ += bytes;
    std::vector<FeedEntry> entries;
    Reader reader(unread_);
    std::size_t left = unread_.size();
    while (left > 0) {
        try {
            entries.push_back(readEntry(reader, latest_));
        } catch (const CutShort&) {
            break; // The next piece has the rest.
        }
        left = reader.rest().size();
    }
    unread_.erase(0, unread_.size() - left);
    return entries;
}

} // namespace kickwell::net
