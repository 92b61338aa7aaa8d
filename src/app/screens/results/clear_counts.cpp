#include "app/screens/results/clear_counts.hpp"

#include "app/render/words.hpp"

#include <fmt/format.h>

#include <map>

namespace kickwell::app {
namespace {

std::string spinClearName(const std::string& spin, int lines) {
    if (lines == 0) return spin;
    return fmt::format("{spin} {clear}", fmt::arg("spin", spin),
                       fmt::arg("clear", clearName(lines)));
}

/// The statistics do not know the pieces, and the stored locks are not always all there: so this
/// is empty unless they add up to `total`.
std::map<PieceId, int> spinsByPiece(const Recorder& recorder, Spin spin, int lines, int total) {
    const std::vector<StoredLock>& locks = recorder.seats()[0].locks;
    const std::span<const Moment> moments = recorder.timeline();
    if (!recorder.isReproducible() || locks.size() != moments.size()) return {};
    std::map<PieceId, int> counts;
    for (std::size_t index = 0; index < locks.size(); ++index) {
        const int cleared = moments[index].lines - (index > 0 ? moments[index - 1].lines : 0);
        if (locks[index].spin != spin || cleared != lines) continue;
        ++counts[locks[index].piece.id];
        --total;
    }
    if (total != 0) counts.clear();
    return counts;
}

void addSpins(std::vector<ClearCount>& all, const Recorder& recorder, Spin spin) {
    const auto& byLines = recorder.game().lane().statistics().clears.at(indexOf(spin));
    for (int lines = static_cast<int>(byLines.size()) - 1; lines >= 0; --lines) {
        const int total = byLines.at(lines);
        if (total == 0) continue;
        const std::map<PieceId, int> byPiece = spinsByPiece(recorder, spin, lines, total);
        for (const auto& [piece, count] : byPiece)
            all.push_back(
                {spinClearName(spinName(recorder.game().rules().pieces.at(piece).name, spin),
                               lines),
                 count, true});
        if (byPiece.empty())
            all.push_back(
                {spinClearName(spin == Spin::Mini ? "Mini spin" : "Spin", lines), total, true});
    }
}

} // namespace

std::vector<ClearCount> clearCountsOf(const Recorder& recorder) {
    constexpr int quad = 4;
    const Statistics& counts = recorder.game().lane().statistics();
    const auto& plain = counts.clears.at(indexOf(Spin::None));
    std::vector<ClearCount> all{{"Perfect clear", counts.perfectClears, true}};
    addSpins(all, recorder, Spin::Full);
    for (int lines = static_cast<int>(plain.size()) - 1; lines >= quad; --lines)
        all.push_back({clearName(lines), plain.at(lines), true});
    all.push_back({"Back-to-back", counts.backToBacks, true});
    addSpins(all, recorder, Spin::Mini);
    for (int lines = quad - 1; lines > 0; --lines)
        all.push_back({clearName(lines), plain.at(lines)});
    std::erase_if(all, [](const ClearCount& each) { return each.count == 0; });
    return all;
}

} // namespace kickwell::app
