#include "app/screens/practice/board_editor.hpp"

#include "app/screens/practice/painting.hpp"
#include "engine/movement.hpp"

#include <utility>

namespace kickwell::app {
namespace {

std::optional<Point> nearestCell(const BoardLayout& layout, Vec at) {
    const Vec low = layout.rectOf({0, 0}).center();
    const Vec high = layout.rectOf({layout.columns - 1, layout.rowsShown - 1}).center();
    return layout.cellAt({std::clamp(at.x, low.x, high.x), std::clamp(at.y, high.y, low.y)});
}

} // namespace

std::optional<Point> stepOf(Command command) {
    switch (command) {
    case Command::MenuUp: return oneUp;
    case Command::MenuDown: return oneDown;
    case Command::MenuLeft: return oneLeft;
    case Command::MenuRight: return oneRight;
    default: return std::nullopt;
    }
}

std::optional<Point> BoardEditor::cellAt(Vec position) const {
    const std::optional<Point> cell = layout_.cellAt(context_->canvas.toUnits(position));
    return cell && read_().bits().contains(*cell) ? cell : std::nullopt;
}

bool BoardEditor::onWindowEvent(const WindowEvent& event) {
    if (const auto* move = std::get_if<MouseMoveEvent>(&event)) {
        hovered_ = cellAt(move->position);
        // A quick stroke leaves the board between two reports of the mouse.
        if (stroke_ && stroke_->last && !hovered_)
            continueStroke(nearestCell(layout_, context_->canvas.toUnits(move->position)));
        continueStroke(hovered_);
    } else if (const auto* click = std::get_if<MouseButtonEvent>(&event)) {
        endStroke();
        if (const std::optional<Point> cell = cellAt(click->position); cell && click->down) {
            beginStroke(*cell, click->button == MouseButton::Left);
            return true;
        }
    } else if (std::holds_alternative<KeyEvent>(event)) {
        hovered_.reset();
    } else if (std::holds_alternative<FocusEvent>(event)) {
        endStroke();
    }
    return false;
}

void BoardEditor::beginStroke(Point cell, bool mayFill) {
    // A coloured brush paints over other colours; grey erases any block.
    const std::optional<Block> under = read_().at(cell);
    const bool erases = !mayFill || (under && (brush_ == Block{} || under->piece == brush_.piece));
    stroke_ = Stroke{.block = erases ? std::nullopt : std::optional{brush_}};
    continueStroke(cell);
}

void BoardEditor::continueStroke(std::optional<Point> cell) {
    if (!stroke_) return;
    const std::optional<Point> last = std::exchange(stroke_->last, cell);
    if (!cell) return;
    Board board = read_();
    paintLine(board, last.value_or(*cell), *cell, stroke_->block);
    if (board == read_()) return;
    write_(board, std::exchange(stroke_->hasChanged, true));
    context_->audio.play(Effect::Move);
}

void BoardEditor::nextBrush(int pieces) {
    const int next = brush_.piece == Block::garbage ? 0 : brush_.piece + 1;
    brush_ = next < pieces ? Block{static_cast<PieceId>(next)} : Block{};
}

void BoardEditor::toggleCursor() {
    hasCursor_ = !hasCursor_;
    endStroke();
}

bool BoardEditor::handle(const CommandEvent& event) {
    if (!hasCursor_) return false;
    if (event.pressed)
        press(event.command);
    else if (event.command == Command::Confirm)
        endStroke();
    return true;
}

void BoardEditor::press(Command command) {
    const Point moved = cursor_ + stepOf(command).value_or(Point{});
    cursor_ = {std::max(0, std::min(moved.x, layout_.columns - 1)),
               std::max(0, std::min(moved.y, layout_.rowsShown - 1))};
    if (!read_().bits().contains(cursor_)) cursor_ = {};
    if (stepOf(command)) continueStroke(cursor_);
    if (command == Command::Confirm) beginStroke(cursor_, true);
    if (command == Command::Back) toggleCursor();
    if (command != Command::Option && command != Command::Alternate) return;

    Board board = read_();
    if (command == Command::Option)
        paintRowRound(board, cursor_);
    else
        paintLine(board, {0, cursor_.y}, {board.bits().width() - 1, cursor_.y}, std::nullopt);
    write_(board, false);
}

void BoardEditor::draw(Canvas& canvas, const BoardLayout& layout) {
    layout_ = layout;
    if (hovered_) canvas.outline(layout.rectOf(*hovered_), 0, 1.5F, canvas.colors().muted);
    if (!hasCursor_) return;
    canvas.outline(layout.rectOf(cursor_), 0, 5, canvas.colors().well);
    canvas.outline(layout.rectOf(cursor_).inset(-1), 0, 3, canvas.colors().accent);
}

std::vector<Hint> BoardEditor::hints() const {
    return {hintFor(*context_,
                    {Command::MenuLeft, Command::MenuUp, Command::MenuDown, Command::MenuRight},
                    "Cursor"),
            hintFor(*context_, {Command::Confirm}, "Paint or erase"),
            hintFor(*context_, {Command::Option}, "Fill row"),
            hintFor(*context_, {Command::Alternate}, "Empty row"),
            hintFor(*context_, {Command::Back}, "Done")};
}

} // namespace kickwell::app
