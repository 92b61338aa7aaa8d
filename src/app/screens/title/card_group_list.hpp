#pragma once

#include "app/screens/title/card_cursor.hpp"
#include "app/ui/highlight.hpp"

#include <functional>
#include <span>
#include <utility>

namespace kickwell::app {

/// The names of a page's groups of cards, down its left side.
class CardGroupList {
public:
    CardGroupList(bool countsMedals, std::function<void(std::size_t group)> onClick)
        : countsMedals_(countsMedals), onClick_(std::move(onClick)) {}

    /// Counting medals completes the cards.
    void draw(Canvas& canvas, Rect area, std::span<CardGroup> groups, const CardCursor& cursor);

private:
    bool countsMedals_;
    std::function<void(std::size_t)> onClick_;
    Highlight highlight_;
    std::size_t firstShown_ = 0;
};

} // namespace kickwell::app
