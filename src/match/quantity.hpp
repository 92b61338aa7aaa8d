#pragma once

#include <array>
#include <cstdint>
#include <string_view>

// The numbers that a mode can name, in goals, ranks, conditions and amounts.
namespace kickwell {

/// docs/counters.md says what each counts. All are of the round, and of the stage, being played.
enum class Counter : std::uint8_t {
    Lines,
    Pieces,
    Score,
    Level,
    Time, ///< Like every time, in whole milliseconds.
    Attack,
    Combo, ///< As a lock counts it: the second clear in a row makes 1.
    BestCombo,
    PerfectClears,
    GarbageCleared,
    Waiting,
    Height,
    // A tally may take one of the names below, so adding one never breaks a file.
    SingleClears,
    DoubleClears,
    TripleClears,
    Quads,
    SpinClears,
    MiniClears,
    BackToBacks,
    Chain,
    BestChain,
    Holds,
    Keys,
    Grade, ///< From 1: the ruleset's grades, and then the mode's.
    Lives,
    Stages,
    MarkedLeft,
    TargetRows,
    Section,
    SectionTime,
    SectionQuads,
    LastSectionTime,
    LastSectionQuads,
    LastSectionOverPrevious,
    LastSectionOverMean,
    PhaseTime,
    PhaseLines,
    PhasePieces,
    PieceTime,
    GarbageRows,
};

inline constexpr std::array<std::string_view, 40> counterNames{"lines",
                                                               "pieces",
                                                               "score",
                                                               "level",
                                                               "time",
                                                               "attack",
                                                               "combo",
                                                               "best_combo",
                                                               "perfect_clears",
                                                               "garbage_cleared",
                                                               "waiting",
                                                               "height",
                                                               "single_clears",
                                                               "double_clears",
                                                               "triple_clears",
                                                               "quads",
                                                               "spin_clears",
                                                               "mini_clears",
                                                               "back_to_backs",
                                                               "chain",
                                                               "best_chain",
                                                               "holds",
                                                               "keys",
                                                               "grade",
                                                               "lives",
                                                               "stages",
                                                               "marked_left",
                                                               "target_rows",
                                                               "section",
                                                               "section_time",
                                                               "section_quads",
                                                               "last_section_time",
                                                               "last_section_quads",
                                                               "last_section_over_previous",
                                                               "last_section_over_mean",
                                                               "phase_time",
                                                               "phase_lines",
                                                               "phase_pieces",
                                                               "piece_time",
                                                               "garbage_rows"};

/// Of the latest lock.
enum class Fact : std::uint8_t {
    Piece,
    Cleared,
    Spin,
    PerfectClear,
    // As with counters, a tally may take one of these names.
    BackToBack,
    LockAttack,
    Sent,
    Points,
    Column,
    Row,
    State,
    // The rest are of the `LockManner`, which a `Forecast` does not know.
    Covered,
    Presses,
    Kick,
    Immobile,
    SoftDropRows,
    HardDropRows,
    ManualLock,
};

inline constexpr std::array<std::string_view, 18> factNames{
    "piece",          "cleared",        "spin",       "perfect_clear", "back_to_back",
    "lock_attack",    "sent",           "points",     "column",        "row",
    "state",          "covered",        "presses",    "kick",          "immobile",
    "soft_drop_rows", "hard_drop_rows", "manual_lock"};

/// A counter, a fact, one of the mode's tallies, whether a cell is filled, or a column's height.
struct Quantity {
    enum class Kind : std::uint8_t { Counter, Fact, Tally, Cell, ColumnHeight };

    constexpr Quantity() = default;
    constexpr Quantity(Counter counter) // NOLINT(google-explicit-constructor)
        : index(static_cast<std::uint8_t>(counter)) {}
    constexpr Quantity(Fact fact) // NOLINT(google-explicit-constructor)
        : kind(Kind::Fact), index(static_cast<std::uint8_t>(fact)) {}
    [[nodiscard]] static constexpr Quantity tally(std::size_t index) {
        Quantity quantity;
        quantity.kind = Kind::Tally;
        quantity.index = static_cast<std::uint8_t>(index);
        return quantity;
    }
    [[nodiscard]] static constexpr Quantity cell(int column, int row) {
        Quantity quantity;
        quantity.kind = Kind::Cell;
        quantity.index = static_cast<std::uint8_t>(column);
        quantity.row = static_cast<std::uint8_t>(row);
        return quantity;
    }
    [[nodiscard]] static constexpr Quantity heightOf(int column) {
        Quantity quantity = cell(column, 0);
        quantity.kind = Kind::ColumnHeight;
        return quantity;
    }

    [[nodiscard]] constexpr bool isOfCells() const { return kind >= Kind::Cell; }

    Kind kind = Kind::Counter;
    std::uint8_t index = 0; ///< Or a column.
    std::uint8_t row = 0;

    friend constexpr bool operator==(Quantity, Quantity) = default;
};

[[nodiscard]] constexpr bool isTime(Quantity quantity) {
    return quantity == Counter::Time || quantity == Counter::SectionTime ||
           quantity == Counter::LastSectionTime || quantity == Counter::LastSectionOverPrevious ||
           quantity == Counter::LastSectionOverMean || quantity == Counter::PhaseTime ||
           quantity == Counter::PieceTime;
}

} // namespace kickwell
