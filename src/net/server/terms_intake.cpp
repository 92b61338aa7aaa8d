#include "net/server/terms_intake.hpp"

#include "net/terms.hpp"

#include <utility>

namespace kickwell::net {
namespace {

void loadInto(CheckedTerms& checked) {
    try {
        const Terms terms = termsFrom(checked.text);
        checked.mode = modeUnder(forPlayers(terms.mode, 2), terms.rules);
        checked.rules = terms.rules.rules;
    } catch (const std::exception&) {
        checked.rules = nullptr;
    }
}

} // namespace

void TermsIntake::add(const TermsPiece& piece) {
    if (addPiece(upload_, piece)) waiting_ = std::exchange(upload_, {});
}

std::optional<CheckedTerms> TermsIntake::update(const ServerOptions& options, Duration now) {
    if (!job_ && waiting_ && loads_.take(now)) {
        job_ = std::make_shared<Job>();
        job_->terms.text = *std::exchange(waiting_, std::nullopt);
        // The job of a room that has closed meanwhile is skipped.
        options.inBackground([weak = std::weak_ptr{job_}] {
            const std::shared_ptr<Job> job = weak.lock();
            if (!job) return;
            loadInto(job->terms);
            job->isDone = true;
        });
    }
    if (!job_ || !job_->isDone) return std::nullopt;
    return std::move(std::exchange(job_, nullptr)->terms);
}

} // namespace kickwell::net
