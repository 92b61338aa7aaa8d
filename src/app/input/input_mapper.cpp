#include "app/input/input_mapper.hpp"

#include <algorithm>
#include <utility>

namespace kickwell::app {
namespace {

/// Whether a command acts for as long as it is held, so that a second input adds nothing to it.
bool actsWhileHeld(Command command) {
    return command == Command::Left || command == Command::Right || command == Command::SoftDrop ||
           isMenuDirection(command);
}

std::size_t slotOf(Device device) { return static_cast<std::size_t>(device.pad); }

} // namespace

InputMapper::InputMapper(const Controls& controls, std::vector<PadLayout> layouts,
                         std::function<std::string(Key)> keyLabel)
    : controls_(controls.withMenuAccess()), layouts_(std::move(layouts)),
      keyLabel_(std::move(keyLabel)) {}

std::span<const CommandEvent> InputMapper::update(std::span<const WindowEvent> events,
                                                  InputTime now) {
    now_ = now;
    interrupted_ = false;
    firstPress_.reset();
    firstPadPress_.reset();
    unknownPad_.reset();
    for (const WindowEvent& event : events) handle(event);
    for (int pad = 0; pad < maxPads; ++pad) settlePad({pad});
    repeatMenuDirection();

    // Two lists, so that whoever reads the result may call releaseAll meanwhile.
    reported_.clear();
    std::swap(reported_, pending_);
    for (CommandEvent& event : reported_) event.time = now;
    return reported_;
}

void InputMapper::setControls(const Controls& controls) {
    releaseAll();
    controls_ = controls.withMenuAccess();
}

void InputMapper::setSeats(std::vector<PlayerControls> seats) {
    releaseAll();
    seats_ = std::move(seats);
}

void InputMapper::addLayout(PadLayout layout) {
    releaseAll();
    layouts_.insert(layouts_.begin(), std::move(layout));
    for (std::optional<PadState>& pad : pads_)
        if (pad) pad->chooseLayout(layouts_);
}

void InputMapper::releaseAll() {
    releaseWhere([](const Grip&) { return true; });
}

void InputMapper::releaseMenuCommands() {
    releaseWhere([](const Grip& grip) { return isMenuCommand(grip.command); });
}

std::vector<Action> InputMapper::heldActions(int seat) const {
    std::vector<Action> actions;
    for (const Grip& grip : grips_) {
        const std::optional<Action> action = actionOf(grip.command);
        if (!action || grip.seat != seat) continue;
        std::erase(actions, *action);
        actions.push_back(*action);
    }
    return actions;
}

bool InputMapper::isHeld(Command command, int seat) const {
    return std::ranges::any_of(grips_, [command, seat](const Grip& grip) {
        return grip.command == command && grip.seat == seat;
    });
}

template <typename Event>
void InputMapper::handlePad(const Event& event) {
    PadState* pad = movedPad({event.pad});
    if (pad == nullptr) return;
    if (pad->undoes(event)) settlePad({event.pad});
    pad->apply(event);
}

void InputMapper::handle(const WindowEvent& event) {
    if (const auto* key = std::get_if<KeyEvent>(&event)) {
        handleKey(*key);
    } else if (const auto* button = std::get_if<PadButtonEvent>(&event)) {
        handlePad(*button);
    } else if (const auto* axis = std::get_if<PadAxisEvent>(&event)) {
        handlePad(*axis);
    } else if (const auto* connection = std::get_if<PadConnectEvent>(&event)) {
        connect(*connection);
    } else if (const auto* disconnection = std::get_if<PadDisconnectEvent>(&event)) {
        disconnect({disconnection->pad});
    } else if (const auto* focus = std::get_if<FocusEvent>(&event)) {
        setFocused(focus->focused);
    } else if (std::holds_alternative<MouseButtonEvent>(event)) {
        lastDevice_ = Device::keyboard();
    }
}

void InputMapper::handleKey(const KeyEvent& event) {
    const auto index = static_cast<std::size_t>(event.key);
    if (event.key == Key::Unknown || keysDown_.test(index) == event.down) return;
    keysDown_.set(index, event.down);
    if (event.down)
        press(Device::keyboard(), event.key);
    else
        release(Device::keyboard(), event.key);
}

void InputMapper::setFocused(bool focused) {
    focused_ = focused;
    if (focused) return;
    releaseAll();
    keysDown_.reset();
    interrupted_ = true;
}

void InputMapper::connect(const PadConnectEvent& event) {
    const Device device{event.pad};
    pads_.at(slotOf(device)).emplace(event, layouts_);
    if (padOf(lastPad_) == nullptr) lastPad_ = device;
}

void InputMapper::disconnect(Device device) {
    releaseWhere([device](const Grip& grip) { return grip.device == device; });
    pads_.at(slotOf(device)).reset();
    if (lastDevice_ == device) lastDevice_ = Device::keyboard();
    interrupted_ = true;
}

void InputMapper::settlePad(Device device) {
    PadState* pad = movedPad(device);
    if (pad == nullptr) return;
    const PadState::Inputs changed = pad->settle(tuningOf(device), now_);
    // Pads are heard even while another program has the focus.
    if (changed.none() || !focused_) return;
    for (const bool down : {false, true}) {
        for (PadInput input; input.index < PadInput::count; ++input.index) {
            if (!changed.test(static_cast<std::size_t>(input.index)) || pad->isDown(input) != down)
                continue;
            if (down)
                press(device, input);
            else
                release(device, input);
        }
    }
}

void InputMapper::press(Device device, const Binding& input) {
    ++stroke_;
    if (!firstPress_) firstPress_ = byPlace(device, input);

    const std::size_t gripsBefore = grips_.size();
    const bool playsForSeat = pressForSeats(device, input);
    for (const Command command : allCommands) {
        const bool seatsDecide =
            actionOf(command) ? !seats_.empty() : playsForSeat && !isMenuCommand(command);
        if (!seatsDecide && means(controls_, command, device, input))
            take({device, input, command, 0});
    }
    if (device.isPad())
        notePadPress(device, std::get<PadInput>(input), grips_.size() > gripsBefore);
    else
        lastDevice_ = device;
}

void InputMapper::notePadPress(Device device, PadInput input, bool meantSomething) {
    if (!firstPadPress_) firstPadPress_ = {device, input};
    const PadState& pad = *padOf(device);
    // Hints stay with a device that works.
    if (meantSomething || !pad.layout().empty())
        lastDevice_ = lastPad_ = device;
    else if (!unknownPad_ && unknownGuids_.insert(pad.identity().guid).second)
        unknownPad_ = device;
}

/// Presses the seats' actions, and tells whether there was one.
bool InputMapper::pressForSeats(Device device, const Binding& input) {
    bool found = false;
    for (std::size_t index = 0; index < seats_.size(); ++index) {
        const PlayerControls& seat = seats_[index];
        if (seat.device != device) continue;
        for (const Command command : allCommands) {
            if (!actionOf(command) || !means(seat.controls, command, device, input)) continue;
            take({device, input, command, static_cast<int>(index)});
            found = true;
        }
    }
    return found;
}

void InputMapper::take(const Grip& grip) {
    if (isAccidentalDrop(grip)) return;
    const bool wasHeld = isHeld(grip.command, grip.seat);
    grips_.push_back(grip);
    if (wasHeld && actsWhileHeld(grip.command)) return;
    if (wasHeld) emit(grip, false);
    emit(grip, true);
    if (isMenuDirection(grip.command))
        menuRepeat_ = {grip.command, grip.device, now_ + menuRepeatDelay};
}

void InputMapper::release(Device device, const Binding& input) {
    releaseWhere([&](const Grip& grip) { return grip.device == device && grip.input == input; });
}

void InputMapper::releaseWhere(const std::function<bool(const Grip&)>& matches) {
    ++stroke_;
    for (auto next = grips_.begin(); next != grips_.end();) {
        const Grip grip = *next;
        if (!matches(grip)) {
            ++next;
            continue;
        }
        next = grips_.erase(next);
        if (!isHeld(grip.command, grip.seat)) emit(grip, false);
    }
}

void InputMapper::repeatMenuDirection() {
    if (menuRepeat_ && !isHeld(menuRepeat_->command)) menuRepeat_.reset();
    if (!menuRepeat_ || now_ < menuRepeat_->due) return;
    menuRepeat_->due = now_ + menuRepeatInterval;
    pending_.push_back({.command = menuRepeat_->command,
                        .repeat = true,
                        .device = menuRepeat_->device,
                        .stroke = ++stroke_});
}

void InputMapper::emit(const Grip& grip, bool pressed) {
    pending_.push_back({.command = grip.command,
                        .pressed = pressed,
                        .device = grip.device,
                        .seat = grip.seat,
                        .stroke = stroke_});
}

PadState* InputMapper::movedPad(Device device) {
    if (!device.isPad()) return nullptr;
    auto& pad = pads_.at(slotOf(device));
    return pad ? &*pad : nullptr;
}

const PadState* InputMapper::padOf(Device device) const {
    if (!device.isPad()) return nullptr;
    const auto& pad = pads_.at(slotOf(device));
    return pad ? &*pad : nullptr;
}

const Controls& InputMapper::tuningOf(Device device) const {
    const auto seat = std::ranges::find(seats_, device, &PlayerControls::device);
    return seat == seats_.end() ? controls_ : seat->controls;
}

/// A pad's input as the control that its layout takes it for, if there is one.
Binding InputMapper::byPlace(Device device, const Binding& input) const {
    const PadState* pad = padOf(device);
    if (pad == nullptr) return input;
    const auto control = pad->layout().controlOf(std::get<PadInput>(input));
    return control ? Binding{*control} : input;
}

bool InputMapper::means(const Controls& controls, Command command, Device device,
                        const Binding& input) const {
    if (controls.isBound(command, input)) return true;
    // An input that the player has bound by its number loses the meaning that its layout gave it.
    const auto claims = [&](Command other) {
        return canClash(command, other) && controls.isBound(other, input);
    };
    return controls.isBound(command, byPlace(device, input)) &&
           std::ranges::none_of(allCommands, claims);
}

bool InputMapper::isAccidentalDrop(const Grip& grip) const {
    const PadState* pad = padOf(grip.device);
    if (pad == nullptr || (grip.command != Command::HardDrop && grip.command != Command::SonicDrop))
        return false;
    const auto input = std::get<PadInput>(grip.input);
    return pad->isBounce(input, now_) ||
           (tuningOf(grip.device).diagonalFilter && pad->isDiagonal(input));
}

} // namespace kickwell::app
