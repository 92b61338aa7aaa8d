#include "replay/state_json.hpp"

#include <algorithm>
#include <limits>
#include <ranges>

namespace kickwell {
namespace {

constexpr stored::Range clockRatioPart{1, 10'000'000};

template <typename>
constexpr bool isBitset = false;
template <std::size_t Size>
constexpr bool isBitset<std::bitset<Size>> = true;

template <typename Member>
concept Growable = requires(Member& member) { member.resize(0); };

constexpr stored::Range rangeOf(stored::Range range) { return range; }
constexpr stored::Range rangeOf(stored::PieceRef /*kind*/) { return stored::byte; }
constexpr stored::Range rangeOf(stored::PerPiece /*kind*/) { return stored::byte; }
constexpr stored::Range rangeOf(stored::Time /*kind*/) {
    // The engine cuts times to what its clock can count.
    return {-std::numeric_limits<Ticks>::max(), std::numeric_limits<Ticks>::max()};
}

class StateWriter {
public:
    template <typename Member, typename Kind = stored::Plain>
    void operator()(std::string_view key, Member& member, Kind kind = {}) {
        if (json::Value value = valueOf(member, kind); !value.isNull())
            object_.set(key, std::move(value));
    }

    template <typename Member, typename Kind>
    [[nodiscard]] static json::Value valueOf(Member& member, Kind kind) {
        if constexpr (stored::isOptional<Member>) {
            return member ? valueOf(*member, kind) : json::Value{};
        } else if constexpr (std::ranges::range<Member>) {
            return itemsOf(member, kind);
        } else if constexpr (isBitset<Member>) {
            return placesIn(member);
        } else if constexpr (stored::Described<Member, StateWriter>) {
            StateWriter part;
            member.describe(part);
            return std::move(part.object_);
        } else if constexpr (std::is_enum_v<Member>) {
            return kind.names[indexOf(member)];
        } else {
            return member;
        }
    }

private:
    /// An array of a fixed size is written without the unused items at its end.
    template <typename Items, typename Kind>
    [[nodiscard]] static json::Value itemsOf(Items& items, Kind kind) {
        std::size_t used = items.size();
        while (!Growable<Items> && used > 0 && items[used - 1] == typename Items::value_type{})
            --used;
        json::Value list = json::Value::array();
        for (std::size_t index = 0; index < used; ++index) list.push(valueOf(items[index], kind));
        return list;
    }

    template <typename Bits>
    [[nodiscard]] static json::Value placesIn(const Bits& bits) {
        json::Value list = json::Value::array();
        for (std::size_t place = 0; place < bits.size(); ++place)
            if (bits[place]) list.push(place);
        return list;
    }

    json::Value object_ = json::Value::object();
};

/// A key that is absent leaves its member's default, so a state outlives the adding of members.
class StateReader {
public:
    explicit StateReader(json::Object& keys) : keys_(&keys) {}

    template <typename Member, typename Kind = stored::Plain>
    void operator()(std::string_view key, Member& member, Kind kind = {}) {
        if (const json::Field field = (*keys_)[key]) read(field, member, kind);
    }

private:
    template <typename Member, typename Kind>
    static void read(const json::Field& field, Member& member, Kind kind) {
        if constexpr (stored::isOptional<Member>) {
            read(field, member.emplace(), kind);
        } else if constexpr (std::ranges::range<Member>) {
            readItems(field, member, kind);
        } else if constexpr (isBitset<Member>) {
            for (const json::Field& item : field.items(0, member.size()))
                member.set(item.integer(0, static_cast<int>(member.size()) - 1).value_or(0));
        } else if constexpr (stored::Described<Member, StateReader>) {
            field.object([&member](json::Object& keys) {
                StateReader part{keys};
                member.describe(part);
                keys.allowOtherKeys();
            });
        } else if constexpr (std::is_enum_v<Member>) {
            const auto index = field.choice({kind.names.begin(), kind.names.end()});
            member = static_cast<Member>(index.value_or(0));
        } else if constexpr (std::same_as<Kind, stored::Plain>) {
            field.read(member);
        } else {
            field.read(member, rangeOf(kind).min, rangeOf(kind).max);
        }
    }

    template <typename Items, typename Kind>
    static void readItems(const json::Field& field, Items& items, Kind kind) {
        const std::vector<json::Field> fields = field.items(0, items.max_size());
        if constexpr (Growable<Items>) items.resize(fields.size());
        for (std::size_t index = 0; index < std::min(fields.size(), items.size()); ++index)
            read(fields[index], items[index], kind);
    }

    json::Object* keys_;
};

std::vector<std::string> readNames(const json::Field& field, std::size_t most) {
    std::vector<std::string> names;
    for (const json::Field& item : field.items(0, most)) item.read(names.emplace_back());
    return names;
}

} // namespace

json::Value toJson(const SavedState& saved) {
    EngineState state = saved.state;
    return json::Value::object({{"pieces", json::Value::arrayOf(saved.pieces)},
                                {"grades", json::Value::arrayOf(saved.grades)},
                                {"ticks", saved.ticksPerSecond.numerator},
                                {"seconds", saved.ticksPerSecond.denominator},
                                {"state", StateWriter::valueOf(state, stored::Plain{})}});
}

std::shared_ptr<const SavedState> readSavedState(const json::Field& field) {
    if (!field) return nullptr;
    const std::size_t errorsBefore = field.diagnostics().errorCount();
    auto saved = std::make_shared<SavedState>();
    field.object([&saved](json::Object& keys) {
        for (const std::string_view key : {"pieces", "ticks", "seconds", "state"})
            keys[key].required();
        saved->pieces = readNames(keys["pieces"], limits::maxPieces);
        saved->grades = readNames(keys["grades"], limits::maxGrades);
        StateReader store{keys};
        store("ticks", saved->ticksPerSecond.numerator, clockRatioPart);
        store("seconds", saved->ticksPerSecond.denominator, clockRatioPart);
        store("state", saved->state);
        keys.allowOtherKeys();
    });
    return field.diagnostics().errorCount() == errorsBefore ? saved : nullptr;
}

json::Value toJson(const SavedMode& saved) {
    ModeState state = saved.state;
    return json::Value::object({{"tallies", json::Value::arrayOf(saved.tallies)},
                                {"phase", saved.phase},
                                {"lives", saved.livesAtStart},
                                {"ticks", saved.ticksPerSecond.numerator},
                                {"seconds", saved.ticksPerSecond.denominator},
                                {"state", StateWriter::valueOf(state, stored::Plain{})}});
}

std::optional<SavedMode> readSavedMode(const json::Field& field) {
    if (!field) return std::nullopt;
    SavedMode saved;
    field.object([&saved](json::Object& keys) {
        Ratio& rate = saved.ticksPerSecond;
        saved.tallies = readNames(keys["tallies"], limits::maxTallies);
        StateReader store{keys};
        keys["phase"].read(saved.phase);
        store("lives", saved.livesAtStart, stored::Range{1, limits::maxLives});
        store("ticks", rate.numerator, clockRatioPart);
        store("seconds", rate.denominator, stored::Range{1, rate.numerator});
        store("state", saved.state);
        keys.allowOtherKeys();
    });
    return saved;
}

} // namespace kickwell
