#pragma once

#include "app/screens/learn/course.hpp"
#include "app/shell/context.hpp"

namespace kickwell::app {

/// Opens a course at its first unsolved stage.
[[nodiscard]] std::unique_ptr<Scene> makeLessonScene(Context& context,
                                                     std::shared_ptr<const Course> course);

} // namespace kickwell::app
