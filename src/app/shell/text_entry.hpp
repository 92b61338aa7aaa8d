#pragma once

#include "app/shell/context.hpp"

#include <functional>
#include <memory>
#include <string>

namespace kickwell::app {

/// A question that one line of text answers.
struct TextEntry {
    std::string title;
    std::string help;
    std::string text;
    bool isSuggestion = false; ///< The first thing typed replaces the text.
    /// Takes the answer. It returns why it cannot, or else nothing, which closes the question.
    std::function<std::string(const std::string&)> accept;
};

/// Asks over the current scene, with keys on the screen for a pad or a mouse.
[[nodiscard]] std::unique_ptr<Scene> makeTextEntryScene(Context& context, TextEntry entry);

void eraseLastCharacter(std::string& text);

} // namespace kickwell::app
