#include "app/ui/play_log.hpp"

#include <algorithm>

namespace kickwell::app {
namespace {

int mostRowsOf(const PieceType& type) {
    int rows = 0;
    for (const Shape& shape : type.states) rows = std::max(rows, shape.size.y);
    return rows;
}

} // namespace

std::vector<PieceId> longestPieces(const Ruleset& rules) {
    std::vector<PieceId> longest;
    int most = 0;
    for (std::size_t id = 0; id < rules.pieces.size(); ++id) {
        const int rows = mostRowsOf(rules.pieces[id]);
        if (rows > most) longest.clear();
        most = std::max(most, rows);
        if (rows == most) longest.push_back(static_cast<PieceId>(id));
    }
    return longest;
}

PlayLog::PlayLog(const Lane& lane, std::span<const StoredLock> locks) {
    const GameSetup& setup = lane.setup();
    const Ruleset& rules = *setup.rules;
    const std::vector<PieceId> longest = longestPieces(rules);
    pieceCounts_.resize(rules.pieces.size());
    const int length = setup.mode.sectionLevels;
    int section = setup.level.value_or(rules.firstLevel()) / length;
    Ticks start = setup.countdown;
    for (const StoredLock& lock : locks) {
        if (lock.piece.id < pieceCounts_.size()) ++pieceCounts_[lock.piece.id];
        drought_ = std::ranges::count(longest, lock.piece.id) > 0 ? 0 : drought_ + 1;
        if (lock.level / length <= section) continue;
        section = lock.level / length;
        sectionTimes_.push_back(lock.tick - start);
        start = lock.tick;
    }
    // The lane knows the last one itself, also where it ended at the highest level.
    const Sections& sections = lane.modeState().stage.sections;
    sectionsEnded_ = sections.finished;
    if (std::ssize(sectionTimes_) >= sectionsEnded_)
        sectionTimes_.resize(std::max(0, sectionsEnded_ - 1));
    if (sectionsEnded_ > 0) sectionTimes_.push_back(sections.lastTime);
}

void PlayLog::count(const Ruleset& rules, PieceId piece) {
    pieceCounts_.resize(std::max<std::size_t>(pieceCounts_.size(), piece + 1));
    ++pieceCounts_[piece];
    drought_ = std::ranges::count(longestPieces(rules), piece) > 0 ? 0 : drought_ + 1;
}

void PlayLog::follow(const Lane& lane) {
    for (const Event& event : lane.events())
        if (event.kind == EventKind::Locked) count(lane.engine().rules(), event.piece.id);
    const Sections& sections = lane.modeState().stage.sections;
    // Each stage has sections of its own.
    if (sections.finished < sectionsEnded_) sectionTimes_.clear();
    if (sections.finished > sectionsEnded_) sectionTimes_.push_back(sections.lastTime);
    sectionsEnded_ = sections.finished;
}

std::vector<int> PlayLog::pieceCounts(const Ruleset& rules) const {
    std::vector<int> counts = pieceCounts_;
    counts.resize(rules.pieces.size());
    return counts;
}

} // namespace kickwell::app
