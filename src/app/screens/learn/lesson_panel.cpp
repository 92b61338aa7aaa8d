#include "app/screens/learn/lesson_panel.hpp"

#include "app/screens/learn/key_words.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {

void cutCourseHeading(Canvas& canvas, Rect& column, const Course& course, int stage,
                      const std::set<std::string>& solved, const std::function<void(int)>& open) {
    const ThemeColors& colors = canvas.colors();
    Rect line = column.cutTop(24);
    drawCaption(canvas,
                fmt::format("{number} of {count}", fmt::arg("number", stage + 1),
                            fmt::arg("count", course.size())),
                {line.right(), line.center().y}, Align::Right);
    drawCaption(canvas, course.mode.name, line.leftMiddle(), Align::Left, line.width - 90);

    Rect marks = column.cutTop(20);
    const float width = marks.width / static_cast<float>(course.size());
    for (int index = 0; index < course.size(); ++index) {
        const Rect place = marks.cutLeft(width);
        const Rect mark = place.inset(std::min(2.F, width / 4), index == stage ? 4 : 7);
        const Color unsolved = index == stage ? colors.text : faded(colors.muted, 0.45F);
        canvas.roundedFill(mark, 2,
                           solved.contains(course.steps[index].id) ? colors.accent : unsolved);
        canvas.addHotspot({place, [open, index] { open(index); }, {}});
    }
    column.cutTop(6);
}

void drawCourseDetails(Canvas& canvas, const Rect& area, const std::string& name,
                       const Course& course, const std::set<std::string>& solved) {
    constexpr int columns = 3;
    constexpr float rowHeight = 22;
    const ThemeColors& colors = canvas.colors();
    drawPanel(canvas, area);
    Rect list = area.inset(22, 14);
    Rect about = list.cutLeft(list.width * 0.3F);
    list.cutLeft(gutter);
    canvas.text(name, about.cutTop(34).leftMiddle(),
                {22, colors.text, true, Align::Left, about.width});
    canvas.paragraph(course.mode.description, about, {15, colors.muted});

    list.cutTop(6);
    const int rows = std::max(1, static_cast<int>(list.height / rowHeight));
    const float width = list.width / columns;
    for (int index = 0; index < std::min(course.size(), rows * columns); ++index) {
        const int column = index / rows;
        Rect row{list.x + static_cast<float>(column) * width,
                 list.y + static_cast<float>(index % rows) * rowHeight, width - 8, rowHeight};
        const Vec mark = row.cutLeft(18).leftMiddle() + Vec{5, 0};
        if (index + 1 == rows * columns && index + 1 < course.size()) {
            canvas.text(fmt::format("and {count} more", fmt::arg("count", course.size() - index)),
                        row.leftMiddle(), {14, colors.muted});
            return;
        }
        if (solved.contains(course.steps[index].id))
            canvas.disc(mark, 5, colors.accent);
        else
            canvas.ring(mark, 4.5F, 1.5F, colors.muted);
        canvas.text(course.mode.stages[index].name, row.leftMiddle(),
                    {.size = 14, .color = colors.text, .maxWidth = row.width});
    }
}

void cutLessonTask(Canvas& canvas, Rect& column, const std::string& name, const std::string& text) {
    TextStyle title{28, canvas.colors().text, true};
    shrinkToFit(canvas, name, title, column.width);
    canvas.text(name, column.cutTop(42).leftMiddle(), title);
    column.cutTop(canvas.paragraph(text, column, {18, canvas.colors().text}) + 10);
}

void drawLessonRemark(Canvas& canvas, Rect area, const LessonRemark& remark,
                      const InputMapper& input) {
    if (remark.title.empty()) return;
    canvas.text(remark.title, area.cutTop(28).leftMiddle(),
                {19, remark.color, true, Align::Left, area.width});
    if (!remark.text.empty())
        area.cutTop(canvas.paragraph(remark.text, area, {15, canvas.colors().muted}));
    if (!remark.keys.empty()) drawStepKeys(canvas, area, remark.keys, input, remark.currentKey);
}

} // namespace kickwell::app
