#pragma once

#include "engine/board.hpp"
#include "engine/ruleset.hpp"

#include <string>
#include <vector>

namespace kickwell::cli {

/// Prints small boards side by side on standard output, as many as fit in 80 columns: in colour on
/// a terminal, and otherwise in letters.
class TerminalBoards {
public:
    /// Each board is shown from the floor up to so many rows.
    TerminalBoards(const Ruleset& rules, int rows);

    /// The caption must be ASCII, and goes above the board.
    void add(const Board& board, const std::string& caption);

    /// Prints those that still wait for their line to fill.
    void flush();

private:
    [[nodiscard]] std::string cellText(std::optional<Block> block) const;

    const Ruleset* rules_;
    bool hasColor_;
    std::vector<std::string> lines_; ///< The captions, and then the rows from the top.
    std::size_t columns_ = 0;        ///< That the lines take so far.
    std::size_t padding_ = 0;        ///< By which the last caption juts out over its board.
};

} // namespace kickwell::cli
