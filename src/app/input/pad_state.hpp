#pragma once

#include "app/input/controls.hpp"
#include "app/input/pad_layout.hpp"

#include <bitset>
#include <chrono>

namespace kickwell::app {

using InputTime = std::chrono::steady_clock::time_point;

/// One connected pad: turns its buttons and axes into inputs that are either down or up.
class PadState {
public:
    using Inputs = std::bitset<PadInput::count>;

    static constexpr std::chrono::milliseconds bounceTime{40};

    /// The closest of the player's `layouts` wins over the pad's mapping.
    PadState(PadConnectEvent connection, std::span<const PadLayout> layouts);

    void chooseLayout(std::span<const PadLayout> layouts);

    /// Whether to settle before `event`, since it would undo a press that has not been seen.
    [[nodiscard]] bool undoes(const PadButtonEvent& event) const;
    [[nodiscard]] bool undoes(const PadAxisEvent& event) const;

    void apply(const PadButtonEvent& event);
    void apply(const PadAxisEvent& event);

    /// Takes in all that was applied, as one moment, and gives the inputs that changed.
    [[nodiscard]] Inputs settle(const Controls& controls, InputTime now);

    [[nodiscard]] bool isDown(PadInput input) const;
    /// Whether `input` was let go too recently for a press at `now` to be a new one.
    [[nodiscard]] bool isBounce(PadInput input, InputTime now) const;
    /// Whether `input` is a direction that is held together with one at right angles to it.
    [[nodiscard]] bool isDiagonal(PadInput input) const;

    [[nodiscard]] const PadLayout& layout() const { return layout_; }
    [[nodiscard]] const PadIdentity& identity() const { return connection_.identity; }

private:
    [[nodiscard]] float travel(PadInput input) const;
    [[nodiscard]] std::array<std::optional<PadInput>, 2> across(PadInput input) const;
    [[nodiscard]] bool leansElsewhere(PadInput input) const;
    [[nodiscard]] bool countsAsDown(PadInput input, const Controls& controls) const;

    PadConnectEvent connection_;
    PadLayout layout_;
    std::bitset<padButtonCount> buttons_;
    std::array<float, padAxisCount> axes_{};
    std::array<float, padAxisCount> rest_{};
    std::bitset<padAxisCount> heard_;
    Inputs down_;
    std::array<InputTime, PadInput::count> bouncesUntil_{};
    bool moved_ = false;
};

} // namespace kickwell::app
