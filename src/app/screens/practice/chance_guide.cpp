#include "app/screens/practice/chance_guide.hpp"

#include "base/plural.hpp"
#include "search/solver/verify_plan.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {

ChanceGuide::Question ChanceGuide::questionIn(const Engine& game) {
    return {sharedRulesOf(game), stateOf(game).board.bits(), piecesInView(game), holdUseIn(game),
            fallIn(game)};
}

void ChanceGuide::turnOn(const Engine& game) {
    if (hasPage(0)) followed_ = picture();
    answer_ = {};
    percentDone_ = 0;
    const Engine ready = readyToPlay(game);
    asked_ = questionIn(ready);
    job_.start([this, ready](CancelToken cancel) {
        if (ready.over()) return Answer{.refusal = "the game is over"};
        const auto onProgress = [this](double done) {
            percentDone_ = static_cast<int>(done * 100);
        };
        try {
            // One thread, since the game goes on meanwhile.
            return Answer{chanceOfClear(ready, {1, onProgress}, cancel)};
        } catch (const Unanswerable& error) {
            return Answer{.refusal = error.what()};
        }
    });
}

void ChanceGuide::turnOff() {
    job_.cancel();
    asked_.reset();
    answer_ = {};
    followed_.clear();
}

void ChanceGuide::follow(const Engine& game) {
    if (isOn() && game.piece() && questionIn(game) != asked_) turnOn(game);
    if (std::optional<Answer> answer = job_.take()) open(std::move(*answer));
}

/// At the rest of the picture that the player has been building, if that is still there.
void ChanceGuide::open(Answer answer) {
    answer_ = std::move(answer);
    const std::vector<ClearChance::Way>& ways = answer_.chance.ways;
    const auto rest = std::ranges::find_if(ways, [this](const ClearChance::Way& way) {
        return std::ranges::includes(followed_, way.picture);
    });
    page_ = rest == ways.end() ? 0 : static_cast<std::size_t>(rest - ways.begin());
}

bool ChanceGuide::hasPage(int step) const { return page_ + step < answer_.chance.ways.size(); }

void ChanceGuide::turnPage(int step) {
    if (hasPage(step)) page_ += step;
}

Picture ChanceGuide::picture() const {
    return hasPage(0) ? answer_.chance.ways[page_].picture : Picture{};
}

Note ChanceGuide::note() const {
    if (isSearching())
        return {"Perfect clear: counting…",
                fmt::format("{percent}% done.", fmt::arg("percent", percentDone_.load()))};
    if (!answer_.refusal.empty())
        return {"Perfect clear: not counted",
                fmt::format("The reason: {cause}.", fmt::arg("cause", answer_.refusal))};

    const ClearChance& chance = answer_.chance;
    const double percent =
        100 * static_cast<double>(chance.weight) / static_cast<double>(chance.totalWeight);
    Note note{fmt::format(fmt::runtime(chance.isEstimate ? "Perfect clear: about {percent:.0f}%"
                                                         : "Perfect clear: {exact}"),
                          fmt::arg("percent", percent),
                          fmt::arg("exact", percentText(chance.weight, chance.totalWeight)))};
    const auto unseen = static_cast<std::int64_t>(chance.unseenPieces);
    if (chance.ways.empty()) {
        note.tone = Note::Tone::Bad;
        note.text = unseen == 0 ? "The pieces in view cannot clear this stack."
                                : "No way was found, whichever pieces come.";
        return note;
    }
    if (chance.weight == chance.totalWeight) note.tone = Note::Tone::Good;
    const std::string_view many =
        unseen == 0
            ? "Picture {page} of {pages}. It needs only the pieces in view."
            : "Picture {page} of {pages} works {share} of the time. {count} pieces are unseen.";
    note.text = formatPlural(
        unseen, "Picture {page} of {pages} works {share} of the time. One piece is unseen.", many,
        fmt::arg("page", page_ + 1), fmt::arg("pages", chance.ways.size()),
        fmt::arg("share", percentText(chance.ways[page_].weight, chance.totalWeight)));
    return note;
}

} // namespace kickwell::app
