#pragma once

#include "app/shell/context.hpp"

namespace kickwell::app {

/// The set of bindings that a screen edits: the player's own, or one that a friend plays with.
class EditedControls {
public:
    explicit EditedControls(Context& context);
    EditedControls(Context& context, int seat, const VersusDevices& devices);

    [[nodiscard]] Controls& get() const { return *controls_; }
    [[nodiscard]] const Controls& defaults() const { return defaults_; }
    [[nodiscard]] bool isHalfOfKeyboard() const { return otherHalf_ != nullptr; }
    /// A friend's set has only the engine's actions; the rest is the first player's.
    [[nodiscard]] bool has(Command command) const;
    [[nodiscard]] std::vector<Conflict> conflicts() const;

    /// The seat's device, or else the one last used.
    [[nodiscard]] Device device() const;
    [[nodiscard]] std::string label(const Binding& binding) const;
    /// "X", or "Pad X": a label that tells a button from the key of the same name.
    [[nodiscard]] std::string fullLabel(const Binding& binding) const;

    /// Saves. On a shared keyboard, the other player loses any key that is now this one's.
    void commit() const;

private:
    Context* context_;
    Controls* controls_;
    Controls defaults_;
    Controls* otherHalf_ = nullptr;
    std::optional<Device> device_;
};

} // namespace kickwell::app
