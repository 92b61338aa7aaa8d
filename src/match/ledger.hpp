#pragma once

#include "engine/random.hpp"
#include "match/track.hpp"

#include <bitset>

namespace kickwell {

/// What is left of a lock's attack, on its way to an opponent.
struct Attack {
    int to = 0;
    int id = 0; ///< This and `seen` are as in `Notice`.
    int rows = 0;
    int seen = 0;
};

/// One lane's account of a round's attacks. It knows only what notices have told it, so that
/// neither a target nor a cancellation depends on how far the other lanes have run.
class Ledger {
public:
    Ledger() = default;
    /// `absent` are the seats that left the match before this round.
    Ledger(const GameSetup& setup, int seat, std::uint64_t seed, std::bitset<maxSeats> absent);

    /// Aims an attack by the setup's rule. There is none if every opponent is out, or if the
    /// target's handicap leaves less than a row.
    [[nodiscard]] std::optional<Attack> send(int rows);

    /// Returns the rows that are left after it has met the attacks that it crossed in flight.
    [[nodiscard]] int land(const Notice& notice);

private:
    struct Account {
        bool isOpponent = false; ///< And still in.
        int sent = 0;
        int seen = 0;
        int handicap = 0;
        int tenthsOwed = 0;           ///< What a handicap left over, for the next attack.
        std::vector<Attack> inFlight; ///< For all that this lane knows; oldest first.
    };

    [[nodiscard]] std::optional<int> pickTarget();

    std::vector<Account> accounts_; ///< By seat.
    Targeting targeting_ = Targeting::InTurn;
    bool cancels_ = true;
    Random random_;
    int lastTarget_ = 0;
    std::optional<int> lastAttacker_;
};

} // namespace kickwell
