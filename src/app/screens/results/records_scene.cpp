#include "app/screens/results/records_scene.hpp"

#include "app/render/words.hpp"
#include "app/screens/learn/totals_scene.hpp"
#include "app/screens/replays/replay_scene.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/screens/results/bot_records.hpp"
#include "app/screens/results/ranked_figures.hpp"
#include "app/screens/results/results_charts.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/medal.hpp"
#include "app/ui/table.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

#include <algorithm>
#include <map>

namespace kickwell::app {
namespace {

constexpr float roomForFourFigures = 660;
constexpr float tenBestsHeight = 366;
constexpr float leastProgressChartHeight = 130;

Date lastPlayed(const RecordTable& table) {
    return table.history.empty() ? Date{} : table.history.back().date;
}

std::string modeText(const RecordTable& table) {
    std::string_view pattern = table.endless ? "{mode}, endless" : "{mode}";
    if (table.startLevel > 1)
        pattern = table.endless ? "{mode} from {level}, endless" : "{mode} from {level}";
    return fmt::format(fmt::runtime(pattern), fmt::arg("mode", table.mode),
                       fmt::arg("level", table.startLevel));
}

std::function<void(Canvas&, const Rect&)> medalIcon(int medal) {
    if (medal == 0) return {};
    return [medal](Canvas& canvas, const Rect& area) {
        // The ring parts it from a selected row of its own colour.
        canvas.disc(area.center(), 12, canvas.colors().panel);
        drawMedal(canvas, area.center(), 10.5F, medal);
    };
}

struct TableMedals {
    int best = 0;
    std::vector<int> ofBests;
};

/// Games from before there were medals are judged by the table's mode. A table that is ranked by
/// counters has no such games, and only there could a grade make the rules matter.
TableMedals judgeMedals(const RecordTable& table, std::span<const LoadedMode> modes,
                        const Ruleset& rules) {
    const auto found = std::ranges::find_if(
        modes, [&](const LoadedMode& loaded) { return isTableOf(table, loaded); });
    const Mode* mode = found != modes.end() && table.ranking.empty() ? &*found->mode : nullptr;
    TableMedals medals{mode != nullptr ? medalIn(table, *mode, rules) : table.medal};
    for (const GameResult& best : table.bests)
        medals.ofBests.push_back(mode != nullptr ? medalOf(best, table, *mode, rules) : best.medal);
    return medals;
}

class RecordsScene final : public Scene {
public:
    explicit RecordsScene(Context& context)
        : context_(context), bots_(context.store.matchRecords()), modes_(context.loader.modes()),
          list_(context, {.columns = {{"Mode", 8.4F, Align::Left, true},
                                      {"Rules", 4.4F},
                                      {.share = 1.3F, .isIcon = true}},
                          .rowAt = [this](std::size_t index) { return rowOfTable(index); },
                          .onActivate = [this] { focusOnBests(true); },
                          .onPoint = [this] { focusOnBests(false); }}),
          bests_(context, {.rowAt = [this](std::size_t index) { return rowOfBest(index); },
                           .onActivate = [this] { watch(); },
                           .onPoint = [this] { isOnBests_ = true; }}) {}

    void onEnter() override { update(); }

    void update() override {
        std::shared_ptr<const RecordTables> latest = context_.store.tablesIfRead();
        if (latest == records_) return;
        records_ = std::move(latest);
        tables_.clear();
        medals_.clear();
        for (const auto& [key, table] : *records_) tables_.push_back(&table);
        std::ranges::stable_sort(tables_, std::greater{},
                                 [](const RecordTable* table) { return lastPlayed(*table); });
        if (!bots_.rows().empty()) tables_.insert(tables_.begin(), nullptr);
        list_.setCount(tables_.size());
        focusOnBests(isOnBests_);
    }

    bool onWindowEvent(const WindowEvent& event) override {
        const bool isTaken = focused().handle(event);
        focusOnBests(isOnBests_);
        return isTaken;
    }

    void onCommand(const CommandEvent& event) override {
        if (!event.pressed) return;
        if (focused().handle(event))
            focusOnBests(isOnBests_);
        else if (event.command == Command::Back)
            context_.scenes.pop();
        else if (event.command == Command::Option && !tables_.empty())
            context_.scenes.push(makeTotalsScene(context_));
        else if (isMenuDirection(event.command))
            focusOnBests(event.command == Command::MenuRight);
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas);
        cutHeadingWithBack(context_, page, "Records", tables_.empty() ? "" : summary());
        if (tables_.empty()) {
            drawPanel(canvas, page);
            if (!records_) canvas.requestFrame();
            canvas.text(records_
                            ? "Finish a game, and your bests for its mode and rules appear here."
                            : "Reading your records…",
                        page.center(), {17, canvas.colors().muted, false, Align::Center});
            drawHints(canvas, {hintFor(context_, {Command::Back}, "Back")});
            return;
        }
        list_.draw(canvas, page.cutLeft(page.width * 0.34F), !isOnBests_);
        page.cutLeft(16);
        mostFigures_ = page.width >= roomForFourFigures ? 4 : 3;
        focusOnBests(isOnBests_);
        if (!showsBots() && page.height >= tenBestsHeight + 16 + leastProgressChartHeight) {
            drawProgressChart(canvas, page.cutBottom(page.height - tenBestsHeight - 16), table());
            page.cutBottom(16);
        }
        bests_.draw(canvas, page, isOnBests_);
        if (!showsBots() && table().bests.empty())
            canvas.text(ranksOnlyWins(table()) ? "No game has reached the goal yet."
                                               : "No game has scored yet.",
                        page.center(), {17, canvas.colors().muted, false, Align::Center});
        drawHints(canvas, {hintFor(context_,
                                   {Command::MenuLeft, Command::MenuUp, Command::MenuDown,
                                    Command::MenuRight},
                                   "Choose"),
                           showsBots() ? Hint{}
                                       : hintFor(context_, {Command::Confirm},
                                                 isOnBests_ ? "Watch replay" : "Go to the bests"),
                           hintFor(context_, {Command::Option}, "Your progress"),
                           hintFor(context_, {Command::Back}, "Back")});
    }

    [[nodiscard]] std::string title() const override { return "Records"; }

private:
    [[nodiscard]] bool showsBots() const { return tables_[list_.selected()] == nullptr; }
    [[nodiscard]] const RecordTable& table() const { return *tables_[list_.selected()]; }
    [[nodiscard]] Table& focused() { return isOnBests_ ? bests_ : list_; }

    /// Also brings the bests up to date with the table that is selected.
    void focusOnBests(bool isWanted) {
        if (tables_.empty()) return;
        const std::size_t count = showsBots() ? bots_.rows().size() : table().bests.size();
        bests_.setCount(count);
        bests_.setColumns(showsBots() ? BotRecords::columns() : bestColumns());
        isOnBests_ = isWanted && count > 0;
        if (!isOnBests_) bests_.select(0);
    }

    [[nodiscard]] std::string summary() const {
        if (showsBots()) return bots_.summary();
        return formatPlural(table().played, "{mode} · {rules} · 1 game, on {day:.10}",
                            "{mode} · {rules} · {count} games, the latest on {day:.10}",
                            fmt::arg("mode", modeText(table())), fmt::arg("rules", table().rules),
                            fmt::arg("day", localDateText(lastPlayed(table()))));
    }

    /// Judged when the table first comes into view.
    [[nodiscard]] const TableMedals& medalsOf(const RecordTable& listed) const {
        const auto [entry, isNew] = medals_.try_emplace(&listed);
        if (isNew) entry->second = judgeMedals(listed, modes_, *context_.rules->rules);
        return entry->second;
    }

    [[nodiscard]] TableRow rowOfTable(std::size_t index) const {
        const RecordTable* listed = tables_[index];
        if (listed == nullptr) return {{"The bots", "All", ""}};
        return {{modeText(*listed), listed->rules, ""}, false, medalIcon(medalsOf(*listed).best)};
    }

    /// What the table ranks by, then the level and the lines if they tell its games apart, and
    /// then rates for as long as there is room.
    [[nodiscard]] std::vector<Stat> figuresOf(const GameResult& result) const {
        const RecordTable& shown = table();
        std::vector<Stat> figures = rankedFigures(shown, result);
        const auto add = [&](bool matters, const char* label, std::string value) {
            if (matters && figures.size() < mostFigures_ &&
                std::ranges::find(figures, label, &Stat::label) == figures.end())
                figures.push_back({label, std::move(value)});
        };
        const bool isRace = ranksOnlyWins(shown);
        const auto hasRisen = [&](const GameResult& game) { return game.level > shown.startLevel; };
        add(!isRace && std::ranges::any_of(shown.bests, hasRisen), "Level",
            fmt::to_string(result.level));
        add(!isRace, "Lines", groupedDigits(result.lines));
        add(true, "Pieces/s", rateText(result.pieces, Seconds{result.time}.count()));
        add(true, "Keys/piece", rateText(result.keys, result.pieces));
        return figures;
    }

    [[nodiscard]] bool hasMarks() const {
        return std::ranges::any_of(table().bests,
                                   [](const GameResult& best) { return !markOf(best).empty(); });
    }

    [[nodiscard]] std::vector<TableColumn> bestColumns() const {
        std::vector<TableColumn> columns{{"", 3.6F, Align::Right}};
        for (const Stat& figure : figuresOf({})) {
            const bool isMain = columns.size() == 1;
            columns.push_back({figure.label, isMain ? 11.F : 9.5F, Align::Right, isMain});
        }
        if (medalsOf(table()).best > 0) columns.push_back({.share = 3.4F, .isIcon = true});
        if (hasMarks()) columns.push_back({"", 10.5F, Align::Right});
        columns.push_back({"Date", 11.5F, Align::Right});
        return columns;
    }

    [[nodiscard]] TableRow rowOfBest(std::size_t index) const {
        if (showsBots()) return bots_.rows().at(index);
        const GameResult& best = table().bests[index];
        TableRow row{
            {std::to_string(index + 1)}, index == 0, medalIcon(medalsOf(table()).ofBests[index])};
        for (const Stat& figure : figuresOf(best)) row.cells.push_back(figure.value);
        if (medalsOf(table()).best > 0) row.cells.emplace_back();
        if (hasMarks()) row.cells.emplace_back(markOf(best));
        row.cells.push_back(localDateText(best.date).substr(0, 10));
        return row;
    }

    void watch() {
        if (showsBots()) return;
        if (const auto path = context_.store.replayPath(table().bests[bests_.selected()]))
            context_.scenes.push(makeReplayScene(context_, *path));
        else
            context_.notify("The replay of that game is not in your replays folder.");
    }

    Context& context_;
    BotRecords bots_;
    std::vector<LoadedMode> modes_;
    std::shared_ptr<const RecordTables> records_;
    std::vector<const RecordTable*> tables_; ///< The latest played first, after null for the bots.
    mutable std::map<const RecordTable*, TableMedals> medals_;
    Table list_;
    Table bests_;
    std::size_t mostFigures_ = 4;
    bool isOnBests_ = false;
};

} // namespace

std::unique_ptr<Scene> makeRecordsScene(Context& context) {
    return std::make_unique<RecordsScene>(context);
}

} // namespace kickwell::app
