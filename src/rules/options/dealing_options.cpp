#include "rules/options/topics.hpp"

#include <fmt/format.h>

#include <numeric>

namespace kickwell::options {
namespace {

using RandomizerType = RandomizerRules::Type;

constexpr int largestRegisterId = 255;

bool isBag(const RandomizerRules& rules) { return rules.type == RandomizerType::Bag; }
bool isHistory(const RandomizerRules& rules) { return rules.type == RandomizerType::History; }

void describeRandomizer(OptionList<RandomizerRules>& option) {
    using R = RandomizerRules;
    const auto listOf = [](Syntax items, int longest) {
        return Syntax{{.type = Form::Type::List, .max = longest, .items = std::move(items)}};
    };
    const Syntax piece{{.type = Form::Type::PieceName}};
    option("type", &R::type,
           Choice<R::Type>{{"bag", R::Type::Bag},
                           {"uniform", R::Type::Uniform},
                           {"history", R::Type::History},
                           {"shift_register", R::Type::ShiftRegister}},
           "`bag` shuffles all the pieces and deals them out. `uniform` picks any. `history` "
           "avoids recent pieces. `shift_register` is a console's 16-bit generator, which steps "
           "every frame.");
    option("first", &R::first, PieceSet{}, "The pieces that may open a game; any, if empty.");
    option("copies", &R::copies, Integer{1, limits::maxBagCopies},
           "`bag`: how many of each piece it holds.")
        .countsIf(isBag);
    option("history_size", &R::historySize, Integer{1, limits::maxHistory},
           "`history`: how many recent pieces are avoided.")
        .countsIf(isHistory);
    option("rolls", &R::rolls, Integer{1, limits::maxRolls},
           "`history`: the most draws for one piece; the last one stands.")
        .countsIf(isHistory);
    option.byHand("history_start", listOf(piece, limits::maxHistory) + alias(false),
                  "`history`: what it remembers at the start.", json::Value::array());
    option
        .byHand("order", listOf(piece, limits::maxPieces),
                "`shift_register`: every piece once, in the order of its table.")
        .byDefault("by name");
    option
        .byHand("ids", listOf(Integer{1, largestRegisterId}.syntax(), limits::maxPieces),
                "`shift_register`: a number for each piece of `order`, added to a second roll.")
        .byDefault("1, 2, 3 and so on");
}

void readHistoryStart(const json::Field& field, Ruleset& rules) {
    for (const json::Field& item : itemsOrOff(field, limits::maxHistory)) {
        // A list inherited from another type of randomizer may name pieces that have gone.
        if (!isHistory(rules.randomizer) && item.value().isString()) continue;
        if (const auto id = item.choice(pieceNamesOf(rules), "piece"))
            rules.randomizer.historyStart.push_back(static_cast<PieceId>(*id));
    }
}

void readShiftRegister(const json::Field& order, const json::Field& ids, Ruleset& rules) {
    RandomizerRules& randomizer = rules.randomizer;
    std::vector<int> givenIds;
    for (const json::Field& item : ids.items(0, limits::maxPieces))
        givenIds.push_back(item.integer(1, largestRegisterId).value_or(1));
    if (randomizer.type != RandomizerType::ShiftRegister) {
        for (const json::Field& item : order.items(0, limits::maxPieces))
            static_cast<void>(item.string());
        return;
    }
    const std::size_t count = rules.pieces.size();
    randomizer.order.resize(count);
    randomizer.ids.resize(count);
    std::iota(randomizer.order.begin(), randomizer.order.end(), PieceId{0});
    std::iota(randomizer.ids.begin(), randomizer.ids.end(), 1);
    if (order) PieceSet::read(order, randomizer.order, rules);
    if (ids) randomizer.ids = givenIds;
    if (randomizer.order.size() != count)
        order.error(fmt::format("this must name each of the {count} pieces; mend the list, or set "
                                "it to null for the default",
                                fmt::arg("count", count)));
    if (randomizer.ids.size() != count)
        ids.error(fmt::format("this must have a number for each of the {count} pieces; mend the "
                              "list, or set it to null for the default",
                              fmt::arg("count", count)));
}

/// What these lists may hold depends on both the type and the pieces.
void readRandomizerLists(json::Object& root, Ruleset& rules) {
    readSomeKeys(root["randomizer"], [&rules](json::Object& keys) {
        readHistoryStart(keys["history_start"], rules);
        readShiftRegister(keys["order"], keys["ids"], rules);
    });
}

} // namespace

void describeDealing(OptionList<Ruleset>& option) {
    using R = Ruleset;
    option.topic("Dealing");
    option("randomizer", &R::randomizer,
           Section{describeRandomizer}.expecting(
               R"(an object such as {"type": "bag"} or {"type": "uniform"})"),
           "The order in which pieces come.");
    option.then(readRandomizerLists);
    option("previews", &R::previews, amount(limits::maxPreviews),
           "How many coming pieces are shown.");
    option("hold", &R::hold,
           Choice<HoldRule>{{true, HoldRule::OncePerPiece},
                            {false, HoldRule::Off},
                            {"unlimited", HoldRule::Unlimited}},
           "`true` allows one hold a piece.");
}

} // namespace kickwell::options
