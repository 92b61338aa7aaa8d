#pragma once

#include "app/input/controls.hpp"
#include "app/input/pad_state.hpp"

#include <chrono>
#include <functional>
#include <set>
#include <span>

namespace kickwell::app {

/// The keyboard, or one pad.
struct Device {
    int pad = -1;

    [[nodiscard]] static constexpr Device keyboard() { return {}; }
    [[nodiscard]] constexpr bool isPad() const { return pad >= 0; }

    friend constexpr bool operator==(Device, Device) = default;
};

/// One of several players. Seats that share the keyboard need controls that do not overlap.
struct PlayerControls {
    Device device;
    Controls controls; ///< Only the engine's actions and the pad's tuning are taken from these.
};

struct CommandEvent {
    Command command = Command::Left;
    bool pressed = true;
    bool repeat = false; ///< A further press, made by holding a menu direction.
    Device device;
    int seat = 0; ///< Always 0 for commands that are not the engine's actions.
    InputTime time;
    /// Shared by the commands of one physical press, such as Esc's pause and back, which come in
    /// the order of `Command`. When one of them changes the scene, skip the others.
    std::uint32_t stroke = 0;
};

/// A button or axis of one pad, whatever its layout makes of it.
struct PadPress {
    Device device;
    PadInput input;
};

/// Turns window events into presses and releases of commands.
class InputMapper {
public:
    static constexpr std::chrono::milliseconds menuRepeatDelay{350};
    static constexpr std::chrono::milliseconds menuRepeatInterval{70};

    /// `layouts` are the player's own. `keyLabel` tells what the keyboard prints on a key.
    InputMapper(const Controls& controls, std::vector<PadLayout> layouts,
                std::function<std::string(Key)> keyLabel = usKeyLabel);

    /// Call after every poll, also an empty one. The result is valid until the next call.
    std::span<const CommandEvent> update(std::span<const WindowEvent> events, InputTime now);

    /// Whether the last update lost the focus or a pad, so that a game should pause.
    [[nodiscard]] bool interrupted() const { return interrupted_; }
    /// The first physical input that went down in the last update, bound or not.
    [[nodiscard]] const std::optional<Binding>& firstPress() const { return firstPress_; }
    [[nodiscard]] const std::optional<PadPress>& firstPadPress() const { return firstPadPress_; }
    /// A pad that nobody knows, if the last update saw the first press of it that meant nothing.
    [[nodiscard]] const std::optional<Device>& unknownPad() const { return unknownPad_; }

    /// Puts a layout before the others, also for the pads that are connected.
    void addLayout(PadLayout layout);

    /// These three let go of everything; the next update reports the releases.
    void setControls(const Controls& controls);
    /// With no seats, as at first, every device plays for seat 0.
    void setSeats(std::vector<PlayerControls> seats);
    void releaseAll();
    /// Call when another screen opens, so that it ignores keys that are already down. The engine's
    /// actions stay held.
    void releaseMenuCommands();

    [[nodiscard]] bool isHeld(Command command, int seat = 0) const;
    /// The seat's actions that are held, in the order in which they were pressed.
    [[nodiscard]] std::vector<Action> heldActions(int seat = 0) const;
    [[nodiscard]] Device lastDevice() const { return lastDevice_; }
    [[nodiscard]] std::vector<Device> connectedPads() const;
    /// Null for the keyboard, and for a pad that is not connected.
    [[nodiscard]] const PadState* padOf(Device device) const;
    /// "Keyboard", or the pad's own name.
    [[nodiscard]] std::string deviceName(Device device) const;

    /// A short hint such as "Enter", "←" or "LB", for the seat's device if the command is an action
    /// and there are seats, else for the device last used. Empty if nothing is bound there.
    [[nodiscard]] std::string label(Command command, int seat = 0) const;
    /// The same for one binding, in the words of the pad last used, or of the one given.
    [[nodiscard]] std::string label(const Binding& binding) const;
    [[nodiscard]] std::string labelOn(Device device, const Binding& binding) const;

private:
    /// A physical input that is holding a command down.
    struct Grip {
        Device device;
        Binding input;
        Command command = Command::Left;
        int seat = 0;
    };

    struct MenuRepeat {
        Command command = Command::MenuUp;
        Device device;
        InputTime due;
    };

    void handle(const WindowEvent& event);
    void handleKey(const KeyEvent& event);
    template <typename Event>
    void handlePad(const Event& event);
    void setFocused(bool focused);
    void connect(const PadConnectEvent& event);
    void disconnect(Device device);
    void settlePad(Device device);
    void press(Device device, const Binding& input);
    void notePadPress(Device device, PadInput input, bool meantSomething);
    bool pressForSeats(Device device, const Binding& input);
    void take(const Grip& grip);
    void release(Device device, const Binding& input);
    void releaseWhere(const std::function<bool(const Grip&)>& matches);
    void repeatMenuDirection();
    void emit(const Grip& grip, bool pressed);

    [[nodiscard]] PadState* movedPad(Device device);
    [[nodiscard]] const Controls& tuningOf(Device device) const;
    [[nodiscard]] Binding byPlace(Device device, const Binding& input) const;
    [[nodiscard]] bool means(const Controls& controls, Command command, Device device,
                             const Binding& input) const;
    [[nodiscard]] bool isAccidentalDrop(const Grip& grip) const;

    Controls controls_;
    std::vector<PlayerControls> seats_;
    std::vector<PadLayout> layouts_;
    std::function<std::string(Key)> keyLabel_;

    std::bitset<keyCount> keysDown_;
    std::array<std::optional<PadState>, maxPads> pads_;
    std::vector<Grip> grips_;
    std::optional<MenuRepeat> menuRepeat_;
    Device lastDevice_;
    Device lastPad_;
    bool focused_ = true;

    InputTime now_;
    std::uint32_t stroke_ = 0;
    std::vector<CommandEvent> pending_;
    std::vector<CommandEvent> reported_;
    std::optional<Binding> firstPress_;
    std::optional<PadPress> firstPadPress_;
    std::optional<Device> unknownPad_;
    std::set<std::string> unknownGuids_;
    bool interrupted_ = false;
};

} // namespace kickwell::app
