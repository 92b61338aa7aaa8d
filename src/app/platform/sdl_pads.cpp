#include "app/platform/sdl_pads.hpp"

#include "base/text.hpp"
#include "os/system.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>
#include <fmt/format.h>

#include <algorithm>
#include <optional>
#include <utility>

namespace kickwell::app {
namespace {

using Joystick = std::unique_ptr<SDL_Joystick, decltype(&SDL_JoystickClose)>;

bool startSdl() {
    SDL_SetMainReady();
    SDL_SetHint(SDL_HINT_NO_SIGNAL_HANDLERS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_ALLOW_BACKGROUND_EVENTS, "1");
    SDL_SetHint(SDL_HINT_JOYSTICK_THREAD, "1"); // Windows tells of new pads through a window.
    SDL_SetHint(SDL_HINT_GAMECONTROLLER_USE_BUTTON_LABELS, "0");
    // SDL's own drivers number buttons unlike the kernel's, whose numbers players have stored.
    if (os::systemName() == "linux") SDL_SetHint(SDL_HINT_JOYSTICK_HIDAPI, "0");
    if (SDL_InitSubSystem(SDL_INIT_GAMECONTROLLER) == 0) return true;
    fmt::print(stderr, "kickwell: warning: pads will not work: {cause}\n",
               fmt::arg("cause", SDL_GetError()));
    return false;
}

/// SDL numbers a pad's axes in the order of Linux's codes, leaving out the hats. An axis is named
/// after its code, so that the name does not depend on which others the pad has.
std::vector<PadAxis> axisOrderOf(std::vector<int> codes, int count) {
    static constexpr std::array named{PadAxis::X, PadAxis::Y, PadAxis::Z, PadAxis::U,
                                      PadAxis::V, PadAxis::R, PadAxis::Z, PadAxis::R};
    constexpr int firstHatCode = 0x10;
    constexpr int lastHatCode = 0x17;
    std::erase_if(codes, [](int code) { return code >= firstHatCode && code <= lastHatCode; });

    std::vector<PadAxis> order;
    int other = static_cast<int>(PadAxis::FirstOther);
    for (std::size_t index = 0; std::cmp_less(index, count) && other < padAxisCount; ++index) {
        const auto code =
            std::ssize(codes) == count ? static_cast<std::size_t>(codes[index]) : index;
        const bool hasName = code < named.size() && std::ranges::count(order, named.at(code)) == 0;
        order.push_back(hasName ? named.at(code) : static_cast<PadAxis>(other++));
    }
    return order;
}

PadFamily familyOf(int device) {
    switch (SDL_GameControllerTypeForIndex(device)) {
    case SDL_CONTROLLER_TYPE_XBOX360: return PadFamily::Xbox360;
    case SDL_CONTROLLER_TYPE_XBOXONE: return PadFamily::XboxOne;
    case SDL_CONTROLLER_TYPE_PS3: return PadFamily::PlayStation3;
    case SDL_CONTROLLER_TYPE_PS4: return PadFamily::PlayStation4;
    case SDL_CONTROLLER_TYPE_PS5: return PadFamily::PlayStation5;
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_PRO:
    case SDL_CONTROLLER_TYPE_NINTENDO_SWITCH_JOYCON_PAIR: return PadFamily::Switch;
    default: return PadFamily::Other;
    }
}

std::string textOfSdl(const char* text) { return text == nullptr ? "" : text; }

PadIdentity identityOf(int device) {
    std::array<char, 33> guid{};
    SDL_JoystickGetGUIDString(SDL_JoystickGetDeviceGUID(device), guid.data(), guid.size());
    return {printable(textOfSdl(SDL_JoystickNameForIndex(device))),
            SDL_JoystickGetDeviceVendor(device), SDL_JoystickGetDeviceProduct(device), guid.data(),
            familyOf(device)};
}

float axisValueOf(Sint16 value) { return std::max(-1.F, static_cast<float>(value) / 32767); }

float hatValueOf(unsigned hat, unsigned negative, unsigned positive) {
    return ((hat & positive) != 0 ? 1.F : 0.F) - ((hat & negative) != 0 ? 1.F : 0.F);
}

} // namespace

struct Pads::Native {
    struct OpenPad {
        Joystick joystick{nullptr, SDL_JoystickClose};
        std::vector<PadAxis> axisOrder;
        std::array<float, 2> hat{};
    };

    bool started = startSdl();
    std::vector<std::string> playerMappings;
    AxisCodes axisCodes;
    std::array<OpenPad, maxPads> pads;

    /// SDL makes up a mapping for a Linux pad that it does not know, from the codes of its buttons.
    /// That is sound where a driver chose the codes. Where they were merely dealt out in a row,
    /// which puts "x" and "y" on the fourth and fifth, it is a guess.
    [[nodiscard]] bool isGuess(const std::string& mapping, int device) const {
        const std::string sign =
            fmt::format(",{name},a:b0,b:b1,x:b3,y:b4,",
                        fmt::arg("name", textOfSdl(SDL_JoystickNameForIndex(device))));
        const auto hasSign = [&sign](const std::string& line) {
            return line.find(sign) != std::string::npos;
        };
        return hasSign(mapping) && std::ranges::none_of(playerMappings, hasSign);
    }

    [[nodiscard]] std::string mappingOf(int device) const {
        const std::unique_ptr<char, decltype(&SDL_free)> line{
            SDL_GameControllerMappingForDeviceIndex(device), SDL_free};
        const std::string mapping = textOfSdl(line.get());
        return isGuess(mapping, device) ? "" : mapping;
    }

    [[nodiscard]] std::optional<int> slotOf(const SDL_Joystick* joystick) const {
        for (std::size_t slot = 0; slot < pads.size(); ++slot)
            if (pads.at(slot).joystick.get() == joystick) return static_cast<int>(slot);
        return std::nullopt;
    }

    [[nodiscard]] std::optional<int> slotOfId(SDL_JoystickID id) const {
        const SDL_Joystick* joystick = SDL_JoystickFromInstanceID(id);
        return joystick == nullptr ? std::nullopt : slotOf(joystick);
    }

    OpenPad& padAt(int slot) { return pads.at(static_cast<std::size_t>(slot)); }

    void connect(int device, std::vector<WindowEvent>& events) {
        const std::optional<int> slot = slotOf(nullptr);
        if (!slot || slotOfId(SDL_JoystickGetDeviceInstanceID(device))) return;
        Joystick joystick{SDL_JoystickOpen(device), SDL_JoystickClose};
        if (!joystick) return;
        PadConnectEvent event{
            .pad = *slot,
            .identity = identityOf(device),
            .mapping = mappingOf(device),
            .axisOrder = axisOrderOf(axisCodes(textOfSdl(SDL_JoystickPathForIndex(device))),
                                     SDL_JoystickNumAxes(joystick.get()))};
        for (std::size_t axis = 0; axis < event.axisOrder.size(); ++axis)
            event.axes.at(static_cast<std::size_t>(event.axisOrder[axis])) =
                axisValueOf(SDL_JoystickGetAxis(joystick.get(), static_cast<int>(axis)));
        padAt(*slot) = {std::move(joystick), event.axisOrder};
        events.emplace_back(std::move(event));
    }

    /// The index in an event is stale if another pad has left since, so look at them all.
    void connectNewPads(std::vector<WindowEvent>& events) {
        for (int device = 0; device < SDL_NumJoysticks(); ++device) connect(device, events);
    }

    void disconnect(SDL_JoystickID id, std::vector<WindowEvent>& events) {
        const std::optional<int> slot = slotOfId(id);
        if (!slot) return;
        padAt(*slot) = {};
        events.emplace_back(PadDisconnectEvent{*slot});
    }

    void translate(const SDL_JoyButtonEvent& event, std::vector<WindowEvent>& events) const {
        if (const auto slot = slotOfId(event.which); slot && event.button < padButtonCount)
            events.emplace_back(PadButtonEvent{*slot, event.button, event.state == SDL_PRESSED});
    }

    void translate(const SDL_JoyAxisEvent& event, std::vector<WindowEvent>& events) {
        const std::optional<int> slot = slotOfId(event.which);
        if (!slot || event.axis >= padAt(*slot).axisOrder.size()) return;
        events.emplace_back(
            PadAxisEvent{*slot, padAt(*slot).axisOrder[event.axis], axisValueOf(event.value)});
    }

    void translate(const SDL_JoyHatEvent& event, std::vector<WindowEvent>& events) {
        const std::optional<int> slot = slotOfId(event.which);
        if (!slot || event.hat != 0) return;
        const std::array now{hatValueOf(event.value, SDL_HAT_LEFT, SDL_HAT_RIGHT),
                             hatValueOf(event.value, SDL_HAT_UP, SDL_HAT_DOWN)};
        const std::array before = std::exchange(padAt(*slot).hat, now);
        if (now[0] != before[0]) events.emplace_back(PadAxisEvent{*slot, PadAxis::PovX, now[0]});
        if (now[1] != before[1]) events.emplace_back(PadAxisEvent{*slot, PadAxis::PovY, now[1]});
    }
};

Pads::Pads(std::span<const std::string> mappings, AxisCodes axisCodes)
    : native_(std::make_unique<Native>()) {
    native_->axisCodes = std::move(axisCodes);
    if (!native_->started) return;
    native_->playerMappings.assign(mappings.begin(), mappings.end());
    for (const std::string& mapping : mappings) SDL_GameControllerAddMapping(mapping.c_str());
}

Pads::~Pads() {
    native_.reset();
    SDL_Quit();
}

void Pads::poll(std::vector<WindowEvent>& events) {
    if (!native_->started) return;
    SDL_JoystickUpdate();
    SDL_Event event;
    while (SDL_PeepEvents(&event, 1, SDL_GETEVENT, SDL_FIRSTEVENT, SDL_LASTEVENT) > 0) {
        switch (event.type) {
        case SDL_JOYDEVICEADDED: native_->connectNewPads(events); break;
        case SDL_JOYDEVICEREMOVED: native_->disconnect(event.jdevice.which, events); break;
        case SDL_JOYBUTTONDOWN:
        case SDL_JOYBUTTONUP: native_->translate(event.jbutton, events); break;
        case SDL_JOYAXISMOTION: native_->translate(event.jaxis, events); break;
        case SDL_JOYHATMOTION: native_->translate(event.jhat, events); break;
        default: break;
        }
    }
}

} // namespace kickwell::app
