#pragma once

#include "store/key_bar.hpp"

#include <map>
#include <string>
#include <vector>

namespace kickwell {
struct Settings;
}

namespace kickwell::app {

/// The player's wishes about the picture.
struct Look {
    int scalePercent = 100;
    bool colorBlind = false;
    bool patterns = false;
    bool reducedMotion = false;
    bool noFlashes = false;
    float effects = 1; ///< Their strength, from 0 to 1.
    bool ghost = true;
    bool grid = true;
    bool finesse = false;
    KeyBar keyBar = KeyBar::Auto;
    std::map<std::string, bool> statistics; ///< Those that are always, or never, shown.

    /// The strength of an effect that moves, and of one that lights up.
    [[nodiscard]] float motion() const { return reducedMotion ? 0 : effects; }
    [[nodiscard]] float flash() const { return noFlashes ? 0 : effects; }

    /// The names of a game's `usual` statistics, less the hidden ones, and then the added ones.
    [[nodiscard]] std::vector<std::string> statsFrom(std::vector<std::string> usual) const;
};

[[nodiscard]] Look lookOf(const Settings& settings);

} // namespace kickwell::app
