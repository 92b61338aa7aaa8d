#include "base/text.hpp"
#include "rules/fields.hpp"
#include "rules/sections.hpp"

#include <numeric>

namespace kickwell {
namespace {

using RandomizerType = RandomizerRules::Type;

constexpr int largestRegisterId = 255;

std::vector<PieceId> readDistinctPieces(const json::Field& field,
                                        const std::vector<std::string>& names) {
    std::vector<PieceId> ids;
    for (const std::size_t index : readDistinct(field, names, "piece"))
        ids.push_back(static_cast<PieceId>(index));
    return ids;
}

void readHistory(json::Object& keys, const std::vector<std::string>& names,
                 RandomizerRules& rules) {
    keys["history_size"].read(rules.historySize, 1, limits::maxHistory);
    keys["rolls"].read(rules.rolls, 1, limits::maxRolls);
    for (const json::Field& item : itemsOrOff(keys["history_start"], limits::maxHistory)) {
        // A list inherited from another type of randomizer may name pieces that have gone.
        if (rules.type != RandomizerType::History && item.value().isString()) continue;
        if (const auto id = item.choice(names, "piece"))
            rules.historyStart.push_back(static_cast<PieceId>(*id));
    }
}

void readShiftRegister(json::Object& keys, const std::vector<std::string>& names,
                       RandomizerRules& rules) {
    const json::Field order = keys["order"];
    const json::Field ids = keys["ids"];
    std::vector<int> givenIds;
    for (const json::Field& item : ids.items(0, limits::maxPieces))
        givenIds.push_back(item.integer(1, largestRegisterId).value_or(1));
    if (rules.type != RandomizerType::ShiftRegister) {
        for (const json::Field& item : order.items(0, limits::maxPieces))
            static_cast<void>(item.string());
        return;
    }
    rules.order.resize(names.size());
    rules.ids.resize(names.size());
    std::iota(rules.order.begin(), rules.order.end(), PieceId{0});
    std::iota(rules.ids.begin(), rules.ids.end(), 1);
    if (order) rules.order = readDistinctPieces(order, names);
    if (ids) rules.ids = givenIds;
    const std::string remedy =
        std::to_string(names.size()) + " pieces; mend the list, or set it to null for the default";
    if (rules.order.size() != names.size()) order.error("this must name each of the " + remedy);
    if (rules.ids.size() != names.size())
        ids.error("this must have a number for each of the " + remedy);
}

void readRandomizer(json::Object& keys, Ruleset& rules) {
    RandomizerRules& randomizer = rules.randomizer;
    std::vector<std::string> names(rules.pieces.size());
    std::ranges::transform(rules.pieces, names.begin(), &PieceType::name);
    keys["type"].read(randomizer.type, {{"bag", RandomizerType::Bag},
                                        {"uniform", RandomizerType::Uniform},
                                        {"history", RandomizerType::History},
                                        {"shift_register", RandomizerType::ShiftRegister}});
    randomizer.first = readDistinctPieces(keys["first"], names);
    keys["copies"].read(randomizer.copies, 1, limits::maxBagCopies);
    readHistory(keys, names, randomizer);
    readShiftRegister(keys, names, randomizer);
}

void readHold(const json::Field& field, HoldRule& hold) {
    if (field.value().isBoolean())
        hold = field.value().isTrue() ? HoldRule::OncePerPiece : HoldRule::Off;
    else if (sameKeyword(field.value().text(), "unlimited"))
        hold = HoldRule::Unlimited;
    else if (field)
        field.expected(R"(true (once a piece), false or "unlimited")");
}

} // namespace

void readDealingSections(json::Object& root, Ruleset& rules) {
    if (const json::Field randomizer = root["randomizer"]; randomizer.value().isString())
        randomizer.expected(R"(an object such as {"type": "bag"} or {"type": "uniform"})");
    else
        randomizer.object([&rules](json::Object& keys) { readRandomizer(keys, rules); });
    readAmount(root["previews"], rules.previews, limits::maxPreviews);
    readHold(root["hold"], rules.hold);
}

} // namespace kickwell
