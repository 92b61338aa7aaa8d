#pragma once

#include "app/render/blocks.hpp"
#include "app/screens/lab/kick_lab.hpp"

namespace kickwell::app {

/// The Kick Lab's board, with one test of the latest turn on show. Returns where it went.
BoardLayout drawLabBoard(Canvas& canvas, Rect area, const KickLab& lab, std::size_t shown);

/// The tests of a turn, each with a small picture, in a list that scrolls.
class TestList {
public:
    /// `lab` must have a trial, whose tests come from the kick table that is called `table`.
    void draw(Canvas& canvas, Rect area, const KickLab& lab, const std::string& table,
              std::size_t shown, const std::function<void(std::size_t)>& onClick);

private:
    std::size_t first_ = 0;
};

} // namespace kickwell::app
