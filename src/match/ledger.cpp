#include "match/ledger.hpp"

namespace kickwell {
namespace {

/// An opponent who never attacks acknowledges nothing; this keeps a copy of a lane small even so.
constexpr std::size_t mostAttacksInFlight = 256;

/// One for each seat, clear of the engine's streams.
constexpr std::uint64_t firstTargetStream = 1000;

} // namespace

Ledger::Ledger(const GameSetup& setup, int seat, std::uint64_t seed, std::bitset<maxSeats> absent)
    : accounts_(setup.mode.players), targeting_(setup.targeting),
      cancels_(setup.rules->garbage.cancel && setup.revision > 1),
      random_(seed, firstTargetStream + seat), lastTarget_(seat) {
    for (int other = 0; other < std::ssize(accounts_); ++other) {
        accounts_[other].isOpponent = other != seat && !absent[other];
        accounts_[other].handicap = setup.handicaps[other];
    }
}

std::optional<int> Ledger::pickTarget() {
    if (targeting_ == Targeting::Payback && lastAttacker_ && accounts_[*lastAttacker_].isOpponent)
        return lastAttacker_;
    const auto opponents =
        static_cast<int>(std::ranges::count(accounts_, true, &Account::isOpponent));
    if (opponents == 0) return std::nullopt;
    int steps = 1 + (targeting_ == Targeting::Random ? random_.below(opponents) : 0);
    while (steps > 0) {
        lastTarget_ = (lastTarget_ + 1) % static_cast<int>(accounts_.size());
        if (accounts_[lastTarget_].isOpponent) --steps;
    }
    return lastTarget_;
}

std::optional<Attack> Ledger::send(int rows) {
    const std::optional<int> target = pickTarget();
    if (!target) return std::nullopt;
    Account& account = accounts_[*target];
    if (account.handicap > 0) {
        const int tenths = account.tenthsOwed + rows * (fullHandicap - account.handicap);
        account.tenthsOwed = tenths % fullHandicap;
        rows = tenths / fullHandicap;
        if (rows == 0) return std::nullopt;
    }
    const Attack attack{*target, ++account.sent, rows, account.seen};
    if (account.inFlight.size() == mostAttacksInFlight)
        account.inFlight.erase(account.inFlight.begin());
    if (cancels_) account.inFlight.push_back(attack);
    return attack;
}

int Ledger::land(const Notice& notice) {
    Account& account = accounts_[notice.from];
    if (notice.kind == Notice::Kind::Out) {
        account.isOpponent = false;
        return 0;
    }
    account.seen = notice.id;
    lastAttacker_ = notice.from;
    int rows = notice.rows;
    for (Attack& own : account.inFlight) {
        const int cancelled = own.id > notice.seen ? std::min(rows, own.rows) : 0;
        own.rows -= cancelled;
        rows -= cancelled;
    }
    std::erase_if(account.inFlight,
                  [&notice](const Attack& own) { return own.id <= notice.seen || own.rows == 0; });
    return rows;
}

} // namespace kickwell
