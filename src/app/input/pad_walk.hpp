#pragma once

#include "app/input/input_mapper.hpp"

namespace kickwell::app {

/// Learns a pad's layout by asking for its controls, one at a time. Once the pad has shown its
/// south and east buttons, those skip a step and go back one, so no keyboard is needed.
class PadWalk {
public:
    static constexpr std::array steps{
        PadControl::DpadUp,        PadControl::DpadDown,    PadControl::DpadLeft,
        PadControl::DpadRight,     PadControl::South,       PadControl::East,
        PadControl::West,          PadControl::North,       PadControl::LeftShoulder,
        PadControl::RightShoulder, PadControl::LeftTrigger, PadControl::RightTrigger,
        PadControl::Start,         PadControl::Select,      PadControl::StickLeft,
        PadControl::StickUp};
    /// The first steps, without which a pad can neither play nor work a menu.
    static constexpr std::size_t requiredSteps = 6;

    enum class Answer : std::uint8_t { None, Taken, Refused };

    explicit PadWalk(Device device) : device_(device) {}

    /// Call after each update of `mapper`. An input that already has a control is refused.
    Answer update(const InputMapper& mapper);

    void skip();
    void goBack();

    [[nodiscard]] bool canSkip() const { return step_ >= requiredSteps && !isDone(); }
    [[nodiscard]] bool isDone() const { return step_ == steps.size(); }
    [[nodiscard]] std::size_t step() const { return step_; }
    [[nodiscard]] const PadLayout& layout() const { return layout_; }

private:
    Answer take(PadInput input);
    void assign(std::optional<PadInput> input);

    Device device_;
    PadLayout layout_;
    std::size_t step_ = 0;
    std::optional<PadInput> held_;
};

} // namespace kickwell::app
