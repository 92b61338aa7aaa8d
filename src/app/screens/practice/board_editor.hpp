#pragma once

#include "app/render/blocks.hpp"
#include "app/shell/context.hpp"
#include "app/ui/hints.hpp"

namespace kickwell::app {

/// Paints a scene's stack: with the mouse at any time, and with a cursor for keys and pads.
class BoardEditor {
public:
    using Read = std::function<const Board&()>;
    /// `continues` is set for each change of a stroke after its first.
    using Write = std::function<void(const Board& board, bool continues)>;

    BoardEditor(Context& context, Read read, Write write)
        : context_(&context), read_(std::move(read)), write_(std::move(write)) {}

    /// Returns whether the event began a stroke.
    bool onWindowEvent(const WindowEvent& event);

    /// While the cursor shows, it takes every command.
    bool handle(const CommandEvent& event);

    /// Takes the colour of the next of `pieces` pieces, and after the last, grey again.
    void nextBrush(int pieces);
    void useGreyBrush() { brush_ = {}; }
    [[nodiscard]] const Block& brush() const { return brush_; }

    void toggleCursor();
    void endStroke() { stroke_.reset(); }
    [[nodiscard]] bool hasCursor() const { return hasCursor_; }
    [[nodiscard]] bool isBusy() const { return hasCursor_ || stroke_; }

    /// The cell at a position in the window, by the layout that was drawn last.
    [[nodiscard]] std::optional<Point> cellAt(Vec position) const;
    [[nodiscard]] const BoardLayout& layout() const { return layout_; }

    /// Draws the cursor, or marks the cell under the mouse.
    void draw(Canvas& canvas, const BoardLayout& layout);

    /// How to work the cursor.
    [[nodiscard]] std::vector<Hint> hints() const;

private:
    struct Stroke {
        std::optional<Block> block; ///< Nothing erases.
        bool hasChanged = false;
        std::optional<Point> last; ///< Nothing while the mouse is off the board.
    };

    void beginStroke(Point cell, bool mayFill);
    void continueStroke(std::optional<Point> cell);
    void press(Command command);

    Context* context_;
    Read read_;
    Write write_;
    BoardLayout layout_;
    std::optional<Stroke> stroke_;
    std::optional<Point> hovered_;
    Point cursor_;
    Block brush_;
    bool hasCursor_ = false;
};

/// The step that a menu direction makes on a board.
[[nodiscard]] std::optional<Point> stepOf(Command command);

} // namespace kickwell::app
