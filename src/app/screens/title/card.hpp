#pragma once

#include "app/render/canvas.hpp"

#include <functional>
#include <string>
#include <vector>

namespace kickwell::app {

/// Rows of blocks, the top first: `#` takes the card's colour, a letter the text's, and `.` is
/// none.
using Icon = std::vector<std::string>;

/// One choice of a page of cards. An entry of a menu needs only the first four members.
struct Card {
    std::string label;
    std::string help;
    Icon icon;
    std::function<void()> open; ///< Empty if it is broken.

    std::string id; ///< By which a page finds it again.
    std::optional<Color> color;
    std::string figure; ///< Such as a best.
    std::string note;
    bool isToldByHelp = false; ///< Its picture is like its neighbours', so its help always shows.
    std::optional<int> medal;  ///< 0 if one can be earned, and none has been.
    std::function<void(Canvas&, const Rect&)> drawPicture; ///< In place of the icon.
    std::function<void(Canvas&, const Rect&)> drawDetails; ///< In place of the help.
    /// Fills in what is slow to find. It is called while the card is in view, until it says yes.
    std::function<bool(Card&)> complete;
};

struct CardGroup {
    std::string name;
    std::vector<Card> cards; ///< Never empty.
};

/// Asks for what is slow to find, and returns whether the card now has it.
bool completeCard(Card& card);

/// As large as fits, in the middle of `area`.
void drawIcon(Canvas& canvas, const Icon& icon, const Rect& area, Color color, Color second);

/// `place` picks the colour of a card that has none.
[[nodiscard]] Color colorOfCard(const Canvas& canvas, const Card& card, std::size_t place);

/// A tall one shows its help. `lit` goes from 0 to 1 as it is selected.
void drawCard(Canvas& canvas, const Card& card, const Rect& area, std::size_t place, float lit);

/// A card laid on its side, as the head of a screen.
void drawBanner(Canvas& canvas, const Card& card, const Rect& area);

} // namespace kickwell::app
