#include "app/shell/text_entry.hpp"

#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"

#include <array>

namespace kickwell::app {
namespace {

constexpr std::array<std::string_view, 4> screenKeyRows{"1234567890", "abcdefghij", "klmnopqrst",
                                                        "uvwxyz"};
constexpr std::size_t screenMarks = 4;
constexpr std::size_t screenKeyColumns = screenKeyRows.front().size();
constexpr float screenKeyHeight = 42;

void eraseLastCharacter(std::string& text) {
    if (!text.empty()) text.resize(characters(text, 0, countCharacters(text) - 1).size());
}

class TextEntryScene final : public Scene {
public:
    TextEntryScene(Context& context, TextEntry entry)
        : context_(context), entry_(std::move(entry)),
          wideKeys_{{{"Shift", [this] { isShifted_ = !isShifted_; }},
                     {"Space", [this] { add(" "); }},
                     {"Erase", [this] { erase(); }},
                     {"Cancel", [this] { context_.scenes.pop(); }},
                     {"OK", [this] { accept(); }}}} {}

    bool onWindowEvent(const WindowEvent& event) override {
        if (const auto* typed = std::get_if<TextEvent>(&event)) add(typed->text);
        const auto* key = std::get_if<KeyEvent>(&event);
        if (key == nullptr || !key->down) return false;
        if (key->key == Key::Backspace || key->key == Key::Delete) erase();
        if (key->key == Key::Enter || key->key == Key::NumpadEnter) accept();
        // Windows reports AltGr as Ctrl with Alt, and on some layouts AltGr+V types "@".
        if (key->symbol == Key::V && !key->modifiers.alt &&
            (key->modifiers.control || key->modifiers.system))
            add(printable(trimmed(context_.window->clipboardText())));
        if (key->key == Key::Escape) context_.scenes.pop();
        return true;
    }

    void onCommand(const CommandEvent& event) override {
        if (!event.pressed || !event.device.isPad()) return;
        const std::size_t rows = screenKeyRows.size() + 1;
        const std::size_t span = row_ == screenKeyRows.size() ? 2 : 1;
        const std::size_t columns = screenKeyColumns / span;
        switch (event.command) {
        case Command::MenuUp: row_ = cycled(row_, -1, rows); break;
        case Command::MenuDown: row_ = cycled(row_, 1, rows); break;
        case Command::MenuLeft: column_ = cycled(column_ / span, -1, columns) * span; break;
        case Command::MenuRight: column_ = cycled(column_ / span, 1, columns) * span; break;
        case Command::Confirm: keyAt(row_, column_).activate(); break;
        case Command::Alternate: erase(); break;
        case Command::Pause:
        case Command::Option:
            // Start confirms too, and must not go on to type a key if the text is refused.
            context_.spentStroke = event.stroke;
            accept();
            break;
        case Command::Back: context_.scenes.pop(); break;
        default: break;
        }
    }

    void draw(Canvas& canvas) override {
        const ThemeColors& colors = canvas.colors();
        drawVeil(canvas, 0.8F);
        Rect box = pageOf(canvas).centered({620, 456});
        drawPanel(canvas, box);
        box = box.inset(gutter, 18);
        canvas.text(entry_.title, box.cutTop(44).leftMiddle(),
                    {24, colors.text, true, Align::Left, box.width});
        drawField(canvas, box.cutTop(54).inset(0, 3));
        drawKeys(canvas, box.cutBottom(screenKeyHeight * (screenKeyRows.size() + 1)));
        canvas.paragraph(problem_.empty() ? entry_.help : problem_, box.inset(2, 8),
                         {15, problem_.empty() ? colors.muted : colors.danger});
        drawHints(canvas, hints());
    }

    [[nodiscard]] bool isOverlay() const override { return true; }
    [[nodiscard]] bool takesAllKeys() const override { return true; }
    [[nodiscard]] std::string title() const override { return entry_.title; }

private:
    [[nodiscard]] bool usesPad() const { return context_.input.lastDevice().isPad(); }

    void add(const std::string& typed) {
        if (std::exchange(entry_.isSuggestion, false)) entry_.text.clear();
        entry_.text = std::string(characters(entry_.text + typed, 0, entry_.longest));
        problem_.clear();
        isShifted_ = false;
    }

    void erase() {
        entry_.isSuggestion = false;
        eraseLastCharacter(entry_.text);
        problem_.clear();
    }

    void accept() {
        problem_ = entry_.accept(std::string(trimmed(entry_.text)));
        context_.audio.play(problem_.empty() ? Effect::MenuConfirm : Effect::Refusal);
        if (problem_.empty()) context_.scenes.pop();
    }

    [[nodiscard]] MenuItem keyAt(std::size_t row, std::size_t column) {
        if (row == screenKeyRows.size()) return wideKeys_.at(column / 2);
        const std::string_view letters = screenKeyRows.at(row);
        const std::string_view marks = entry_.marks.substr(isShifted_ ? screenMarks : 0);
        char letter = column < letters.size() ? letters[column] : marks.at(column - letters.size());
        if (isShifted_ && letter >= 'a') letter = static_cast<char>(letter - 'a' + 'A');
        const std::string text(1, letter);
        return {text, [this, text] { add(text); }};
    }

    void drawField(Canvas& canvas, const Rect& area) const {
        const ThemeColors& colors = canvas.colors();
        canvas.roundedFill(area, canvas.theme().cornerRadius / 2, colors.well);
        canvas.outline(area, canvas.theme().cornerRadius / 2, 1, colors.accent);
        const Rect inside = area.inset(14, 11);
        TextStyle style{22, entry_.isSuggestion ? colors.muted : colors.text};
        while (style.size > 8 && canvas.textWidth(entry_.text, style) > inside.width) --style.size;
        const float width = canvas.text(entry_.text, inside.leftMiddle(), style);
        canvas.fill({inside.x + width + 2, inside.y, 2, inside.height}, colors.accent);
    }

    void drawKeys(Canvas& canvas, Rect area) {
        const ThemeColors& colors = canvas.colors();
        const float width = area.width / screenKeyColumns;
        for (std::size_t row = 0; row <= screenKeyRows.size(); ++row) {
            const std::size_t span = row == screenKeyRows.size() ? 2 : 1;
            Rect strip = area.cutTop(screenKeyHeight);
            for (std::size_t column = 0; column < screenKeyColumns; column += span) {
                const Rect cap = strip.cutLeft(width * static_cast<float>(span)).inset(2);
                const bool isPicked = usesPad() && row == row_ && column == column_ / span * span;
                const MenuItem key = keyAt(row, column);
                canvas.roundedFill(cap, canvas.theme().cornerRadius / 2,
                                   isPicked ? colors.accent
                                            : mixed(colors.panel, colors.line, 0.5F));
                canvas.text(
                    key.label, cap.center(),
                    {17, isPicked ? colors.onAccent : colors.text, isPicked, Align::Center});
                canvas.addHotspot({cap, key.activate});
            }
        }
    }

    [[nodiscard]] std::vector<Hint> hints() {
        if (!usesPad())
            return {{{"Enter"}, "OK", [this] { accept(); }},
                    {{"Esc"}, "Cancel", [this] { context_.scenes.pop(); }}};
        return {hintFor(context_, {Command::Confirm}, "Press the key"),
                hintFor(context_, {Command::Alternate}, "Erase"),
                hintFor(context_, {Command::Option, Command::Pause}, "OK"),
                hintFor(context_, {Command::Back}, "Cancel")};
    }

    Context& context_;
    TextEntry entry_;
    std::array<MenuItem, screenKeyColumns / 2> wideKeys_;
    std::string problem_;
    std::size_t row_ = 0;
    std::size_t column_ = 0;
    bool isShifted_ = false;
};

} // namespace

std::unique_ptr<Scene> makeTextEntryScene(Context& context, TextEntry entry) {
    return std::make_unique<TextEntryScene>(context, std::move(entry));
}

} // namespace kickwell::app
