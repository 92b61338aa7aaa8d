#pragma once

#include "app/screens/title/card.hpp"
#include "app/shell/context.hpp"
#include "app/ui/menu.hpp"

#include <deque>
#include <future>

namespace kickwell::app {

/// The title's offer of the games that were left: one row, which steps through them.
class ContinueRow {
public:
    explicit ContinueRow(Context& context) : context_(&context) {}

    /// Begins to list the games, after whatever is being saved, and counts those of a crash.
    void refresh();
    /// Returns whether a new list has arrived.
    bool update();
    /// Whether that list begins with a game that has been kept since the list before.
    [[nodiscard]] bool hasNews() const { return hasNews_; }

    [[nodiscard]] bool isListing() const { return !listings_.empty(); }
    [[nodiscard]] bool empty() const { return games_.empty(); }

    // These need a game.
    [[nodiscard]] MenuItem item();
    [[nodiscard]] Card card() const;
    void askToDiscard();

private:
    [[nodiscard]] const LeftGame& chosen() const { return games_.at(chosen_); }

    Context* context_;
    std::deque<std::future<std::vector<LeftGame>>> listings_;
    bool hasListed_ = false;
    std::vector<LeftGame> games_;
    std::size_t chosen_ = 0;
    bool hasNews_ = false;
};

} // namespace kickwell::app
