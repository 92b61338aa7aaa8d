#include "app/screens/title/mode_groups.hpp"

#include "app/screens/title/cards.hpp"
#include "base/text.hpp"

#include <algorithm>
#include <map>

namespace kickwell::app {
namespace {

constexpr float modeTabHeight = 32;
constexpr float modeTabPadding = 26;
constexpr std::size_t modeTabsAtOnce = 12;

} // namespace

bool ModeGroup::choose(std::string_view file) {
    const auto found = std::ranges::find(modes, file, &LoadedMode::name);
    if (found != modes.end()) chosen = found - modes.begin();
    return found != modes.end();
}

std::vector<ModeGroup> groupedModes(std::vector<LoadedMode> modes) {
    std::vector<ModeGroup> groups;
    std::map<std::string, std::size_t> places;
    for (LoadedMode& loaded : modes) {
        const std::string name = printable(loaded.resolved["group"].text());
        const std::size_t place = name.empty()
                                      ? groups.size()
                                      : places.emplace(nameKey(name), groups.size()).first->second;
        if (place == groups.size()) groups.push_back({name});
        groups[place].modes.push_back(std::move(loaded));
    }
    return groups;
}

void cutModeTabs(Canvas& canvas, Rect& area, const ModeGroup& group,
                 const std::function<void(std::size_t)>& onClick) {
    if (group.modes.size() < 2) return;
    const ThemeColors& colors = canvas.colors();
    const std::size_t first = group.chosen / modeTabsAtOnce * modeTabsAtOnce;
    Rect line;
    for (std::size_t index = first; index < std::min(group.modes.size(), first + modeTabsAtOnce);
         ++index) {
        const bool isChosen = index == group.chosen;
        const std::string label = fileLabel(group.modes[index]);
        const TextStyle style{14, isChosen ? colors.accent : colors.muted, true, Align::Center,
                              area.width / 3 - modeTabPadding - 1};
        const float width =
            std::min(canvas.textWidth(label, style), style.maxWidth) + modeTabPadding;
        if (width > line.width) line = area.cutTop(modeTabHeight);
        Rect tab = line.cutLeft(width);
        tab.cutRight(6);
        tab.cutBottom(5);
        canvas.roundedFill(tab, canvas.theme().cornerRadius * 0.8F, colors.panel);
        if (isChosen) canvas.outline(tab, canvas.theme().cornerRadius * 0.8F, 1, colors.accent);
        canvas.text(label, tab.center(), style);
        canvas.addHotspot({tab, [onClick, index] { onClick(index); }});
    }
    area.cutTop(4);
}

} // namespace kickwell::app
