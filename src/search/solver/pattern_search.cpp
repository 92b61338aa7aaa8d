#include "search/solver/pattern_search.hpp"

#include "base/plural.hpp"
#include "search/solver/batches.hpp"
#include "search/solver/order_search.hpp"
#include "search/solver/tiling.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <bit>
#include <map>
#include <mutex>
#include <set>
#include <utility>

namespace kickwell {
namespace {

constexpr int usualClearBlocks = 4;

/// What the threads of one search share.
class Findings {
public:
    explicit Findings(std::size_t queues) : isSolved_(queues) {}

    /// Each queue is in one batch, so only one thread ever looks at its mark.
    [[nodiscard]] bool isSolved(std::uint32_t queue) const { return isSolved_[queue] != 0; }
    bool markSolved(std::uint32_t queue) { return std::exchange(isSolved_[queue], 1) == 0; }

    void add(const Picture& picture, const QueueNumbers& queues) {
        const std::scoped_lock lock{mutex_};
        QueueNumbers& known = pictures_[picture];
        known.insert(known.end(), queues.begin(), queues.end());
        pairs_ += queues.size();
        if (pictures_.size() > PatternAnswer::maxPictures || pairs_ > PatternAnswer::maxPairs)
            throw Unanswerable(fmt::format(
                "there are too many solutions to list: the limits are {pictures} pictures, and "
                "{pairs} pairs of a picture and a queue; place more pieces first",
                fmt::arg("pictures", groupedDigits(PatternAnswer::maxPictures)),
                fmt::arg("pairs", groupedDigits(PatternAnswer::maxPairs))));
    }

    [[nodiscard]] PatternAnswer answer() {
        PatternAnswer result;
        for (std::uint32_t queue = 0; queue < isSolved_.size(); ++queue)
            if (isSolved(queue)) result.solvable.push_back(queue);
        for (auto& [picture, queues] : pictures_) {
            if (!std::ranges::is_sorted(queues)) std::ranges::sort(queues);
            result.pictures.push_back({picture, std::move(queues)});
        }
        return result;
    }

private:
    std::vector<std::uint8_t> isSolved_;
    std::mutex mutex_;
    std::map<Picture, QueueNumbers> pictures_;
    std::size_t pairs_ = 0;
};

struct Assignment {
    Reach reach;
    const ClearGoal* goal;
    const QueueList* queues;
    Pictures wanted;
    const Tiling* tiling; ///< Null if it does not suit.
    Findings* findings;
};

/// Solves queues that have the same pieces: by tiling, and one by one if that takes too long.
/// Either way, each picture that is found is tried on them all.
class BatchSolver {
public:
    BatchSolver(const Assignment& task, const QueueNumbers& members, const Report& report)
        : task_(task), report_(&report), unsolved_(members.size()), batch_(batchOf(members)),
          coverage_(task.reach, task.goal->field) {}

    void run() {
        if (task_.tiling == nullptr || !tile()) playEach();
    }

private:
    [[nodiscard]] bool wantsAll() const { return task_.wanted == Pictures::All; }
    [[nodiscard]] bool goesOn() const { return wantsAll() || unsolved_ > 0; }

    [[nodiscard]] QueueBatch batchOf(const QueueNumbers& members) const {
        return {*task_.queues, members, task_.reach.hold, task_.goal->saves};
    }

    /// Returns whether that settled every queue.
    bool tile() {
        const std::uint64_t allowance = task_.tiling->stepsWorthTaking() * (wantsAll() ? 16 : 1);
        std::uint64_t steps = 0;
        const auto onPicture = [&](const Picture& picture) {
            tryOnAll(picture);
            return goesOn();
        };
        const auto onSteps = [&](double done) {
            (*report_)(done);
            steps += Tiling::stepsBetweenReports;
            return steps < allowance * batch_.members().size();
        };
        return task_.tiling->search((*task_.queues)[batch_.members().front()], batch_,
                                    {onPicture, onSteps}) ||
               !goesOn();
    }

    void playEach() {
        const Ruleset& rules = task_.reach.rules();
        const Field start{rules, task_.goal->field};
        const int rows =
            task_.goal->rows - (task_.goal->field.stackHeight() - start.stack().height());
        const QueueNumbers members = batch_.members();
        OrderSearch search{task_.reach, FillRules::exact(rules, (*task_.queues)[members.front()])};
        for (std::size_t place = 0; place < members.size(); ++place) {
            const auto isSettled = [&] {
                return !wantsAll() && task_.findings->isSolved(members[place]);
            };
            if (isSettled()) continue;
            Deal deal;
            for (const PieceId id : (*task_.queues)[members[place]])
                deal.queue.push_back({{id}, rules.pieces[id].usualState()});
            const auto onPlan = [&](std::span<const PlannedPiece> plan) {
                std::vector<Piece> pieces;
                for (const PlannedPiece& step : plan) pieces.push_back(step.piece);
                tryOnAll(pictureOf(rules, task_.goal->field, pieces));
                return OrderSearch::Verdict{.endsSearch = isSettled()};
            };
            const auto onPosition = [&](double done) {
                (*report_)((static_cast<double>(place) + done) /
                           static_cast<double>(members.size()));
                return true;
            };
            search.run(start.stack(), rows, deal, {onPlan, onPosition});
        }
    }

    void tryOnAll(Picture picture) {
        std::ranges::sort(picture);
        if (wantsAll() && listed_.contains(picture)) return;
        const QueueNumbers able = batch_.numbersIn(coverage_.queuesOf(picture, batch_));
        const std::size_t unsolvedBefore = unsolved_;
        for (const std::uint32_t queue : able)
            unsolved_ -= task_.findings->markSolved(queue) ? 1 : 0;

        if (wantsAll() && !able.empty()) {
            task_.findings->add(picture, able);
            listed_.insert(std::move(picture));
        } else if (unsolved_ < unsolvedBefore) {
            if (task_.wanted == Pictures::Enough) task_.findings->add(picture, {});
            if (unsolved_ > 0 && unsolved_ * 2 <= batch_.members().size()) dropSolved();
        }
    }

    /// Fewer queues rule out more pictures early.
    void dropSolved() {
        QueueNumbers members = batch_.members();
        std::erase_if(members,
                      [&](std::uint32_t queue) { return task_.findings->isSolved(queue); });
        batch_ = batchOf(members);
    }

    Assignment task_;
    const Report* report_;
    std::size_t unsolved_;
    QueueBatch batch_;
    Coverage coverage_;
    std::set<Picture> listed_;
};

} // namespace

int ClearGoal::emptyCells() const {
    int cells = rows * field.width();
    for (int y = 0; y < std::min(rows, field.rowCount()); ++y) cells -= std::popcount(field.row(y));
    return cells;
}

int ClearGoal::mostPieces(const Ruleset& rules, std::span<const PieceId> pieces) const {
    const int cells = emptyCells();
    int most = 0;
    for (const PieceId id : pieces)
        for (const Shape& shape : rules.pieces[id].states)
            most = std::max(most, cells / static_cast<int>(shape.cells.size()));
    return most;
}

bool ClearGoal::addsUp(const Ruleset& rules, std::span<const PieceId> pieces,
                       std::size_t count) const {
    const auto cells = static_cast<std::size_t>(emptyCells());
    std::vector<std::size_t> fewest(cells + 1, count + 1);
    fewest[0] = 0;
    for (const PieceId id : pieces)
        for (const Shape& shape : rules.pieces[id].states)
            for (std::size_t sum = shape.cells.size(); sum <= cells; ++sum)
                fewest[sum] = std::min(fewest[sum], fewest[sum - shape.cells.size()] + 1);
    return cells > 0 && fewest[cells] <= count;
}

std::optional<int> usualRows(const Ruleset& rules, const Bitboard& field,
                             std::span<const PieceId> pieces, std::size_t count) {
    const auto serves = [&](int rows) {
        return rows >= field.stackHeight() && rows <= rules.board.height &&
               ClearGoal{field, rows}.addsUp(rules, pieces, count);
    };
    if (serves(usualClearBlocks * rules.scale)) return usualClearBlocks * rules.scale;
    for (int rows = 1; rows <= rules.board.height; ++rows)
        if (serves(rows)) return rows;
    return std::nullopt;
}

std::string percentText(std::uint64_t part, std::uint64_t whole) {
    if (part == 0 || part == whole) return part == 0 ? "0%" : "100%";
    const double percent = 100 * static_cast<double>(part) / static_cast<double>(whole);
    return fmt::format("{percent:.2f}%", fmt::arg("percent", std::clamp(percent, 0.01, 99.99)));
}

PatternAnswer solveQueues(const Reach& reach, const ClearGoal& goal, const QueueList& queues,
                          Pictures wanted, const Effort& effort) {
    const Ruleset& rules = reach.rules();
    if (goal.field.stackHeight() > goal.rows)
        throw Unanswerable(fmt::format(
            "the stack reaches row {height}, so a clear that ends at row {rows} cannot empty it",
            fmt::arg("height", goal.field.stackHeight()), fmt::arg("rows", goal.rows)));
    const std::vector<PieceId> kinds = queues.kinds();
    reach.requireRoom(goal.rows, kinds);
    if (!goal.addsUp(rules, kinds, queues.length())) return {};

    std::optional<Tiling> tiling;
    if (Tiling::suits(rules, goal.field, goal.rows, kinds))
        tiling.emplace(rules, goal.field, goal.rows, kinds);
    Findings findings{queues.size()};
    const Assignment task{reach, &goal, &queues, wanted, tiling ? &*tiling : nullptr, &findings};
    forEachBatch(queues, effort, reach.cancel,
                 [&](const QueueNumbers& members, const Report& report) {
                     BatchSolver{task, members, report}.run();
                 });

    PatternAnswer answer = findings.answer();
    if (wanted == Pictures::Enough)
        coverPictures(reach, goal, queues, answer.pictures, {.threads = effort.threads});
    std::ranges::stable_sort(answer.pictures, std::greater{},
                             [](const CoveredPicture& each) { return each.queues.size(); });
    return answer;
}

void coverPictures(const Reach& reach, const ClearGoal& goal, const QueueList& queues,
                   std::span<CoveredPicture> pictures, const Effort& effort) {
    std::mutex mutex;
    forEachBatch(queues, effort, reach.cancel, [&](const QueueNumbers& members, const Report&) {
        const QueueBatch batch{queues, members, reach.hold, goal.saves};
        Coverage coverage{reach, goal.field};
        for (CoveredPicture& each : pictures) {
            const QueueNumbers able = batch.numbersIn(coverage.queuesOf(each.picture, batch));
            const std::scoped_lock lock{mutex};
            each.queues.insert(each.queues.end(), able.begin(), able.end());
        }
    });
    for (CoveredPicture& each : pictures) std::ranges::sort(each.queues);
}

} // namespace kickwell
