#pragma once

#include "app/render/canvas.hpp"

namespace kickwell::app {

/// A skyline of distant stacks behind every scene. Each level has its own outline and colour, and
/// the picture only moves while it changes from one to the next.
class Backdrop {
public:
    /// `stage` counts from 0.
    void draw(Canvas& canvas, int stage);

private:
    int stage_ = 0;
    int previousStage_ = 0;
    Time changedAt_;
};

} // namespace kickwell::app
