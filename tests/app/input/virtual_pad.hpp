#pragma once

#include "app/platform/sdl_pads.hpp"

#define SDL_MAIN_HANDLED
#include <SDL.h>

#include <algorithm>
#include <array>
#include <memory>
#include <stdexcept>
#include <string>
#include <vector>

namespace kickwell::test {

/// A pad as Linux presents it.
struct PadModel {
    std::string name;
    std::string guid; ///< That of the real pad, under which SDL's database has it.
    std::uint16_t vendor = 0;
    std::uint16_t product = 0;
    std::vector<int> axisCodes;
    std::vector<int> triggerAxes; ///< These rest at their low end.
    std::uint16_t hats = 1;
    std::string inferred; ///< What SDL would make of its event codes, if the database lacks it.
};

inline const PadModel switchPro{"Nintendo Switch Pro Controller",
                                "030000007e0500000920000011810000",
                                0x057e,
                                0x2009,
                                {0, 1, 3, 4}};
inline const PadModel eightBitDoPro2{
    "8BitDo Pro 2", "03000000c82d00000660000011010000", 0x2dc8, 0x6006, {0, 1, 2, 5, 9, 10},
    {4, 5}};
inline const PadModel eightBitDoUltimate{
    "8BitDo Ultimate Wireless Controller",
    "",
    0x2dc8,
    0x3106,
    {0, 1, 2, 3, 4, 5},
    {2, 5},
    1,
    "a:b0,b:b1,x:b2,y:b3,back:b6,guide:b8,start:b7,leftshoulder:b4,rightshoulder:b5,dpup:h0.1,"
    "dpdown:h0.4,dpleft:h0.8,dpright:h0.2,leftx:a0,lefty:a1,lefttrigger:a2,righttrigger:a5,"};
inline const PadModel dualSense{"DualSense Wireless Controller",
                                "030000004c050000e60c000011810000",
                                0x054c,
                                0x0ce6,
                                {0, 1, 2, 3, 4, 5},
                                {2, 5}};
inline const PadModel xbox360{"Microsoft X-Box 360 pad",
                              "030000005e0400008e02000014010000",
                              0x045e,
                              0x028e,
                              {0, 1, 2, 3, 4, 5},
                              {2, 5}};
inline const PadModel xboxSeries{"Xbox Wireless Controller",
                                 "050000005e040000130b000011050000",
                                 0x045e,
                                 0x0b13,
                                 {0, 1, 2, 5, 9, 10},
                                 {4, 5}};
inline const PadModel snesClone{
    "USB Gamepad", "03000000790000001100000010010000", 0x0079, 0x0011, {0, 1}, {}, 0};
inline const PadModel nobodysPad{"Nobody's pad", "", 0xf00d, 0x0001, {0, 1, 2}, {2}};

/// `app::Pads` with one of SDL's virtual pads, and deaf to any real one.
class VirtualPad {
public:
    explicit VirtualPad(PadModel model, const std::vector<std::string>& mappings = {})
        : model_(std::move(model)) {
        SDL_SetHint(SDL_HINT_GAMECONTROLLER_IGNORE_DEVICES_EXCEPT, "0xffff/0xffff");
        pads_ = std::make_unique<app::Pads>(
            mappings, [this](const std::filesystem::path&) { return model_.axisCodes; });
    }
    VirtualPad(const VirtualPad&) = delete;
    VirtualPad& operator=(const VirtualPad&) = delete;
    ~VirtualPad() = default;

    /// Each of these gives the events of the poll that follows it.
    std::vector<app::WindowEvent> plug() {
        const SDL_VirtualJoystickDesc description{.version = SDL_VIRTUAL_JOYSTICK_DESC_VERSION,
                                                  .naxes =
                                                      static_cast<Uint16>(model_.axisCodes.size()),
                                                  .nbuttons = 32,
                                                  .nhats = model_.hats,
                                                  .vendor_id = model_.vendor,
                                                  .product_id = model_.product,
                                                  .name = model_.name.c_str()};
        device_ = SDL_JoystickAttachVirtualEx(&description);
        joystick_ = SDL_JoystickOpen(device_);
        if (joystick_ == nullptr) throw std::runtime_error(SDL_GetError());
        takeRealMapping();
        for (const int trigger : model_.triggerAxes)
            SDL_JoystickSetVirtualAxis(joystick_, trigger, SDL_JOYSTICK_AXIS_MIN);
        // A real pad's triggers are at rest from the start, and do not move there.
        SDL_JoystickUpdate();
        SDL_FlushEvent(SDL_JOYAXISMOTION);
        return poll();
    }

    std::vector<app::WindowEvent> unplug() {
        SDL_JoystickClose(joystick_);
        SDL_JoystickDetachVirtual(device_);
        return poll();
    }

    std::vector<app::WindowEvent> button(int number, bool down) {
        SDL_JoystickSetVirtualButton(joystick_, number, down ? SDL_PRESSED : SDL_RELEASED);
        return poll();
    }

    /// Pushes or lets go of what a mapping would call "b3", "h0.4", "+a2" or "-a1".
    std::vector<app::WindowEvent> set(const std::string& input, bool down) {
        if (input.front() == 'b') return button(std::stoi(input.substr(1)), down);
        if (input.front() == 'h') {
            const int mask = down ? std::stoi(input.substr(3)) : 0;
            SDL_JoystickSetVirtualHat(joystick_, 0, static_cast<Uint8>(mask));
            return poll();
        }
        const int axis = std::stoi(input.substr(2));
        int value = std::ranges::count(model_.triggerAxes, axis) > 0 ? SDL_JOYSTICK_AXIS_MIN : 0;
        if (down) value = input.front() == '+' ? SDL_JOYSTICK_AXIS_MAX : SDL_JOYSTICK_AXIS_MIN;
        SDL_JoystickSetVirtualAxis(joystick_, axis, static_cast<Sint16>(value));
        return poll();
    }

    std::vector<app::WindowEvent> poll() {
        std::vector<app::WindowEvent> events;
        pads_->poll(events);
        return events;
    }

private:
    /// A virtual pad's GUID says that it is virtual, so the database does not find it by itself.
    void takeRealMapping() const {
        std::string mapping =
            model_.inferred.empty() ? "" : "," + model_.name + "," + model_.inferred;
        if (!model_.guid.empty()) {
            const std::unique_ptr<char, decltype(&SDL_free)> line{
                SDL_GameControllerMappingForGUID(
                    SDL_JoystickGetGUIDFromString(model_.guid.c_str())),
                SDL_free};
            if (!line) throw std::runtime_error(SDL_GetError());
            mapping = std::string{line.get()}.substr(model_.guid.size());
        }
        std::array<char, 33> guid{};
        SDL_JoystickGetGUIDString(SDL_JoystickGetGUID(joystick_), guid.data(), guid.size());
        if (!mapping.empty()) SDL_GameControllerAddMapping((guid.data() + mapping).c_str());
    }

    PadModel model_;
    std::unique_ptr<app::Pads> pads_;
    SDL_Joystick* joystick_ = nullptr;
    int device_ = -1;
};

} // namespace kickwell::test
