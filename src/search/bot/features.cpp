#include "search/bot/features.hpp"

#include <algorithm>
#include <bit>
#include <cstdlib>

namespace kickwell::bot {
namespace {

constexpr int tenths = 10;
constexpr int cliffRows = 3;

int amountOf(Score score) {
    constexpr Score most = 100'000'000;
    return static_cast<int>(std::clamp(score, -most, most));
}

bool paysForChains(const Ruleset& rules) {
    return rules.attack.surge || rules.attack.chainThousandths.earned(limits::maxPoints) > 0;
}

/// How many other pieces must be played before one that is wanted. Past the known ones it guesses
/// as a player does, that each kind comes round about as often as there are kinds.
template <typename IsWanted>
int waitFor(const Ruleset& rules, const SearchState& state, const Deal& deal, IsWanted isWanted) {
    if (state.hold && isWanted(*state.hold)) return 0;
    const auto kinds = static_cast<int>(rules.pieces.size());
    const auto known = static_cast<int>(deal.queue.size());
    int next = known + std::max(0, kinds - known) / 2;
    for (int index = 0; index < known; ++index) {
        if (!isWanted(deal.queue[index])) continue;
        if (index >= deal.taken) return std::min(index - deal.taken, kinds);
        next = std::max(known + 1, index + kinds);
    }
    return std::clamp(next - deal.taken, 0, kinds);
}

} // namespace

SpawnArea::SpawnArea(const Ruleset& rules) : row(rules.board.height), left(rules.board.width - 1) {
    for (const PieceType& type : rules.pieces) {
        const Shape& shape = type.states[type.usualState()];
        const Point low = shape.spawn + shape.low;
        row = std::min(row, low.y);
        left = std::min(left, low.x);
        right = std::max(right, low.x + shape.size.x - 1);
    }
    room = std::clamp(row + 1, 1, rules.board.height);
}

FeatureMeter::FeatureMeter(const Ruleset& rules, const Weights& weights, const Payoffs& payoffs,
                           const Conditions& conditions)
    : rules_(&rules), payoffs_(payoffs), conditions_(conditions), spawn_(rules),
      slots_(rules, payoffs), footprints_(rules), attackWeight_(weights.attack),
      keepsWell_(weights.wellPercent > 0), seeksSlots_(weights.slotPercent > 0),
      countsFits_(weights.misfit != 0 || weights.tightFit != 0), chainsPay_(paysForChains(rules)) {}

const Features& FeatureMeter::measure(const SearchState& state, const Deal& deal) {
    const auto isSpinner = [this](PieceId id) { return payoffs_.isSpinner(id); };
    const auto isLong = [this](PieceId id) { return payoffs_.isLong(id); };
    found_ = {};
    found_.heldSpinner = state.hold && isSpinner(*state.hold) ? 1 : 0;
    found_.heldLong = state.hold && isLong(*state.hold) ? 1 : 0;
    surface_.measure(state.stack);
    measureHeights(state);
    const Surface::Row reach = measureReach();
    const std::optional<SpinSlot> slot = measureSlots(state.stack);

    const auto heights = std::span{surface_.heights}.first(surface_.width);
    const auto well = static_cast<int>(std::ranges::min_element(heights) - heights.begin());
    measureOutline(well);
    const int readyRows = measureWell(well, reach);
    measureHoles();
    if (countsFits_) {
        const Footprints::Fit fit =
            footprints_.fitOn(surface_, keepsWell_ ? reach & ~(Surface::Row{1} << well) : reach);
        found_.misfit = fit.nowhere;
        found_.tightFit = fit.once;
    }

    if (slot) found_.slotWait = waitFor(*rules_, state, deal, isSpinner);
    if (found_.wellFull > 0) found_.wellWait = waitFor(*rules_, state, deal, isLong);
    if (state.streak.backToBack) measureChain(state.streak);
    if (state.streak.clears > 0) {
        Streak later = state.streak;
        ++later.clears;
        found_.comboPercent =
            comboBonus(state.streak, 1, Spin::None) + comboBonus(later, 1, Spin::None);
        if (found_.slotReady > 0 && slot)
            found_.readyComboPercent = comboBonus(state.streak, slot->lines, slot->placement.spin);
        else if (readyRows > 0)
            found_.readyComboPercent = comboBonus(state.streak, readyRows, Spin::None);
    }
    return found_;
}

void FeatureMeter::measureHeights(const SearchState& state) {
    found_.waiting = state.incoming + state.risen;
    const int below = found_.waiting + conditions_.lostRows;
    const int room = spawn_.room;
    found_.height = surface_.height + below;
    found_.upperHalf = std::max(0, found_.height - room / 2);
    found_.upperQuarter = std::max(0, found_.height - room * 3 / 4);

    int cells = 0;
    int middle = 0;
    for (int x = 0; x < surface_.width; ++x) {
        cells += surface_.heights[x];
        if (x >= spawn_.left && x <= spawn_.right) middle = std::max(middle, surface_.heights[x]);
    }
    middle = std::min(middle + below, 2 * room);
    found_.middle = middle * middle * tenths / room;
    found_.mass = std::min(cells * tenths / surface_.width + below * tenths, 2 * room * tenths);
    found_.massSquared = found_.mass * found_.mass / (room * tenths);
}

/// Returns the columns to which a piece can be brought.
Surface::Row FeatureMeter::measureReach() {
    const auto& heights = surface_.heights;
    const int width = surface_.width;
    if (conditions_.fall == Fall::Free) {
        found_.edge = heights.front() + heights[width - 1];
        return (Surface::Row{1} << width) - 1;
    }
    const int middle = std::clamp(spawn_.middle(), 0, width - 1);
    Surface::Row reach = Surface::Row{1} << middle;
    for (const int way : {-1, 1}) {
        bool isStuck = false;
        for (int x = middle + way; x >= 0 && x < width; x += way) {
            found_.climb += std::max(0, heights[x] - heights[x - way]);
            // A piece on the ground cannot step up, but it can bridge a narrow gap.
            const int behind = std::clamp(x - 2 * way * rules_->scale, 0, width - 1);
            isStuck |= heights[x] > std::max(heights[x - way], heights[behind]);
            found_.cutOff += isStuck ? 1 : 0;
            reach |= Surface::Row{isStuck ? 0U : 1U} << x;
        }
    }
    return reach;
}

std::optional<SpinSlot> FeatureMeter::measureSlots(const Stack& stack) {
    const auto payFor = [this](const SpinSlot& slot) {
        return slot.lines > 0 ? amountOf(payoffs_.of(slot.lines, slot.placement.spin)) : 0;
    };
    const std::optional<SpinSlot> slot = seeksSlots_ ? slots_.best(surface_) : std::nullopt;
    if (!slot) return slot;
    found_.slot = 1;
    found_.slotPercent = payFor(*slot);

    const Piece& piece = slot->placement.piece;
    const Shape& shape = rules_->shapeOf(piece);
    if (slot->lines < 2 || payoffs_.isPunished(slot->lines, slot->placement.spin)) {
        for (int y = 0; y < shape.size.y; ++y)
            found_.slotGap +=
                std::popcount(stack.fullRow() & ~surface_.rows[piece.at.y + shape.low.y + y]);
        found_.slotGap -= static_cast<int>(shape.cells.size());
        return slot;
    }
    // A slot that is ready is no flaw in the stack: judge what its spin will leave.
    found_.slotReady = 1;
    Stack after = stack;
    after.place(shape, piece.at);
    surface_.measure(after);
    if (const std::optional<SpinSlot> next = slots_.best(surface_)) {
        found_.nextSlot = 1;
        found_.nextSlotPercent = payFor(*next);
        if (next->lines >= 2 && !payoffs_.isPunished(next->lines, next->placement.spin)) {
            after.place(*rules_, next->placement.piece);
            surface_.measure(after);
        }
    }
    return slot;
}

void FeatureMeter::measureOutline(int well) {
    const auto& heights = surface_.heights;
    const int width = surface_.width;
    const int block = rules_->scale;
    int previous = -1;
    for (int x = 0; x < width; ++x) {
        if (x == well && keepsWell_) continue;
        const int step = previous < 0 ? 0 : std::abs(heights[x] - previous);
        found_.bump += step;
        found_.bumpSquared += step * step;
        found_.cliff += step >= cliffRows * block ? 1 : 0;
        found_.flat += heights[x] == previous ? 1 : 0;
        previous = heights[x];
        const int left = x >= block ? heights[x - block] : limits::maxRows;
        const int right = x + block < width ? heights[x + block] : limits::maxRows;
        const int depth = std::max(0, std::min(left, right) - heights[x]);
        found_.pit += depth * (depth - 1) / 2;
        found_.shaft += depth >= cliffRows * block ? 1 : 0;
    }
}

/// Returns how many rows lack only the well.
int FeatureMeter::measureWell(int well, Surface::Row reach) {
    const auto& heights = surface_.heights;
    const int width = surface_.width;
    const int bestLines = payoffs_.bestLines();
    const Surface::Row column = Surface::Row{1} << well;
    const Surface::Row allButWell = ((Surface::Row{1} << width) - 1) ^ column;
    int ready = 0;
    while (ready < bestLines && surface_.rows[heights[well] + ready] == allButWell) ++ready;

    const bool isAtWall = well == 0 || well == width - 1;
    found_.wellPercent = amountOf(payoffs_.of(bestLines, Spin::None) * ready / bestLines);
    found_.wellAtWall = isAtWall ? 1 : 0;
    found_.wellDistance = std::abs(well - spawn_.middle());
    if ((reach & column) == 0)
        found_.wellCutOff = 1 + ready;
    else if (ready == bestLines && bestLines > 1)
        found_.wellFull = 1;
    if (!isAtWall && ready > 0 && heights[well - 1] == heights[well + 1]) found_.notch = 1;
    return ready;
}

void FeatureMeter::measureHoles() {
    found_.cavity = surface_.cavities;
    found_.overhang = surface_.overhangs;
    found_.holedRow = surface_.holedRows;
    found_.cover = surface_.cover;
    found_.roof = surface_.roofs;
    if (surface_.highestHole < 0) return;

    const Surface::Row full = (Surface::Row{1} << surface_.width) - 1;
    const Surface::Row topGaps = full & ~surface_.rows[surface_.highestHole];
    Surface::Row gaps = 0;
    for (int y = 0; y < surface_.height; ++y) {
        const Surface::Row row = surface_.rows[y];
        found_.buryingRow += (row & gaps) != 0 ? 1 : 0;
        gaps |= ~row;
        if (y > surface_.highestHole && (row & topGaps) != 0)
            found_.digCell += std::popcount(full & ~row);
    }
}

/// A chain has in store the surge that breaking it will send, and what its length adds to the next
/// clear. One too short to surge has its share of the first surge.
void FeatureMeter::measureChain(const Streak& streak) {
    found_.backToBack = 1;
    if (!chainsPay_) return;
    found_.chainStart = 1;
    if (streak.chain == 0) return;
    const auto resultOf = [this](int lines, int chain) {
        Streak trial{.backToBack = true, .chain = chain};
        return reward(*rules_, {.lines = lines, .now = conditions_.now}, trial);
    };
    const int lines = rules_->backToBack.value_or(BackToBackRule{}).lines;
    Score stored =
        Score{attackWeight_} * (resultOf(lines, streak.chain).attack - resultOf(lines, 0).attack);
    if (const std::optional<SurgeRule>& surge = rules_->attack.surge) {
        const int ripe = std::max(streak.chain, surge->from);
        stored += Score{attackWeight_} * resultOf(1, ripe).surge * streak.chain / ripe;
    }
    found_.chainPercent = amountOf(stored);
}

/// What the running combo would add to this clear.
int FeatureMeter::comboBonus(const Streak& streak, int lines, Spin spin) const {
    Streak running{.clears = streak.clears, .comboFactor = streak.comboFactor};
    const Clear clear{
        .lines = lines, .spin = spin, .level = payoffs_.level(), .levelAfter = payoffs_.level()};
    Streak none;
    return amountOf(payoffs_.scoreOf(reward(*rules_, clear, running)) -
                    payoffs_.scoreOf(reward(*rules_, clear, none)));
}

} // namespace kickwell::bot
