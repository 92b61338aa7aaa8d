#include "app/ui/search_box.hpp"

#include "app/ui/widgets.hpp"
#include "base/text.hpp"

namespace kickwell::app {
namespace {

bool typesCharacter(Key key) {
    return key <= Key::Digit9 || (key >= Key::Numpad0 && key <= Key::Numpad9) ||
           key == Key::Space || (key >= Key::Minus && key <= Key::Slash);
}

} // namespace

bool takeSearchKey(const WindowEvent& event, std::string_view query,
                   const std::function<void(std::string)>& search) {
    const auto* key = std::get_if<KeyEvent>(&event);
    if (key == nullptr || !key->down) return false;
    if (key->key != Key::Backspace || query.empty()) return typesCharacter(key->key);
    search(std::string{characters(query, 0, countCharacters(query) - 1)});
    return true;
}

Rect drawSearchBox(Canvas& canvas, Rect page, std::string_view query) {
    const ThemeColors& colors = canvas.colors();
    const Rect area = page.cutTop(44).cutRight(250).inset(0, 4);
    const bool isEmpty = query.empty();
    drawPanel(canvas, area, isEmpty ? colors.line : colors.accent);
    canvas.text(isEmpty ? "Type to search" : query, area.inset(14, 0).leftMiddle(),
                {16, isEmpty ? colors.muted : colors.text, false, Align::Left, area.width - 28});
    return area;
}

} // namespace kickwell::app
