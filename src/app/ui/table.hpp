#pragma once

#include "app/ui/drag.hpp"
#include "app/ui/highlight.hpp"
#include "app/ui/ui_context.hpp"

#include <functional>
#include <string>
#include <vector>

namespace kickwell::app {

struct TableColumn {
    std::string caption;
    float share = 1; ///< Of the width, against the other columns' shares.
    Align align = Align::Left;
    bool isMain = false; ///< The others are muted.
    bool isIcon = false; ///< It shows the row's icon.
};

struct TableRow {
    std::vector<std::string> cells;
    bool isMarked = false;
    std::function<void(Canvas&, const Rect&)> drawIcon; ///< Optional.
};

/// Rows in columns, one of them selected. Only the rows in view are asked for, so any number will
/// do.
class Table {
public:
    struct Source {
        std::vector<TableColumn> columns;
        std::function<TableRow(std::size_t index)> rowAt;
        std::function<void()> onActivate;
        std::function<void()> onPoint; ///< The mouse has selected a row. Optional.
    };

    Table(UiContext ui, Source source) : ui_(ui), source_(std::move(source)) {}

    void setColumns(std::vector<TableColumn> columns) { source_.columns = std::move(columns); }
    void setCount(std::size_t count);
    void select(std::size_t index);
    [[nodiscard]] std::size_t selected() const { return selected_; }

    /// The height at which every row shows.
    [[nodiscard]] float fullHeight() const;

    /// Moves the selection by a screenful, up for -1 and down for 1.
    void turnPage(int step);

    /// Up, down and confirm; then the scroll bar and the paging keys. They return whether they
    /// acted.
    bool handle(const CommandEvent& event);
    bool handle(const WindowEvent& event);

    void draw(Canvas& canvas, const Rect& area, bool hasFocus = true);

private:
    void moveTo(std::size_t index);
    void activate();
    void drawRow(Canvas& canvas, std::size_t index, const Rect& area, float lit);
    void drawScrollBar(Canvas& canvas) const;
    [[nodiscard]] std::vector<Rect> cellsOf(const Rect& row) const;

    UiContext ui_;
    Source source_;
    std::size_t count_ = 0;
    std::size_t selected_ = 0;
    std::size_t firstShown_ = 0;
    std::size_t rowsShown_ = 1;
    Rect scrollBar_;
    Drag drag_;
    Highlight highlight_;
};

} // namespace kickwell::app
