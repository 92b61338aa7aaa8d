#include "rules/options/topics.hpp"

#include <fmt/format.h>

#include <numeric>

namespace kickwell::options {
namespace {

using RandomizerType = RandomizerRules::Type;

constexpr int largestRegisterId = 255;
constexpr int largestWeight = 255;

bool isBag(const RandomizerRules& rules) { return rules.type == RandomizerType::Bag; }
bool isPool(const RandomizerRules& rules) { return rules.type == RandomizerType::Pool; }
bool isBitwise(const RandomizerRules& rules) { return rules.type == RandomizerType::Bitwise; }
bool hasHistory(const RandomizerRules& rules) { return rules.hasHistory(); }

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
                           {"shift_register", R::Type::ShiftRegister},
                           {"sequence", R::Type::Sequence},
                           {"weighted", R::Type::Weighted},
                           {"pool", R::Type::Pool},
                           {"bitwise", R::Type::Bitwise}},
           "`bag` shuffles all the pieces and deals them out. `uniform` picks any. `history` "
           "avoids recent pieces. `shift_register` is a console's 16-bit generator, which steps "
           "every frame. `sequence` repeats a list. `weighted` favours pieces by how long they "
           "have waited. `pool` avoids recent pieces in a pool that fills with the longest wait. "
           "`bitwise` is a handheld's test against the last two pieces.");
    option("first", &R::first, PieceSet{}, "The pieces that may open a game; any, if empty.");
    option("copies", &R::copies, Integer{1, limits::maxBagCopies},
           "`bag`, `pool`: how many of each piece it holds.")
        .countsIf([](const R& rules) { return isBag(rules) || isPool(rules); });
    option("extras", &R::extras, rewards(limits::maxBagExtras),
           "`bag`: further pieces shuffled into it, by the number of the bag from 1.")
        .countsIf(isBag);
    option("extras_from", &R::extrasFrom,
           Choice<R::Extras>{{"any", R::Extras::Any}, {"bag", R::Extras::SideBag}},
           "`bag`: each extra is any piece, or comes from a side bag with one of each.")
        .countsIf(isBag);
    option("weights", &R::weights, byCount(amount(largestWeight), 0),
           "`weighted`: a piece's share, by how many others came since it last did, up to 255.")
        .countsIf([](const R& rules) { return rules.type == R::Type::Weighted; });
    option("history_size", &R::historySize, Integer{1, limits::maxHistory},
           "`history`, `pool`: how many recent pieces are avoided.")
        .countsIf(hasHistory);
    option("rolls", &R::rolls, Integer{1, limits::maxRolls},
           "`history`, `bitwise`: the most draws for one piece; the last one stands. `pool`: the "
           "most that are refused.")
        .countsIf([](const R& rules) { return hasHistory(rules) || isBitwise(rules); });
    option.byHand("history_start", listOf(piece, limits::maxHistory) + alias(false),
                  "`history`, `pool`: what it remembers at the start, oldest first.",
                  json::Value::array());
    option
        .byHand("sequence", listOf(piece, limits::maxSequence) + alias(false),
                "`sequence`: the pieces that are dealt over and over.")
        .byDefault("each once, by name");
    option
        .byHand("order", listOf(piece, limits::maxPieces),
                "`shift_register`: every piece once, in the order of its table. `bitwise`: as they "
                "are numbered from 0. `pool`: as they win ties.")
        .byDefault("by name");
    option
        .byHand("ids", listOf(Integer{1, largestRegisterId}.syntax(), limits::maxPieces),
                "`shift_register`: a number for each piece of `order`, added to a second roll.")
        .byDefault("1, 2, 3 and so on");
}

std::vector<PieceId> readPieceList(const json::Field& field, int longest, bool isUsed,
                                   const Ruleset& rules) {
    const std::vector<std::string> names = pieceNamesOf(rules);
    std::vector<PieceId> pieces;
    for (const json::Field& item : itemsOrOff(field, longest)) {
        // A list inherited from another type of randomizer may name pieces that have gone.
        if (!isUsed && item.value().isString()) continue;
        if (const auto id = item.choice(names, "piece"))
            pieces.push_back(static_cast<PieceId>(*id));
    }
    return pieces;
}

std::vector<PieceId> everyPiece(const Ruleset& rules) {
    std::vector<PieceId> pieces(rules.pieces.size());
    std::iota(pieces.begin(), pieces.end(), PieceId{0});
    return pieces;
}

void readSequence(const json::Field& field, Ruleset& rules) {
    RandomizerRules& randomizer = rules.randomizer;
    const bool isUsed = randomizer.type == RandomizerType::Sequence;
    randomizer.sequence = readPieceList(field, limits::maxSequence, isUsed, rules);
    if (isUsed && randomizer.sequence.empty()) randomizer.sequence = everyPiece(rules);
}

void readOrder(const json::Field& order, Ruleset& rules) {
    RandomizerRules& randomizer = rules.randomizer;
    if (randomizer.type != RandomizerType::ShiftRegister && !isPool(randomizer) &&
        !isBitwise(randomizer)) {
        for (const json::Field& item : order.items(0, limits::maxPieces))
            static_cast<void>(item.string());
        return;
    }
    randomizer.order = everyPiece(rules);
    if (order) PieceSet::read(order, randomizer.order, rules);
    if (randomizer.order.size() != rules.pieces.size())
        order.error(fmt::format("this must name each of the {count} pieces; mend the list, or set "
                                "it to null for the default",
                                fmt::arg("count", rules.pieces.size())));
}

void readIds(const json::Field& ids, Ruleset& rules) {
    RandomizerRules& randomizer = rules.randomizer;
    std::vector<int> givenIds;
    for (const json::Field& item : ids.items(0, limits::maxPieces))
        givenIds.push_back(item.integer(1, largestRegisterId).value_or(1));
    if (randomizer.type != RandomizerType::ShiftRegister) return;
    randomizer.ids.resize(rules.pieces.size());
    std::iota(randomizer.ids.begin(), randomizer.ids.end(), 1);
    if (ids) randomizer.ids = givenIds;
    if (randomizer.ids.size() != rules.pieces.size())
        ids.error(fmt::format("this must have a number for each of the {count} pieces; mend the "
                              "list, or set it to null for the default",
                              fmt::arg("count", rules.pieces.size())));
}

/// What these lists may hold depends on both the type and the pieces.
void readRandomizerLists(json::Object& root, Ruleset& rules) {
    readSomeKeys(root["randomizer"], [&rules](json::Object& keys) {
        rules.randomizer.historyStart = readPieceList(keys["history_start"], limits::maxHistory,
                                                      hasHistory(rules.randomizer), rules);
        readSequence(keys["sequence"], rules);
        readOrder(keys["order"], rules);
        readIds(keys["ids"], rules);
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
