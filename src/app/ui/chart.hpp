#pragma once

#include "app/render/canvas.hpp"

#include <functional>
#include <optional>
#include <string>
#include <vector>

namespace kickwell::app {

struct Series {
    std::vector<Vec> points; ///< In rising order of x.
    Color color;
    bool marksPoints = false;
    bool isFilled = false; ///< With a wash under its line.
    std::string name;      ///< For the legend, which a chart of several has.
};

struct Chart {
    std::string caption;
    std::vector<Series> series;
    std::function<std::string(float)> labelOfY;
    std::string firstLabel; ///< Under the two ends.
    std::string lastLabel;
    std::string whenEmpty;
    std::optional<float> top; ///< Of the y axis, in place of a round number above the values.
};

/// A line chart in a panel, with y from 0 to the greatest value.
void drawChart(Canvas& canvas, const Rect& area, const Chart& chart);

} // namespace kickwell::app
