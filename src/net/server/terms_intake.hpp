#pragma once

#include "net/allowance.hpp"
#include "net/messages.hpp"
#include "net/server/options.hpp"

#include <atomic>

namespace kickwell::net {

/// What a server keeps of a room's terms.
struct CheckedTerms {
    std::string text;
    std::shared_ptr<const Ruleset> rules; ///< Null if they cannot be played.
    Mode mode;
};

/// Gathers the pieces of a host's offers, and loads the latest in the background: one at a time,
/// and at most one a second.
class TermsIntake {
public:
    /// Throws `ProtocolError`.
    void add(const TermsPiece& piece);
    /// Gives an offer once it has been loaded.
    [[nodiscard]] std::optional<CheckedTerms> update(const ServerOptions& options, Duration now);
    [[nodiscard]] bool isBusy() const { return waiting_ || job_; }

private:
    struct Job {
        CheckedTerms terms;
        std::atomic<bool> isDone = false;
    };

    std::string upload_;
    std::optional<std::string> waiting_;
    std::shared_ptr<Job> job_;
    Allowance loads_ = Allowance::perSecond(1, 1);
};

} // namespace kickwell::net
