#include "app/screens/learn/learn_cards.hpp"

#include "app/render/blocks.hpp"
#include "app/screens/learn/daily_card.hpp"
#include "app/screens/learn/glossary_scene.hpp"
#include "app/screens/learn/lesson_panel.hpp"
#include "app/screens/learn/lesson_scene.hpp"
#include "app/screens/learn/opener_file.hpp"
#include "app/screens/learn/own_puzzles_scene.hpp"
#include "app/screens/learn/totals_scene.hpp"
#include "app/screens/practice/practice_scene.hpp"
#include "app/screens/title/card_page.hpp"
#include "app/screens/title/mode_cards.hpp"
#include "base/path_text.hpp"
#include "base/plural.hpp"
#include "rules/defaults.hpp"
#include "store/daily.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

using CourseFiles = std::shared_ptr<const std::vector<CourseFile>>;

const std::string& courseLabel(const CourseFile& file) {
    return file.course->mode.name.empty() ? file.name : file.course->mode.name;
}

void openCourse(Context& context, const CourseFiles& files, std::size_t index) {
    std::vector<Answer> onward;
    if (const std::size_t next = index + 1; next < files->size() && (*files)[next].course)
        onward.push_back(
            {fmt::format("Next course: {name}", fmt::arg("name", courseLabel((*files)[next]))),
             [&context, files, next] { openCourse(context, files, next); }});
    if (const auto tables = context.store.tablesIfRead(); tables && tables->empty())
        if (const Card game = cardOfMode(context, context.loader.tryMode(defaults().mode));
            game.open)
            onward.push_back({"Play your first game", game.open});
    context.scenes.push(makeLessonScene(context, (*files)[index].course, std::move(onward)));
}

Card cardOfCourse(Context& context, const CourseFiles& files, std::size_t index,
                  Achievements& done) {
    const CourseFile& file = (*files)[index];
    if (!file.course)
        return {.label = file.name, .help = file.problem, .id = file.name, .note = "It has errors"};
    const Course& course = *file.course;
    const int solved = course.countSolved(done[course.progressList]);
    Card card{.label = courseLabel(file),
              .help = course.mode.description,
              .icon = course.mode.icon,
              .open = [&context, files, index] { openCourse(context, files, index); },
              .id = file.name,
              .note = fmt::format("{solved} of {count} solved", fmt::arg("solved", solved),
                                  fmt::arg("count", course.size()))};
    if (course.mode.color) card.color = colorOf(*course.mode.color);
    if (solved == course.size()) card.medal = 3;
    card.drawDetails = [file, ids = done[course.progressList]](Canvas& canvas, const Rect& area) {
        drawCourseDetails(canvas, area, courseLabel(file), *file.course, ids);
    };
    return card;
}

void trainOpener(Context& context, const OpenerFile& opener) {
    context.worker.finish(); // The bag that was just built must count.
    const std::size_t timesBuilt = context.store.achievements()[opener.progressList()].size();
    try {
        context.scenes.push(makeLessonScene(
            context,
            std::make_shared<const Course>(dealCourse(opener, timesBuilt, context.freshSeed())),
            {{"Deal more bags", [&context, opener] { trainOpener(context, opener); }}}));
    } catch (const std::runtime_error& error) {
        context.notify(fmt::format("{opener} cannot be trained: {cause}.",
                                   fmt::arg("opener", opener.name),
                                   fmt::arg("cause", error.what())));
    }
}

void pasteOpener(Context& context) {
    try {
        const std::filesystem::path file =
            saveOpenerOfFumen(context.loader, context.window->clipboardText());
        context.notify(
            fmt::format("The opener is saved as {file}.", fmt::arg("file", pathText(file))));
        for (const OpenerFile& opener : loadOpeners(context.loader))
            if (opener.fileName == pathText(file.stem())) trainOpener(context, opener);
    } catch (const std::runtime_error& error) {
        context.notify(fmt::format("The clipboard holds no opener: {cause}.",
                                   fmt::arg("cause", error.what())));
    }
}

void drawOpener(Canvas& canvas, const Rect& area, const OpenerFile& opener) {
    const Bitboard& cells = opener.build.bits();
    const auto width = static_cast<float>(cells.width());
    const auto height = static_cast<float>(std::max(cells.stackHeight(), 1));
    const float side = canvas.snapped(std::min(area.width / width, area.height / height));
    const Rect box = area.centered({side * width, side * height});
    for (int y = 0; y < cells.stackHeight(); ++y)
        for (int x = 0; x < cells.width(); ++x)
            if (const std::optional<Block> block = opener.build.at({x, y}))
                canvas.fill({box.x + side * static_cast<float>(x),
                             box.bottom() - side * static_cast<float>(y + 1), side, side},
                            colorOf(canvas, *opener.rules.rules, *block));
}

std::vector<Card> openerCards(Context& context, Achievements& done) {
    std::vector<Card> cards;
    for (const OpenerFile& opener : loadOpeners(context.loader)) {
        Card& card = cards.emplace_back(Card{.label = opener.name,
                                             .help = opener.problem,
                                             .id = opener.progressList(),
                                             .note = "It has errors"});
        if (!opener.problem.empty()) continue;
        const std::size_t timesBuilt = done[opener.progressList()].size();
        card.help = opener.description;
        card.note = formatPlural(static_cast<std::int64_t>(timesBuilt), "Built from one bag",
                                 "Built from {count} bags");
        if (timesBuilt == 0) card.note = "Not built yet";
        card.open = [&context, opener] { trainOpener(context, opener); };
        card.drawPicture = [opener](Canvas& canvas, const Rect& area) {
            drawOpener(canvas, area, opener);
        };
    }
    cards.push_back({"Paste a fumen",
                     "Copy the fumen of any build, and choose this to train it like the others.",
                     {"..o..", "..o..", "ooooo", "..o..", "..o.."},
                     [&context] { pasteOpener(context); },
                     "paste an opener"});
    return cards;
}

std::vector<Card> practiceCards(Context& context) {
    return {
        {"Practice",
         "Undo, paint the stack, set the queue and paste fumens, with the bot's hints, a "
         "finesse coach and a perfect-clear solver.",
         {".ooo.", "..o..", ".....", "#...#", "##.##"},
         opening(context, makePracticeScene),
         "practice room"},
        {"Perfect-clear drill",
         "Openings that can always be cleared, one after another. How long a streak can you "
         "keep?",
         {"###oo", "#oo#o", "#oo#o", "#####"},
         opening(context, makeDrillScene),
         "clear drill"},
        {"New puzzles",
         fmt::format("Spins, kicks and perfect clears, made on the spot for {rules}. Any ruleset "
                     "of your own gets them too.",
                     fmt::arg("rules", context.rules->rules->name)),
         {".ooo.", "o...o", "..oo.", ".....", "..#.."},
         opening(context, makeOwnPuzzlesScene),
         "new puzzles"}};
}

std::vector<CardGroup> learnCards(Context& context) {
    context.worker.finish(); // A stage or a game that has just ended must count.
    Achievements done = context.store.achievements();
    std::vector<CardGroup> groups;
    const auto files = std::make_shared<const std::vector<CourseFile>>(loadCourses(context.loader));
    for (std::size_t index = 0; index < files->size(); ++index) {
        const CourseFile& file = (*files)[index];
        const std::string name = file.group.empty() ? "Yours" : file.group;
        auto group = std::ranges::find(groups, name, &CardGroup::name);
        if (group == groups.end()) group = groups.insert(group, {name});
        group->cards.push_back(cardOfCourse(context, files, index, done));
    }
    groups.push_back({"Openers", openerCards(context, done)});
    groups.push_back({"Practice", practiceCards(context)});
    groups.push_back({"Every day",
                      {dailyCard(context, done[dailyList]),
                       {"Your progress",
                        "Your totals, and how your speed and finesse have grown.",
                        {"....o", "..#.o", "#.#.o", "#.#.o"},
                        opening(context, makeTotalsScene),
                        "your progress"},
                       {"Glossary",
                        "What players mean by DAS, kick, cheese and the rest.",
                        {"##.oo", "##.oo", "##.oo", ".#.o."},
                        opening(context, makeGlossaryScene),
                        "glossary"}}});
    return groups;
}

} // namespace

std::unique_ptr<Scene> makeLearnScene(Context& context) {
    return makeCardScene(context, {.title = "Learn",
                                   .list = [&context] { return learnCards(context); },
                                   .homeLabel = "Back to Learn",
                                   .countsMedals = true});
}

bool isNewcomer(const Context& context) {
    const auto tables = context.store.tablesIfRead();
    return tables && tables->empty() && context.store.achievements().empty();
}

} // namespace kickwell::app
