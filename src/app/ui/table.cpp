#include "app/ui/table.hpp"

#include "app/ui/widgets.hpp"

#include <cmath>

namespace kickwell::app {
namespace {

constexpr float tightCellTextSize = 13;
constexpr float tableRowHeight = 32;
constexpr float tableHeadHeight = 28;
constexpr float tableMargin = 8;
constexpr float tableScrollBarWidth = 18;

Vec anchorIn(const Rect& cell, Align align) {
    if (align == Align::Center) return cell.center();
    return align == Align::Left ? cell.leftMiddle() : cell.rightMiddle();
}

} // namespace

void Table::setCount(std::size_t count) {
    count_ = count;
    select(selected_);
}

void Table::select(std::size_t index) { selected_ = count_ == 0 ? 0 : std::min(index, count_ - 1); }

void Table::moveTo(std::size_t index) {
    const std::size_t before = selected_;
    select(index);
    if (selected_ != before) ui_.audio->play(Effect::MenuMove);
}

float Table::fullHeight() const {
    return static_cast<float>(count_) * tableRowHeight + tableHeadHeight + 2 * tableMargin + 1;
}

void Table::turnPage(int step) {
    moveTo(step > 0 ? selected_ + rowsShown_ : selected_ - std::min(selected_, rowsShown_));
}

// NOLINTNEXTLINE(readability-make-member-function-const): the source may change the rows
void Table::activate() {
    if (count_ == 0) return;
    ui_.audio->play(Effect::MenuConfirm);
    source_.onActivate();
}

bool Table::handle(const CommandEvent& event) {
    if (!event.pressed) return false;
    switch (event.command) {
    case Command::MenuUp: moveTo(selected_ - std::min<std::size_t>(selected_, 1)); return true;
    case Command::MenuDown: moveTo(selected_ + 1); return true;
    case Command::Confirm: activate(); return true;
    default: return false;
    }
}

bool Table::handle(const WindowEvent& event) {
    if (const auto at = drag_.follow(event, *ui_.canvas, scrollBar_); at && count_ > rowsShown_) {
        const float share = std::clamp((at->y - scrollBar_.y) / scrollBar_.height, 0.F, 1.F);
        firstShown_ =
            static_cast<std::size_t>(std::lround(share * static_cast<float>(count_ - rowsShown_)));
        select(std::clamp(selected_, firstShown_, firstShown_ + rowsShown_ - 1));
        return true;
    }
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->down) return false;
    switch (key->key) {
    case Key::Home: moveTo(0); return true;
    case Key::End: moveTo(count_); return true;
    case Key::PageUp: turnPage(-1); return true;
    case Key::PageDown: turnPage(1); return true;
    default: return false;
    }
}

std::vector<Rect> Table::cellsOf(const Rect& row) const {
    float shares = 0;
    for (const TableColumn& column : source_.columns) shares += column.share;
    Rect rest = row.inset(6, 0);
    const float unit = rest.width / shares;
    std::vector<Rect> cells;
    cells.reserve(source_.columns.size());
    for (const TableColumn& column : source_.columns)
        cells.push_back(rest.cutLeft(column.share * unit).inset(6, 0));
    return cells;
}

void Table::draw(Canvas& canvas, const Rect& area, bool hasFocus) {
    drawPanel(canvas, area);
    Rect rows = area.inset(tableMargin);
    Rect head = rows.cutTop(tableHeadHeight);
    rowsShown_ = static_cast<std::size_t>(std::max(1.F, rows.height / tableRowHeight));
    scrollBar_ = rows.cutRight(count_ > rowsShown_ ? tableScrollBarWidth : 0);
    head.width = rows.width;
    const std::vector<Rect> cells = cellsOf(head);
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const TableColumn& column = source_.columns[index];
        drawCaption(canvas, column.caption, anchorIn(cells[index], column.align), column.align,
                    cells[index].width + 8);
    }

    firstShown_ =
        std::clamp(firstShown_, selected_ - std::min(selected_, rowsShown_ - 1), selected_);
    firstShown_ = std::min(firstShown_, count_ - std::min(count_, rowsShown_));
    const auto rowOf = [&](std::size_t index) {
        return Rect{rows.x, rows.y + static_cast<float>(index - firstShown_) * tableRowHeight,
                    rows.width, tableRowHeight};
    };
    if (count_ == 0) return;
    const ThemeColors& colors = canvas.colors();
    const Rect plate = highlight_.follow(canvas, rowOf(selected_));
    canvas.roundedFill(plate.inset(0, 1), canvas.theme().cornerRadius * 0.8F,
                       hasFocus ? colors.accent : mixed(colors.panel, colors.line, 0.5F));
    for (std::size_t index = firstShown_; index < std::min(count_, firstShown_ + rowsShown_);
         ++index)
        drawRow(canvas, index, rowOf(index), hasFocus ? shareCovered(rowOf(index), plate) : 0);
    if (count_ > rowsShown_) drawScrollBar(canvas);
}

void Table::drawRow(Canvas& canvas, std::size_t index, const Rect& area, float lit) {
    const ThemeColors& colors = canvas.colors();
    const auto point = [this, index] {
        moveTo(index);
        if (source_.onPoint) source_.onPoint();
    };
    canvas.addHotspot({area,
                       [this, point] {
                           point();
                           activate();
                       },
                       point});

    const TableRow row = source_.rowAt(index);
    const std::vector<Rect> cells = cellsOf(area);
    for (std::size_t place = 0; place < cells.size(); ++place) {
        const TableColumn& column = source_.columns[place];
        if (column.isIcon && row.drawIcon) row.drawIcon(canvas, cells[place].inset(-6, 4));
        Color color = colors.muted;
        if (column.isMain) color = row.isMarked ? colors.accent : colors.text;
        TextStyle style{.size = column.isMain ? 16.F : 15.F,
                        .color = mixed(color, colors.onAccent, lit),
                        .bold = column.isMain && row.isMarked,
                        .align = column.align,
                        .tabular = true};
        const std::string& text = row.cells.at(place);
        if (canvas.textWidth(text, style) > cells[place].width) style.size = tightCellTextSize;
        style.maxWidth = cells[place].width;
        canvas.text(text, anchorIn(cells[place], column.align), style);
    }
}

void Table::drawScrollBar(Canvas& canvas) const {
    const Rect track = scrollBar_.centered({6, scrollBar_.height});
    const float thumb =
        std::max(24.F, track.height * static_cast<float>(rowsShown_) / static_cast<float>(count_));
    const float share = static_cast<float>(firstShown_) / static_cast<float>(count_ - rowsShown_);
    canvas.roundedFill(track, 3, mixed(canvas.colors().panel, canvas.colors().line, 0.5F));
    canvas.roundedFill({track.x, track.y + share * (track.height - thumb), track.width, thumb}, 3,
                       drag_.isActive() ? canvas.colors().accent : canvas.colors().muted);
}

} // namespace kickwell::app
