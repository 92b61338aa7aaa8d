#include "app/ui/versus/face.hpp"

#include "files/shipped.hpp"
#include "json/parse.hpp"
#include "json/reader.hpp"

#include <algorithm>
#include <cmath>

namespace kickwell::app {
namespace {

constexpr int faceSide = 8;

// An expression is laid over a head, with its top left corner here.
constexpr int expressionLeft = 1;
constexpr int expressionTop = 2;

json::Grid withExpression(json::Grid head, const json::Field& field) {
    const json::Grid expression = field.required()
                                      .grid(faceSide - expressionLeft, faceSide - expressionTop)
                                      .value_or(json::Grid{});
    head.resize(faceSide);
    for (std::string& row : head) row.resize(faceSide, '.');
    for (std::size_t y = 0; y < expression.size(); ++y)
        for (std::size_t x = 0; x < expression[y].size(); ++x)
            if (expression[y][x] != '.')
                head[y + expressionTop][x + expressionLeft] = expression[y][x];
    return head;
}

Color readFaceColor(const json::Field& field) {
    const json::Color color = field.required().color().value_or(json::Color{});
    return {color.red, color.green, color.blue};
}

/// A crest takes the place of the rows above the expression.
Face readTwin(Face face, json::Object& keys) {
    face.nickname = keys["nickname"].required().string().value_or("");
    face.skin = readFaceColor(keys["skin"]);
    face.trim = readFaceColor(keys["trim"]);
    const json::Grid crest =
        keys["crest"].required().grid(faceSide, expressionTop).value_or(json::Grid{});
    for (std::vector<std::string>& rows : face.rows)
        std::copy_n(crest.begin(), std::min(crest.size(), rows.size()), rows.begin());
    return face;
}

Face readFace(json::Object& keys, const json::Field& usualMoods) {
    keys.allow("name");
    Face face{readFaceColor(keys["skin"]), readFaceColor(keys["trim"])};
    const json::Grid head = keys["head"].required().grid(faceSide, faceSide).value_or(json::Grid{});
    usualMoods.object([&](json::Object& usual) {
        for (std::size_t mood = 0; mood < moodNames.size(); ++mood) {
            const json::Field own = keys[moodNames[mood]];
            const json::Field shared = usual[moodNames[mood]];
            face.rows[mood] = withExpression(head, own ? own : shared);
        }
    });
    return face;
}

/// By level and then by twin, with a person's last.
std::vector<std::vector<Face>> readFaces() {
    const shipped::File file = shipped::read("assets/faces.json");
    std::vector<std::vector<Face>> faces;
    json::Diagnostics diagnostics;
    json::readDocument(json::parse(file.bytes, file.name), diagnostics, [&](json::Object& root) {
        const json::Field moods = root["moods"].required();
        const auto addFamily = [&](json::Object& keys) {
            faces.push_back({readFace(keys, moods)});
        };
        for (const json::Field& item : root["faces"].required().items(1)) item.object(addFamily);
        root["person"].required().object(addFamily);
        for (const json::Field& item : root["twins"].required().items(1))
            item.object([&](json::Object& keys) {
                for (std::vector<Face>& family : faces)
                    family.push_back(readTwin(family.front(), keys));
            });
    });
    diagnostics.throwIfErrors();
    return faces;
}

const std::vector<std::vector<Face>>& shippedFaces() {
    static const std::vector<std::vector<Face>> faces = readFaces();
    return faces;
}

struct FacePaints {
    FacePaints(const Canvas& canvas, const Face& face, Mood mood)
        : skin(face.skin), trim(face.trim) {
        const ThemeColors& colors = canvas.colors();
        if (const std::optional<Color> only = canvas.theme().pieceColor) {
            skin = *only;
            ink = laidOver(colors.well, colors.background);
            trim = mixed(skin, ink, 0.35F);
            highlight = mixed(skin, ink, 0.6F);
        } else if (!canvas.isDark()) {
            trim = mixed(trim, ink, 0.2F);
        }
        if (mood != Mood::Out) return;
        skin = mixed(skin, opaque(colors.garbage), 0.75F);
        trim = mixed(trim, opaque(colors.garbage), 0.5F);
    }

    [[nodiscard]] Color of(char letter) const {
        switch (letter) {
        case 't': return trim;
        case 'o': return ink;
        case 'w': return highlight;
        default: return skin;
        }
    }

    Color skin;
    Color trim;
    Color ink{22, 20, 34};
    Color highlight = white;
};

} // namespace

const Face& faceOfBot(int level, int twin) {
    const std::vector<std::vector<Face>>& faces = shippedFaces();
    const std::vector<Face>& family = faces[level > 0 && level < std::ssize(faces) - 1 ? level : 0];
    return family[static_cast<std::size_t>(twin) % family.size()];
}

const Face& FaceDealer::next(bool isBot, int botLevel) {
    if (isBot) return faceOfBot(botLevel, bots_[botLevel]++);
    // People take the twins' colours from the other end, so that none looks like a bot of the game.
    const std::vector<Face>& family = shippedFaces().back();
    return family[(family.size() - people_++ % family.size()) % family.size()];
}

void drawFace(Canvas& canvas, const Rect& area, const Face& face, Mood mood) {
    const FacePaints paints{canvas, face, mood};
    const float pixel = canvas.pixel();
    const float block = canvas.snapped(std::min(area.width, area.height) / faceSide);
    const auto onPixel = [pixel](float at) { return std::round(at / pixel) * pixel; };
    const Vec corner{onPixel(area.center().x - block * faceSide / 2),
                     onPixel(area.center().y - block * faceSide / 2)};
    // Seams would only blur a small face.
    const float seam = block >= 6 * pixel ? canvas.snapped(block / 10) : 0;
    const std::vector<std::string>& rows = face.rows.at(static_cast<std::size_t>(mood));
    for (std::size_t y = 0; y < rows.size(); ++y) {
        for (std::size_t x = 0; x < rows[y].size(); ++x) {
            if (rows[y][x] == '.') continue;
            const Color color = paints.of(rows[y][x]);
            const Rect cell{corner.x + static_cast<float>(x) * block,
                            corner.y + static_cast<float>(y) * block, block, block};
            if (seam > 0) canvas.fill(cell, mixed(color, paints.ink, 0.22F));
            canvas.fill({cell.x, cell.y, block - seam, block - seam}, color);
        }
    }
}

} // namespace kickwell::app
