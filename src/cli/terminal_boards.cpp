#include "cli/terminal_boards.hpp"

#include "base/text.hpp"
#include "os/environment.hpp"
#include "os/terminal.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <iostream>
#include <span>
#include <utility>

namespace kickwell::cli {
namespace {

constexpr std::size_t terminalColumns = 80;
constexpr std::size_t columnsBetweenBoards = 3;
constexpr int terminalGrey = 244;
constexpr int terminalDark = 235;

/// The nearest in the cube of 216 colours, which more terminals have than true colour.
int terminalColorOf(Rgb color) {
    const auto level = [color](unsigned shift) {
        return std::max(0, static_cast<int>((color >> shift) & 0xFFU) - 35) / 40;
    };
    return 16 + 36 * level(16) + 6 * level(8) + level(0);
}

} // namespace

TerminalBoards::TerminalBoards(const Ruleset& rules, int rows)
    : rules_(&rules),
      hasColor_(os::standardOutputIsTerminal() && !os::environmentVariable("NO_COLOR") &&
                os::environmentVariable("TERM") != "dumb"),
      lines_(static_cast<std::size_t>(rows) + 1) {}

std::string TerminalBoards::cellText(std::optional<Block> block) const {
    const PieceType* type =
        block && block->piece != Block::garbage ? &rules_->pieces[block->piece] : nullptr;
    std::string letter = block ? "#" : ".";
    if (type != nullptr) letter = printable(characters(type->name, 0, 1));
    if (!hasColor_) return letter;

    int color = block ? terminalGrey : terminalDark;
    if (type != nullptr) color = terminalColorOf(type->color);
    // The letter stays, for those who cannot tell the colours apart.
    return fmt::format("\033[38;5;16;48;5;{color}m{letter} \033[0m", fmt::arg("color", color),
                       fmt::arg("letter", type != nullptr ? letter : " "));
}

void TerminalBoards::add(const Board& board, const std::string& caption) {
    const std::size_t width = static_cast<std::size_t>(rules_->board.width) * (hasColor_ ? 2 : 1);
    const std::size_t slot = std::max(width, caption.size());
    if (columns_ + columnsBetweenBoards + slot > terminalColumns) flush();
    if (columns_ > 0) {
        columns_ += columnsBetweenBoards;
        lines_.front().resize(columns_, ' ');
        for (std::string& line : std::span{lines_}.subspan(1))
            line.append(padding_ + columnsBetweenBoards, ' ');
    }
    lines_.front() += caption;
    for (int y = 0; y + 1 < std::ssize(lines_); ++y)
        for (int x = 0; x < rules_->board.width; ++x)
            lines_[lines_.size() - 1 - y] += cellText(board.at({x, y}));
    columns_ += slot;
    padding_ = slot - width;
}

void TerminalBoards::flush() {
    if (std::exchange(columns_, 0) == 0) return;
    std::cout << '\n';
    for (std::string& line : lines_)
        if (!line.empty()) std::cout << std::exchange(line, {}) << '\n';
}

} // namespace kickwell::cli
