#pragma once

#include "app/input/binding.hpp"
#include "app/input/command.hpp"

#include <array>
#include <vector>

namespace kickwell::app {

/// An input that means two commands at once.
struct Conflict {
    Binding binding;
    Command first = Command::Left;
    Command second = Command::Left;

    friend bool operator==(const Conflict&, const Conflict&) = default;
};

/// A player's bindings, for the keyboard and for any pad. control_files.hpp reads and writes them.
class Controls {
public:
    static constexpr int minDeadZone = 10;
    static constexpr int maxDeadZone = 90;

    /// The part of an axis's travel, in per cent, that does not count as a press.
    int deadZone = 50;
    /// A diagonal never drops the piece, and a stick takes only the direction it leans to most.
    bool diagonalFilter = true;
    /// The pad's controls are named as release 1.0 guessed them; see pad_migration.hpp.
    bool awaitsMigration = false;

    [[nodiscard]] const std::vector<Binding>& bindings(Command command) const;
    [[nodiscard]] bool isBound(Command command, const Binding& binding) const;

    /// Adds a binding, unless it is there already. Other commands keep theirs; see `conflicts`.
    void bind(Command command, const Binding& binding);
    void unbind(Command command, const Binding& binding);
    void unbindKeys(Command command);
    void unbindPad(Command command);

    [[nodiscard]] std::vector<Conflict> conflicts() const;

    /// These controls as they act: the arrows, Enter and Esc always have their usual meanings in
    /// menus, and a menu command left with nothing on the pad gets its usual control back.
    [[nodiscard]] Controls withMenuAccess() const;

    friend bool operator==(const Controls&, const Controls&) = default;

private:
    std::array<std::vector<Binding>, commandCount> bindings_; ///< In each, the keys come first.
};

} // namespace kickwell::app
