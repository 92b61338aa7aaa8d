#pragma once

#include "app/shell/context.hpp"
#include "app/ui/menu.hpp"

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace kickwell::app {

/// A modal menu over the current scene. Back closes it.
struct Dialog {
    std::string title;
    std::function<std::string()> text; ///< Under the title. It may change while on show.
    /// The help of the selected one shows below. A choice leaves the dialog open, unless its
    /// function changes the scenes.
    std::vector<MenuItem> choices;
    std::size_t selected = 0;
    std::string backLabel = "Back";
    std::optional<Command> toggle;            ///< The command that opens it, and so closes it too.
    std::function<void(Command)> onPress;     ///< Is given any other command.
    std::function<std::vector<Hint>()> hints; ///< For those other commands.
    /// Draws a strip of `pictureHeight` between the text and the choices. Optional.
    std::function<void(Canvas&, const Rect&)> drawPicture;
    float pictureHeight = 0;
};

[[nodiscard]] std::unique_ptr<Scene> makeDialog(Context& context, Dialog dialog);

struct Answer {
    std::string label;
    std::function<void()> act; ///< Runs once the dialog has closed. May be empty.
};

/// Opens a dialog that any answer closes. The first is selected, so it should be the harmless one.
void ask(Context& context, std::string title, std::string question, std::vector<Answer> answers);

} // namespace kickwell::app
