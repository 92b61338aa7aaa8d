#include "app/ui/piece_palette.hpp"

namespace kickwell::app {
namespace {

constexpr float smallestNamedSlot = 50;

} // namespace

QueuedPiece sampleOf(const Ruleset& rules, PieceId id) {
    return {{id, id}, rules.pieces[id].usualState()};
}

int drawPiecePalette(Canvas& canvas, const Ruleset& rules, const Rect& area,
                     std::optional<PieceId> selected, const std::function<void(PieceId)>& onClick) {
    const int count = pieceCount(rules);
    const Vec cells = largestPreview(rules) + Vec{1, 1};
    const auto slotFor = [&](int across) {
        const int rows = (count + across - 1) / across;
        return Vec{area.width / static_cast<float>(across), area.height / static_cast<float>(rows)};
    };
    const auto cellFor = [&](int across) {
        return std::min(slotFor(across).x / cells.x, slotFor(across).y / cells.y);
    };
    int columns = 1;
    for (int across = 2; across <= count; ++across)
        if (cellFor(across) > cellFor(columns)) columns = across;

    const Vec slot = slotFor(columns);
    for (int index = 0; index < count; ++index) {
        const auto id = static_cast<PieceId>(index);
        const int row = index / columns;
        const Rect button{area.x + slot.x * static_cast<float>(index % columns),
                          area.y + slot.y * static_cast<float>(row), slot.x, slot.y};
        if (id == selected)
            canvas.outline(button, canvas.theme().cornerRadius / 2, 2, canvas.colors().accent);
        drawPreview(canvas, rules, sampleOf(rules, id), button, std::min(cellFor(columns), 20.F));
        if (slot.y >= smallestNamedSlot)
            canvas.text(rules.pieces[id].name, {button.x + 5, button.y + 10},
                        {.size = 12, .color = canvas.colors().muted, .maxWidth = slot.x - 10});
        canvas.addHotspot({button, [onClick, id] { onClick(id); }, {}});
    }
    return columns;
}

} // namespace kickwell::app
