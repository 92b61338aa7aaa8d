#pragma once

#include "app/render/canvas.hpp"
#include "app/screens/learn/course.hpp"

#include <functional>
#include <span>

namespace kickwell::app {

/// A word on how the stage is going.
struct LessonRemark {
    std::string title;
    std::string text;
    Color color;
    std::span<const ScenarioStep> keys;
    std::optional<std::size_t> currentKey;
};

/// Cuts from the top of `column` the course's name, and a mark for each stage, which can be
/// clicked.
void cutCourseHeading(Canvas& canvas, Rect& column, const Course& course, int stage,
                      const std::set<std::string>& solved, const std::function<void(int)>& open);

/// Cuts the stage's name and its task.
void cutLessonTask(Canvas& canvas, Rect& column, const std::string& name, const std::string& text);

class InputMapper;
void drawLessonRemark(Canvas& canvas, Rect area, const LessonRemark& remark,
                      const InputMapper& input);

/// For a course's card: what it is about, its stages, and which of them are solved.
void drawCourseDetails(Canvas& canvas, const Rect& area, const std::string& name,
                       const Course& course, const std::set<std::string>& solved);

} // namespace kickwell::app
