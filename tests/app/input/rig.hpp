#pragma once

#include "app/input/control_files.hpp"
#include "app/input/input_mapper.hpp"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <string>
#include <vector>

namespace kickwell::test {

inline const app::ControlFiles& shippedControls() {
    static const app::ControlFiles files = [] {
        json::Diagnostics diagnostics;
        app::ControlFiles loaded = app::loadControlFiles(diagnostics);
        diagnostics.throwIfErrors();
        return loaded;
    }();
    return files;
}

/// The pad of the tests. Its numbers are its own, so that they hold on every system.
inline app::PadLayout testPadLayout() {
    using app::PadAxis;
    using app::PadInput;
    const auto low = [](PadAxis axis) { return PadInput::axisHalf(axis, false); };
    const auto high = [](PadAxis axis) { return PadInput::axisHalf(axis, true); };
    app::PadLayout layout;
    layout.inputs = {low(PadAxis::PovY),  high(PadAxis::PovY), low(PadAxis::PovX),
                     high(PadAxis::PovX), low(PadAxis::Y),     high(PadAxis::Y),
                     low(PadAxis::X),     high(PadAxis::X),    PadInput::button(0),
                     PadInput::button(1), PadInput::button(2), PadInput::button(3),
                     PadInput::button(4), PadInput::button(5), high(PadAxis::Z),
                     high(PadAxis::R),    PadInput::button(6), PadInput::button(7)};
    return layout;
}

/// A mapper and a clock. Each call is one poll, and gives its commands as text: "+left -cw", with
/// "*" for a repeat and "@1" for the second seat.
class InputRig {
public:
    enum class Listen : std::uint8_t { Game, Menu, Both };

    explicit InputRig(Listen listen = Listen::Game,
                      const app::Controls& controls = shippedControls().defaults(),
                      std::vector<app::PadLayout> layouts = {testPadLayout()})
        : mapper(controls, std::move(layouts)), listen_(listen) {}

    std::string poll(const std::vector<app::WindowEvent>& events, int milliseconds = 1) {
        now += std::chrono::milliseconds(milliseconds);
        const auto reported = mapper.update(events, now);
        last.assign(reported.begin(), reported.end());
        std::string text;
        for (const app::CommandEvent& event : last) {
            if (listen_ == (app::isMenuCommand(event.command) ? Listen::Game : Listen::Menu))
                continue;
            text += (text.empty() ? "" : " ") + describe(event);
        }
        return text;
    }

    std::string wait(int milliseconds) { return poll({}, milliseconds); }
    std::string down(app::Key key) { return poll({app::KeyEvent{key, true}}); }
    std::string up(app::Key key) { return poll({app::KeyEvent{key, false}}); }
    std::string plug(int pad = 0, std::array<float, app::padAxisCount> axes = {}) {
        return poll({app::PadConnectEvent{pad, {"Test pad"}, axes}});
    }
    std::string button(int number, bool down, int pad = 0) {
        return poll({app::PadButtonEvent{pad, number, down}});
    }
    std::string axis(app::PadAxis which, float value) {
        return poll({app::PadAxisEvent{0, which, value}});
    }

    /// Presses and lets go of one input of a `VirtualPad`, and names the commands that it pressed.
    std::string tap(auto& pad, const std::string& input) {
        std::string text = poll(pad.set(input, true), 100);
        poll(pad.set(input, false));
        std::erase(text, '+');
        return text;
    }
    /// The same for several, with "|" between.
    std::string tapEach(auto& pad, const std::vector<std::string>& inputs) {
        std::vector<std::string> all;
        all.reserve(inputs.size());
        for (const std::string& input : inputs) all.push_back(tap(pad, input));
        return fmt::to_string(fmt::join(all, "|"));
    }

    app::InputMapper mapper;
    app::InputTime now;
    std::vector<app::CommandEvent> last;

private:
    static std::string describe(const app::CommandEvent& event) {
        const std::string sign = event.pressed ? "+" : "-";
        return (event.repeat ? "*" : sign) + std::string(app::commandName(event.command)) +
               (event.seat > 0 ? "@" + std::to_string(event.seat) : "");
    }

    Listen listen_;
};

} // namespace kickwell::test
