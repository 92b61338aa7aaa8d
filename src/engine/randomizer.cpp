#include "engine/randomizer.hpp"

#include <algorithm>
#include <numeric>
#include <span>
#include <utility>

namespace kickwell {
namespace {

constexpr int registerPeriod = 32'767;
constexpr std::uint8_t largestCount = 255;

using RandomizerType = RandomizerRules::Type;

int totalOf(std::span<const std::uint8_t> counts) {
    return std::accumulate(counts.begin(), counts.end(), 0);
}

bool followsWaits(const RandomizerRules& rules) {
    return rules.type == RandomizerType::Weighted || rules.type == RandomizerType::Pool;
}

} // namespace

PieceId ShiftRegister::pick(const RandomizerRules& rules) {
    const int count = static_cast<int>(rules.order.size());
    int index = ((bits >> 8U) + ++picks) % (count + 1);
    if (index == count || rules.ids[index] == previousId) {
        step();
        index = ((bits >> 8U) % (count + 1) + previousId) % count;
    }
    previousId = rules.ids[index];
    return rules.order[index];
}

Randomizer::Randomizer(const Ruleset& rules, std::uint64_t seed, bool ignoresTiming)
    : random_(seed, Stream::pieces) {
    history_.fill(noPiece);
    for (const PieceId id : rules.randomizer.historyStart) remember(id);
    if (followsWaits(rules.randomizer))
        std::fill_n(waits_.begin(), rules.pieces.size(), largestCount);
    if (rules.randomizer.type == RandomizerType::Pool) fillBag(rules);
    if (rules.randomizer.type != RandomizerRules::Type::ShiftRegister) return;

    // The seed stands for the time spent in the menus; seed 0 is the moment of power-on.
    followsClock_ = !ignoresTiming;
    for (auto steps = seed % registerPeriod; steps > 0; --steps) register_.step();
    register_.picks = static_cast<std::uint8_t>(seed / registerPeriod);
}

void Randomizer::fitTo(const Ruleset& rules, bool ignoresTiming) {
    const RandomizerRules& own = rules.randomizer;
    followsClock_ = own.type == RandomizerType::ShiftRegister && !ignoresTiming;
    if (place_ >= std::ssize(own.sequence)) place_ = 0;
    if (own.type == RandomizerType::Pool) {
        if (totalOf(bag_) != own.copies * pieceCount(rules)) fillBag(rules);
        return;
    }
    const auto most = static_cast<std::uint8_t>(own.copies + own.extras.earned(bags_));
    for (std::uint8_t& left : bag_) left = std::min(left, most);
}

PieceId Randomizer::next(const Ruleset& rules) {
    const RandomizerRules& own = rules.randomizer;
    PieceId id = 0;
    if (started_ || own.first.empty()) {
        id = draw(rules);
    } else {
        id = own.first[random_.below(static_cast<int>(own.first.size()))];
        if (own.type == RandomizerType::Bag) {
            openBag(rules);
            --bag_[id];
        }
        if (followsWaits(own)) countWaits(rules, id);
    }
    started_ = true;
    remember(id);
    return id;
}

PieceId Randomizer::draw(const Ruleset& rules) {
    const RandomizerRules& own = rules.randomizer;
    switch (own.type) {
    case RandomizerType::Bag: return drawFromBag(rules);
    case RandomizerType::History: return drawAvoidingHistory(rules);
    case RandomizerType::ShiftRegister: return drawFromRegister(rules);
    case RandomizerType::Weighted: return drawByWeight(rules);
    case RandomizerType::Pool: return drawFromPool(rules);
    case RandomizerType::Bitwise: return drawBitwise(own);
    case RandomizerType::Sequence:
        return own
            .sequence[std::exchange(place_, (place_ + 1) % static_cast<int>(own.sequence.size()))];
    case RandomizerType::Uniform: break;
    }
    return anyPiece(rules);
}

PieceId Randomizer::anyPiece(const Ruleset& rules) {
    return static_cast<PieceId>(random_.below(pieceCount(rules)));
}

PieceId Randomizer::pickFrom(const Counts& counts) {
    PieceId id = 0;
    for (int place = random_.below(totalOf(counts)); place >= counts[id]; ++id) place -= counts[id];
    return id;
}

bool Randomizer::isRecent(const RandomizerRules& rules, PieceId id) const {
    return std::ranges::count(std::span{history_}.first(rules.historySize), id) > 0;
}

PieceId Randomizer::drawFromBag(const Ruleset& rules) {
    if (totalOf(bag_) == 0) openBag(rules);
    const PieceId id = pickFrom(bag_);
    --bag_[id];
    return id;
}

PieceId Randomizer::drawAvoidingHistory(const Ruleset& rules) {
    for (int roll = 1;; ++roll) {
        const PieceId id = anyPiece(rules);
        if (!isRecent(rules.randomizer, id) || roll >= rules.randomizer.rolls) return id;
    }
}

PieceId Randomizer::drawFromRegister(const Ruleset& rules) {
    if (!followsClock_) {
        // Stands in for the frames that a player would have taken over the last piece.
        for (int steps = 16 + random_.below(64); steps > 0; --steps) register_.step();
    }
    const PieceId id = register_.pick(rules.randomizer);
    if (!started_) register_.step();
    return id;
}

PieceId Randomizer::drawByWeight(const Ruleset& rules) {
    Counts weights{};
    for (std::size_t id = 0; id < rules.pieces.size(); ++id)
        weights[id] = static_cast<std::uint8_t>(rules.randomizer.weights.earned(waits_[id]));
    const PieceId id = totalOf(weights) > 0 ? pickFrom(weights) : anyPiece(rules);
    countWaits(rules, id);
    return id;
}

PieceId Randomizer::drawFromPool(const Ruleset& rules) {
    const RandomizerRules& own = rules.randomizer;
    PieceId id = pickFrom(bag_);
    for (int roll = 0; roll < own.rolls && isRecent(own, id); ++roll) {
        replaceInPool(own, id);
        id = pickFrom(bag_);
    }
    countWaits(rules, id);
    replaceInPool(own, id);
    return id;
}

PieceId Randomizer::drawBitwise(const RandomizerRules& rules) {
    const auto numberOf = [&rules](PieceId id) {
        return static_cast<unsigned>(std::ranges::find(rules.order, id) - rules.order.begin());
    };
    const bool hasTwo = history_[0] != noPiece && history_[1] != noPiece;
    const unsigned newer = numberOf(history_[0]);
    const unsigned older = numberOf(history_[1]);
    for (int roll = 1;; ++roll) {
        const auto number =
            static_cast<unsigned>(random_.below(static_cast<int>(rules.order.size())));
        if (!hasTwo || (older | newer | number) != older || roll >= rules.rolls)
            return rules.order[number];
    }
}

PieceId Randomizer::drawExtra(const Ruleset& rules) {
    if (rules.randomizer.extrasFrom == RandomizerRules::Extras::Any) return anyPiece(rules);
    if (totalOf(sideBag_) == 0) std::fill_n(sideBag_.begin(), rules.pieces.size(), std::uint8_t{1});
    const PieceId id = pickFrom(sideBag_);
    --sideBag_[id];
    return id;
}

void Randomizer::fillBag(const Ruleset& rules) {
    std::fill_n(bag_.begin(), rules.pieces.size(),
                static_cast<std::uint8_t>(rules.randomizer.copies));
}

void Randomizer::openBag(const Ruleset& rules) {
    fillBag(rules);
    bags_ = std::min(bags_ + 1, limits::maxLevel);
    for (int left = rules.randomizer.extras.earned(bags_); left > 0; --left)
        ++bag_[drawExtra(rules)];
}

/// Gives one slot of `id` to the piece that has waited longest.
void Randomizer::replaceInPool(const RandomizerRules& rules, PieceId id) {
    const PieceId longest =
        *std::ranges::max_element(rules.order, {}, [this](PieceId each) { return waits_[each]; });
    if (bag_[longest] == largestCount) return;
    --bag_[id];
    ++bag_[longest];
}

void Randomizer::countWaits(const Ruleset& rules, PieceId dealt) {
    for (std::uint8_t& wait : std::span{waits_}.first(rules.pieces.size()))
        if (wait < largestCount) ++wait;
    waits_[dealt] = 0;
}

void Randomizer::remember(PieceId id) {
    std::ranges::rotate(history_, history_.end() - 1);
    history_.front() = id;
}

} // namespace kickwell
