#pragma once

#include "app/render/canvas.hpp"

#include <optional>
#include <string>

namespace kickwell::app {

/// The restart key or button being held, as a long game asks for.
class RestartHold {
public:
    /// `key` is what the player calls it.
    void press(Time now, std::string key);
    void release(Time now);

    [[nodiscard]] bool isComplete(Time now) const;

    /// Its progress; after a tap, for a moment, what it takes.
    void draw(Canvas& canvas, Time now) const;

private:
    std::string key_;
    std::optional<Time> pressedAt_;
    std::optional<Time> releasedAt_;
};

} // namespace kickwell::app
