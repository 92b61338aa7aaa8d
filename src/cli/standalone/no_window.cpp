// Takes the place of app/desktop.cpp where KICKWELL_BUILD_WINDOW is off.
#include "app/application.hpp"
#include "app/file_check.hpp"

#include <stdexcept>

void kickwell::app::run(const Launch& /*launch*/) {
    throw std::runtime_error(
        "this build has no window; to play, build with KICKWELL_BUILD_WINDOW on");
}

kickwell::json::Diagnostics kickwell::app::checkFile(FileKind /*kind*/, const Location& /*file*/) {
    throw std::runtime_error("this build has no window; to check themes, music, controls or "
                             "settings, build with KICKWELL_BUILD_WINDOW on");
}
