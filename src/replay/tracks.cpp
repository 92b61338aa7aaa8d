#include "replay/tracks.hpp"

#include "base/text.hpp"
#include "replay/position_json.hpp"
#include "replay/stored_values.hpp"

#include <fmt/format.h>

#include <charconv>
#include <iterator>

namespace kickwell {
namespace {

/// By action: the letters of the presses, then those of the releases.
constexpr std::string_view inputLetters = "LRDSHCAFXlrdshcafx";
static_assert(inputLetters.size() == actionNames.size() * 2);
constexpr char madeUpMark = '*';

/// Writes entries that begin with the ticks since the one before, and are separated by spaces.
template <typename Timed, typename WriteRest>
std::string packTrack(const std::vector<Timed>& entries, WriteRest writeRest) {
    std::string text;
    Ticks previous = 0;
    for (const Timed& entry : entries) {
        if (!text.empty()) text += ' ';
        fmt::format_to(std::back_inserter(text), "{}{}", entry.tick - previous, writeRest(entry));
        previous = entry.tick;
    }
    return text;
}

template <typename Numbers>
std::string packNumbers(const Numbers& numbers) {
    std::string text;
    for (const auto number : numbers) fmt::format_to(std::back_inserter(text), ",{}", number);
    return text;
}

std::optional<std::int64_t> takeNumber(std::string_view& text) {
    std::int64_t number = 0;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), number);
    if (error != std::errc()) return std::nullopt;
    text.remove_prefix(static_cast<std::size_t>(end - text.data()));
    return number;
}

/// None if `text` is anything but numbers, each after a comma.
std::vector<std::int64_t> unpackNumbers(std::string_view text) {
    std::vector<std::int64_t> numbers;
    numbers.reserve(text.size() / 2);
    while (text.starts_with(',')) {
        text.remove_prefix(1);
        const auto number = takeNumber(text);
        if (!number) return {};
        numbers.push_back(*number);
    }
    if (!text.empty()) numbers.clear();
    return numbers;
}

/// `readRest` gives the entry of a tick and the text after it, or nothing if that is wrong.
template <typename Timed, typename ReadRest>
std::vector<Timed> unpackTrack(const json::Field& field, Ticks firstTick, Ticks lastTick,
                               ReadRest readRest) {
    const std::string text = field.required().string().value_or("");
    std::vector<Timed> entries;
    Ticks tick = 0;
    for (std::size_t start = 0; start < text.size();) {
        const std::size_t end = std::min(text.find(' ', start), text.size());
        const std::string_view whole = std::string_view(text).substr(start, end - start);
        std::string_view rest = whole;
        const Ticks wait = takeNumber(rest).value_or(-1);
        const bool inTime = wait >= 0 && wait <= lastTick - tick && tick + wait >= firstTick;
        std::optional<Timed> entry = inTime ? readRest(tick + wait, rest) : std::nullopt;
        if (!entry) {
            field.error(fmt::format("entry {number}, {entry}, is not possible in this game",
                                    fmt::arg("number", entries.size() + 1),
                                    fmt::arg("entry", inQuotes(whole))));
            break;
        }
        tick += wait;
        entries.push_back(std::move(*entry));
        start = end + 1;
    }
    return entries;
}

std::optional<TimedInput> unpackInput(Ticks tick, std::string_view rest) {
    const bool isMadeUp = rest.ends_with(madeUpMark);
    if (isMadeUp) rest.remove_suffix(1);
    const std::size_t index = rest.size() == 1 ? inputLetters.find(rest[0]) : inputLetters.size();
    if (index >= inputLetters.size()) return std::nullopt;
    return TimedInput{tick,
                      {static_cast<Action>(index % actionNames.size()), index < actionNames.size()},
                      isMadeUp};
}

std::optional<TimedNotice> unpackNotice(Ticks tick, std::string_view rest, int players) {
    const std::vector<std::int64_t> numbers = unpackNumbers(rest);
    const auto isCount = [](std::int64_t number) {
        return number >= 0 && number <= maxStoredCount;
    };
    if ((numbers.size() != 2 && numbers.size() != 5) || !std::ranges::all_of(numbers, isCount) ||
        numbers[0] >= players || numbers[1] >= tick)
        return std::nullopt;
    const auto count = [&numbers](int index) { return static_cast<int>(numbers[index]); };
    const Ticks due = tick - numbers[1];
    if (numbers.size() == 2) return TimedNotice{tick, {due, count(0), Notice::Kind::Out}};
    return TimedNotice{tick, {due, count(0), Notice::Kind::Attack, count(2), count(3), count(4)}};
}

std::string packNotice(const TimedNotice& timed) {
    const Notice& notice = timed.notice;
    std::vector<std::int64_t> numbers{notice.from, timed.tick - notice.due};
    if (notice.kind == Notice::Kind::Attack)
        for (const int number : {notice.id, notice.rows, notice.seen}) numbers.push_back(number);
    return packNumbers(numbers);
}

std::optional<StoredLock> unpackLock(Ticks tick, std::string_view rest, const Ruleset& rules) {
    const std::vector<std::int64_t> numbers = unpackNumbers(rest);
    if (numbers.size() != 7) return std::nullopt;
    const auto piece = pieceAt(rules, numbers[0], numbers[1], numbers[2], numbers[3]);
    const std::int64_t spin = numbers[4];
    const std::int64_t score = numbers[5];
    const std::int64_t level = numbers[6];
    if (!piece || spin < 0 || spin >= std::ssize(spinNames)) return std::nullopt;
    if (score < 0 || score > maxStoredScore || level < 0 || level > maxStoredCount)
        return std::nullopt;
    return StoredLock{tick, *piece, static_cast<Spin>(spin), score, static_cast<int>(level)};
}

std::optional<StackChange> unpackStackChange(Ticks tick, std::string_view rest,
                                             const Ruleset& rules) {
    const std::vector<std::int64_t> numbers = unpackNumbers(rest);
    if (numbers.empty() || std::ssize(numbers) > rules.board.rows() + 1) return std::nullopt;
    for (const std::int64_t number : numbers)
        if (number < 0 || (number >> rules.board.width) != 0) return std::nullopt;
    return StackChange{tick, numbers[0] != 0, {numbers.begin() + 1, numbers.end()}};
}

} // namespace

void writeTracks(json::Value& document, const ReplaySeat& seat, const Replay& replay) {
    const Ruleset& rules = *replay.setup.rules;
    const auto packInput = [](const TimedInput& timed) {
        const Input input = timed.input;
        std::string text(
            1, inputLetters[indexOf(input.action) + (input.pressed ? 0 : actionNames.size())]);
        if (timed.isMadeUp) text += madeUpMark;
        return text;
    };
    const auto packLock = [&rules](const StoredLock& lock) {
        const Point low = lock.piece.at + rules.shapeOf(lock.piece).low;
        return packNumbers(std::array<std::int64_t, 7>{lock.piece.id, lock.piece.state, low.x,
                                                       low.y, static_cast<int>(lock.spin),
                                                       lock.score, lock.level});
    };
    const auto packStackChange = [](const StackChange& change) {
        return (change.emptied ? ",1" : ",0") + packNumbers(change.rows);
    };
    document.set("inputs", packTrack(seat.inputs, packInput));
    if (replay.hasWholeTracks) document.set("notices", packTrack(seat.notices, packNotice));
    if (seat.forfeit) document.set("forfeit", *seat.forfeit);
    document.set("locks", packTrack(seat.locks, packLock));
    document.set("stack_changes", packTrack(seat.stackChanges, packStackChange));
}

ReplaySeat readTracks(json::Object& keys, const Replay& replay) {
    const Ruleset& rules = *replay.setup.rules;
    const Ticks length = replay.length;
    const auto readNotice = [&replay](Ticks tick, std::string_view rest) {
        return unpackNotice(tick, rest, replay.setup.mode.players);
    };
    const auto readLock = [&rules](Ticks tick, std::string_view rest) {
        return unpackLock(tick, rest, rules);
    };
    const auto readStackChange = [&rules](Ticks tick, std::string_view rest) {
        return unpackStackChange(tick, rest, rules);
    };
    Track track{unpackTrack<TimedInput>(keys["inputs"], 1, length, unpackInput)};
    if (replay.hasWholeTracks) {
        track.notices = unpackTrack<TimedNotice>(keys["notices"], 1, length, readNotice);
        track.forfeit = keys["forfeit"].integer64(1, length);
    }
    return {std::move(track), unpackTrack<StoredLock>(keys["locks"], 1, length, readLock),
            unpackTrack<StackChange>(keys["stack_changes"], 0, length, readStackChange)};
}

} // namespace kickwell
