#include "app/render/look.hpp"

#include "store/settings.hpp"

#include <algorithm>

namespace kickwell::app {

std::vector<std::string> Look::statsFrom(std::vector<std::string> usual) const {
    for (const auto& [name, isShown] : statistics) {
        if (!isShown)
            std::erase(usual, name);
        else if (std::ranges::count(usual, name) == 0)
            usual.push_back(name);
    }
    return usual;
}

Look lookOf(const Settings& settings) {
    return {.scalePercent = settings.interfaceScale,
            .colorBlind = settings.colorBlind,
            .patterns = settings.patterns,
            .reducedMotion = settings.reducedMotion,
            .noFlashes = settings.noFlashes,
            .effects = static_cast<float>(settings.effectsStrength) / 100,
            .ghost = settings.ghost,
            .grid = settings.grid,
            .finesse = settings.showFinesse,
            .keyBar = settings.keyBar,
            .statistics = settings.statistics};
}

} // namespace kickwell::app
