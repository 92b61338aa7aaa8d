#include "app/screens/practice/practice_notes_view.hpp"

#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr float noteColumnWidth = 270;
constexpr float noteStripHeight = 80;
constexpr TextStyle noteTextStyle{.size = 14};

void drawNote(Canvas& canvas, Rect area, const Note& note) {
    const ThemeColors& colors = canvas.colors();
    drawPanel(canvas, area,
              note.tone == Note::Tone::Plain ? std::nullopt
                                             : std::optional{colorOfNote(colors, note)});
    area = area.inset(14, 6);
    canvas.text(note.title, area.cutTop(24).leftMiddle(),
                {16, colorOfNote(colors, note), true, Align::Left, area.width});
    canvas.paragraph(note.text, area, {noteTextStyle.size, colors.text});
}

} // namespace

Color colorOfNote(const ThemeColors& colors, const Note& note) {
    if (note.tone == Note::Tone::Plain) return colors.accent;
    return note.tone == Note::Tone::Good ? colors.good : colors.danger;
}

void cutNotes(Canvas& canvas, Rect& page, std::span<const Note> notes) {
    if (page.width < 850) {
        Rect strip = page.cutBottom(noteStripHeight);
        page.cutBottom(4);
        notes = notes.first(std::min<std::size_t>(notes.size(), 2));
        const float width = (strip.width + 8) / static_cast<float>(notes.size());
        for (const Note& note : notes)
            drawNote(canvas, strip.cutLeft(width).cutLeft(width - 8), note);
        return;
    }
    Rect column = page.cutRight(noteColumnWidth);
    column.cutTop(62);
    for (const Note& note : notes) {
        const float height =
            42 + canvas.paragraphHeight(note.text, noteColumnWidth - 28, noteTextStyle);
        drawNote(canvas, column.cutTop(std::min(height, column.height)), note);
        column.cutTop(10);
    }
}

} // namespace kickwell::app
