#include "engine/randomizer.hpp"

#include <algorithm>
#include <numeric>
#include <utility>

namespace kickwell {
namespace {

constexpr int registerPeriod = 32'767;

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
    if (rules.randomizer.type != RandomizerRules::Type::ShiftRegister) return;

    // The seed stands for the time spent in the menus; seed 0 is the moment of power-on.
    followsClock_ = !ignoresTiming;
    for (auto steps = seed % registerPeriod; steps > 0; --steps) register_.step();
    register_.picks = static_cast<std::uint8_t>(seed / registerPeriod);
}

void Randomizer::fitTo(const Ruleset& rules, bool ignoresTiming) {
    followsClock_ = rules.randomizer.type == RandomizerRules::Type::ShiftRegister && !ignoresTiming;
    for (std::uint8_t& left : bag_)
        left = std::min(left, static_cast<std::uint8_t>(rules.randomizer.copies));
}

PieceId Randomizer::next(const Ruleset& rules) {
    const std::vector<PieceId>& openers = rules.randomizer.first;
    PieceId id = 0;
    if (started_ || openers.empty()) {
        id = draw(rules);
    } else {
        id = openers[random_.below(static_cast<int>(openers.size()))];
        refillBag(rules);
        --bag_[id];
    }
    started_ = true;
    remember(id);
    return id;
}

PieceId Randomizer::draw(const Ruleset& rules) {
    switch (rules.randomizer.type) {
    case RandomizerRules::Type::Bag: return drawFromBag(rules);
    case RandomizerRules::Type::History: return drawAvoidingHistory(rules);
    case RandomizerRules::Type::ShiftRegister: return drawFromRegister(rules);
    case RandomizerRules::Type::Uniform: break;
    }
    return static_cast<PieceId>(random_.below(pieceCount(rules)));
}

PieceId Randomizer::drawFromBag(const Ruleset& rules) {
    const auto piecesLeft = [this] { return std::accumulate(bag_.begin(), bag_.end(), 0); };
    if (piecesLeft() == 0) refillBag(rules);
    PieceId id = 0;
    for (int place = random_.below(piecesLeft()); place >= bag_[id]; ++id) place -= bag_[id];
    --bag_[id];
    return id;
}

PieceId Randomizer::drawAvoidingHistory(const Ruleset& rules) {
    const auto* const recentEnd = history_.data() + rules.randomizer.historySize;
    for (int roll = 1;; ++roll) {
        const auto id = static_cast<PieceId>(random_.below(pieceCount(rules)));
        const bool isRecent = std::find(std::as_const(history_).data(), recentEnd, id) != recentEnd;
        if (!isRecent || roll >= rules.randomizer.rolls) return id;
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

void Randomizer::refillBag(const Ruleset& rules) {
    std::fill_n(bag_.begin(), rules.pieces.size(),
                static_cast<std::uint8_t>(rules.randomizer.copies));
}

void Randomizer::remember(PieceId id) {
    std::ranges::rotate(history_, history_.end() - 1);
    history_.front() = id;
}

} // namespace kickwell
