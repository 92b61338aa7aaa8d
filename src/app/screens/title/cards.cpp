#include "app/screens/title/cards.hpp"

#include "app/render/blocks.hpp"
#include "app/render/words.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/ui/goal_stat.hpp"
#include "app/ui/medal.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr float recordRowHeight = 27;

std::string menuName(const LoadedFile& file, const std::string& ownName) {
    if (file.name.empty() || file.shipped || sameKeyword(file.name, ownName)) return ownName;
    return fmt::format("{name} ({file})", fmt::arg("name", ownName), fmt::arg("file", file.name));
}

} // namespace

std::string fileLabel(const LoadedMode& loaded) {
    return loaded.mode ? menuName(loaded, loaded.mode->name) : loaded.name;
}

std::string fileLabel(const LoadedRuleset& loaded) {
    return loaded.rules ? menuName(loaded, loaded.rules->name) : loaded.name;
}

std::string factsOf(const Ruleset& rules) {
    const std::string_view pattern = rules.hold == HoldRule::Off
                                         ? "{width} × {height} · {previews} next"
                                         : "{width} × {height} · {previews} next · hold";
    return fmt::format(fmt::runtime(pattern), fmt::arg("width", rules.board.width),
                       fmt::arg("height", rules.board.height),
                       fmt::arg("previews", rules.previews));
}

void drawBests(Canvas& canvas, Rect area, const RecordTable& records) {
    const ThemeColors& colors = canvas.colors();
    drawCaption(canvas,
                fmt::format("Your bests · {figure}",
                            fmt::arg("figure", rankedFigures(records, {}).front().label)),
                area.cutTop(28).leftMiddle(), Align::Left, area.width);
    if (records.bests.empty())
        canvas.text("None under these rules.", area.cutTop(24).leftMiddle(),
                    {.size = 15, .color = colors.muted, .maxWidth = area.width});
    for (std::size_t place = 0; place < records.bests.size() && area.height >= recordRowHeight;
         ++place) {
        const GameResult& best = records.bests[place];
        const std::vector<Stat> figures = rankedFigures(records, best);
        Rect row = area.cutTop(recordRowHeight);
        canvas.text(std::to_string(place + 1), row.cutLeft(28).leftMiddle(), {14, colors.muted});
        row.cutLeft(10 + canvas.text(figures.front().value, row.leftMiddle(),
                                     {.size = 17,
                                      .color = place == 0 ? colors.accent : colors.text,
                                      .bold = true,
                                      .tabular = true}));
        row.cutLeft(10 + canvas.text(markOf(best), row.leftMiddle(), {13, colors.muted}));
        if (row.width < 84) continue;
        TextStyle style{.size = 14, .color = colors.muted, .align = Align::Right, .tabular = true};
        row.cutRight(20 +
                     canvas.text(localDateText(best.date).substr(0, 10), row.rightMiddle(), style));
        if (row.width < 100) continue;
        style.maxWidth = row.width;
        const std::string rate = rateText(best.pieces, Seconds{best.time}.count());
        canvas.text(figures.size() > 1 ? figuresText(std::span{figures}.subspan(1))
                                       : fmt::format("{rate} pieces/s", fmt::arg("rate", rate)),
                    row.rightMiddle(), style);
    }
}

void drawMedalLadder(Canvas& canvas, Rect area, const Mode& mode, int earned) {
    const ThemeColors& colors = canvas.colors();
    drawCaption(canvas, "Medals", area.cutTop(28).leftMiddle());
    const float height = std::min(38.F, area.height / static_cast<float>(mode.medals.size()));
    for (int medal = 1; medal <= std::ssize(mode.medals); ++medal) {
        Rect row = area.cutTop(height);
        const bool isNext = medal == earned + 1;
        drawMedal(canvas, row.cutLeft(34).leftMiddle() + Vec{12, 0}, 12, medal, medal <= earned);
        canvas.text(labelOfName(medalTasks(mode.medals[medal - 1], mode)), row.leftMiddle(),
                    {15, isNext ? colors.text : colors.muted, isNext, Align::Left, row.width});
    }
}

void drawRulesCard(Canvas& canvas, const Rect& area, const LoadedRuleset& loaded) {
    const ThemeColors& colors = canvas.colors();
    drawPanel(canvas, area);
    Rect inside = area.inset(24, 18);
    if (!loaded.rules) {
        canvas.text(loaded.name, inside.cutTop(34).leftMiddle(),
                    {22, colors.danger, true, Align::Left, inside.width});
        canvas.paragraph(loaded.diagnostics.all().front().headline(), inside, {15, colors.text});
        return;
    }
    const Ruleset& rules = *loaded.rules;
    Rect head = inside.cutTop(34);
    head.cutLeft(canvas.text(rules.name, head.leftMiddle(),
                             {22, colors.text, true, Align::Left, head.width * 0.7F}) +
                 12);
    drawCaption(canvas, loaded.shipped ? "Rules" : loaded.name + ".json", head.rightMiddle(),
                Align::Right, head.width);
    inside.cutTop(canvas.paragraph(rules.description,
                                   {inside.x, inside.y, inside.width, inside.height / 2},
                                   {16, colors.muted}));
    canvas.text(factsOf(rules), inside.cutBottom(20).center(),
                {14, colors.muted, false, Align::Center, inside.width});
    if (inside.height > 40) drawPieceSet(canvas, rules, inside.inset(0, 6));
}

void drawChoiceCard(Canvas& canvas, const Rect& area, std::string_view heading,
                    std::string_view description, const RecordTable* records) {
    drawPanel(canvas, area);
    Rect inside = area.inset(24, 18);
    canvas.text(heading, inside.cutTop(42).leftMiddle(),
                {28, canvas.colors().text, true, Align::Left, inside.width});
    inside.cutTop(canvas.paragraph(description, inside, {16, canvas.colors().muted}) + 12);
    if (records != nullptr && inside.height > 50) drawBests(canvas, inside, *records);
}

} // namespace kickwell::app
