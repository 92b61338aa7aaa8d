#pragma once

#include "rules/options/containers.hpp"
#include "rules/options/kinds.hpp"

// What the files of rows share.
namespace kickwell::options {

void describeBoardAndPieces(OptionList<Ruleset>& option);
void describeDealing(OptionList<Ruleset>& option);
void describeMotion(OptionList<Ruleset>& option);
void describePacing(OptionList<Ruleset>& option);
void describeSpins(OptionList<Ruleset>& option);
void describeRewards(OptionList<Ruleset>& option);
void describeVersus(OptionList<Ruleset>& option);

/// A pause, which `false` takes away.
[[nodiscard]] inline OrNone<Duration> delay() { return OrNone{Duration{}}; }

/// A time that may be as long as a game.
[[nodiscard]] inline OrNone<Duration> longTime() { return OrNone{Duration{std::chrono::days(1)}}; }

/// From 0 to `max`, where `false` is 0.
[[nodiscard]] inline OrNone<Integer> amount(int max) { return OrNone{Integer{0, max}}; }

/// One value for the whole table holds from 1: a lock that clears nothing is no clear.
[[nodiscard]] inline auto rewards(int max) { return byCount(amount(max), 1); }
[[nodiscard]] inline auto spinRewards(int max) { return byCount(amount(max), 0); }

/// The keys that begin a ruleset or a mode.
template <typename File>
void describeFile(OptionList<File>& option, const char* extendsHelp) {
    const Syntax text{{.type = Form::Type::Text}};
    option.byHand("$schema", text, "Where an editor finds this schema. The game ignores it.")
        .cosmetic();
    option.byHand("format", Integer{1, 1}.syntax(), "The version of the file format.", 1)
        .cosmetic();
    option.byHand("extends", text, extendsHelp);
    option("name", &File::name, Label{255},
           "The name that menus show. A variant without one shows its file's name.")
        .byDefault("the file's name")
        .cosmetic();
    option("description", &File::description, Label{1000}, "A sentence that menus show.")
        .cosmetic();
    constexpr int mostHudItems = 12;
    option("theme", inside(&File::presentation, &Presentation::theme), Label{255},
           "The theme that it is played in, unless the player has chosen one.")
        .byDefault("the player's")
        .cosmetic();
    option("music", inside(&File::presentation, &Presentation::music), Label{255},
           "The music that it is played to, unless the player has chosen some.")
        .byDefault("the theme's")
        .cosmetic();
    option("hud", inside(&File::presentation, &Presentation::hud), List{Label{32}, mostHudItems},
           "The names of the figures to show beside the well.")
        .byDefault("the usual ones")
        .cosmetic();
}

} // namespace kickwell::options
