#pragma once

#include "app/shell/scene.hpp"

namespace kickwell::app {

/// A scene whose work cannot wait while others cover it, such as a connection.
class LiveScene : public Scene {
public:
    /// Called at every poll, after the input. Returns whether there is something new to draw.
    virtual bool keepUp() = 0;
};

} // namespace kickwell::app
