#include "app/input/binding_capture.hpp"

#include <algorithm>

namespace kickwell::app {

BindingCapture::State BindingCapture::update(InputMapper& mapper, InputTime now) {
    if (state_ != State::Waiting || now <= started_) return state_;
    if (const std::optional<Binding> press = mapper.firstPress()) {
        const bool takesEscape = command_ == Command::Pause || command_ == Command::Back;
        state_ =
            *press == Binding{Key::Escape} && !takesEscape ? State::Cancelled : State::Captured;
        binding_ = *press;
        // Or a captured direction would go on to repeat in the menu.
        mapper.releaseAll();
    } else if (mapper.interrupted() || now - started_ >= patience) {
        state_ = State::Cancelled;
    }
    return state_;
}

int BindingCapture::secondsLeft(InputTime now) const {
    const auto left = std::chrono::ceil<std::chrono::seconds>(started_ + patience - now);
    return std::max(0, static_cast<int>(left.count()));
}

} // namespace kickwell::app
