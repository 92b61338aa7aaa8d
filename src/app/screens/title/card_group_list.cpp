#include "app/screens/title/card_group_list.hpp"

#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

constexpr float groupRowHeight = 40;
constexpr std::size_t mostCardsCounted = 32;

/// "2/7", or nothing before the first medal. A frame completes only one card of a group.
std::string medalTally(Canvas& canvas, CardGroup& group) {
    if (group.cards.size() > mostCardsCounted) return "";
    for (Card& card : group.cards) {
        if (!card.complete) continue;
        completeCard(card);
        canvas.requestFrame();
        return "";
    }
    const auto earned =
        std::ranges::count_if(group.cards, [](const Card& card) { return card.medal > 0; });
    if (earned == 0) return "";
    return fmt::format("{earned}/{count}", fmt::arg("earned", earned),
                       fmt::arg("count", group.cards.size()));
}

} // namespace

void CardGroupList::draw(Canvas& canvas, Rect area, std::span<CardGroup> groups,
                         const CardCursor& cursor) {
    const ThemeColors& colors = canvas.colors();
    const float height =
        std::clamp(area.height / static_cast<float>(groups.size()), 28.F, groupRowHeight);
    const auto shown = static_cast<std::size_t>(std::max(1.F, area.height / height + 0.01F));
    firstShown_ = scrolledTo(firstShown_, cursor.group, shown);
    const Rect plate = highlight_.follow(
        canvas, {area.x, area.y + static_cast<float>(cursor.group - firstShown_) * height,
                 area.width, height});
    canvas.roundedFill(plate.inset(0, 1), canvas.theme().cornerRadius * 0.8F,
                       cursor.isOnGroups ? colors.accent : colors.panel);
    const Color onPlate = cursor.isOnGroups ? colors.onAccent : colors.accent;
    for (std::size_t group = firstShown_; group < std::min(groups.size(), firstShown_ + shown);
         ++group) {
        const Rect row = area.cutTop(height);
        const Color color = mixed(colors.muted, onPlate, shareCovered(row, plate));
        Rect line = row.inset(10, 0);
        line.cutLeft(4);
        const std::string tally = countsMedals_ ? medalTally(canvas, groups[group]) : "";
        if (!tally.empty())
            line.cutRight(4 +
                          canvas.text(tally, line.rightMiddle(), {13, color, false, Align::Right}));
        TextStyle style{18, color, true};
        shrinkToFit(canvas, groups[group].name, style, line.width);
        canvas.text(groups[group].name, line.leftMiddle(), style);
        canvas.addHotspot({row, [this, group] { onClick_(group); }});
    }
}

} // namespace kickwell::app
