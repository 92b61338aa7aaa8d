#pragma once

#include "app/render/canvas.hpp"

#include <deque>
#include <optional>
#include <string>

namespace kickwell::app {

/// Short messages that appear over any scene, and go away once there has been time to read them.
class Notices {
public:
    void add(const std::string& text);

    /// Removes those that have had their time; returns whether there were any.
    bool expire(Time now);

    [[nodiscard]] bool hasNews() const { return hasNews_; }
    void draw(Canvas& canvas);

private:
    struct Notice {
        std::string text;
        std::optional<Time> shownAt;
    };

    /// Starts the time of those that have found a place on the screen.
    void start(Time now);

    std::deque<Notice> notices_;
    bool hasNews_ = false;
};

} // namespace kickwell::app
