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
