#pragma once

#include "app/render/canvas.hpp"

#include <array>
#include <map>
#include <string>
#include <vector>

namespace kickwell::app {

enum class Mood : std::uint8_t { Calm, Fierce, Hurt, Worried, Happy, Out };
inline constexpr std::array<std::string_view, 6> moodNames{"calm",    "fierce", "hurt",
                                                           "worried", "happy",  "out"};

/// A player's portrait, of 8 x 8 blocks.
struct Face {
    Color skin;
    Color trim;
    /// By mood, top row first: '#' is skin, 't' trim, 'o' ink, 'w' a highlight and '.' nothing.
    std::array<std::vector<std::string>, moodNames.size()> rows;
    std::string nickname; ///< Only a twin has one.
};

/// That of our bot at this level, or else of an outside bot. Throws `json::Error` if
/// assets/faces.json is damaged. Its twins, from 1, have their own colours, crest and nickname.
[[nodiscard]] const Face& faceOfBot(int level, int twin = 0);

/// Gives the players of one game their faces, in the order of their seats, and no two the same.
class FaceDealer {
public:
    [[nodiscard]] const Face& next(bool isBot, int botLevel);

private:
    std::map<int, int> bots_; ///< By level.
    std::size_t people_ = 0;
};

/// As large as whole pixels allow, in the middle of `area`.
void drawFace(Canvas& canvas, const Rect& area, const Face& face, Mood mood);

} // namespace kickwell::app
