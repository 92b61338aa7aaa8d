#include "app/screens/custom/custom_scene.hpp"

#include "app/screens/custom/custom_actions.hpp"
#include "app/screens/custom/custom_panels.hpp"
#include "app/screens/custom/option_values.hpp"
#include "app/screens/title/cards.hpp"
#include "app/screens/title/mode_cards.hpp"
#include "app/shell/dialog.hpp"
#include "app/shell/text_entry.hpp"
#include "app/ui/search_box.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <algorithm>

namespace kickwell::app {
namespace {

using OptionRows = std::vector<const OptionRow*>;

/// An overview, from which a section, the changes or a search opens as a list of options.
class CustomScene final : public Scene {
public:
    CustomScene(Context& context, CustomGame& game)
        : context_(context), game_(game), overview_(context), options_(context) {}

    void onEnter() override { onFilesChanged(); }
    void onFilesChanged() override {
        game_.reload();
        listItems();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        // The player may have been away in an editor.
        if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && focus->focused)
            onFilesChanged();
        if (const auto* typed = std::get_if<TextEvent>(&event)) type(typed->text);
        return takeSearchKey(event, query_, [this](const std::string& query) { search(query); });
    }

    void onCommand(const CommandEvent& event) override {
        if (menu().handle(event) || !event.pressed) return;
        if (event.command == Command::Option) playCustomGame(context_, game_);
        if (event.command == Command::Alternate) reset();
        if (event.command == Command::Restart) askForSearch();
        if (event.command != Command::Back) return;
        if (isOnOverview())
            context_.scenes.pop();
        else
            open({}, {});
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas, 980);
        canvas.addHotspot({drawSearchBox(canvas, page, query_), [this] { askForSearch(); }});
        Rect head = page.cutTop(56);
        head.cutRight(260);
        cutHeadingWithBack(context_, head, "Custom game", listName_);
        const Rect list = page.cutLeft(page.width * 0.53F);
        drawPanel(canvas, list);
        menu().draw(canvas, list.inset(6));
        if (menu().empty())
            canvas.text(query_.empty() ? "Nothing is changed yet." : "No option has those words.",
                        list.center(), {17, canvas.colors().muted, false, Align::Center});
        page.cutLeft(gutter);
        cutObjections(canvas, page, game_);
        drawExplanation(canvas, page);
        drawHints(canvas, hints());
    }

    [[nodiscard]] std::string homeLabel() const override { return "Back to the options"; }
    [[nodiscard]] std::string title() const override { return "Custom game"; }

private:
    /// The first rows of the overview. The sections follow.
    enum Place : std::uint8_t { PlayRow, ModeRow, RulesRow, ChangesRow, SaveRow, FirstSection };

    [[nodiscard]] bool isOnOverview() const { return listName_.empty(); }
    [[nodiscard]] Menu& menu() { return isOnOverview() ? overview_ : options_; }
    [[nodiscard]] const OptionRow* selectedRow() const {
        return isOnOverview() || listed_.empty() ? nullptr : listed_[options_.selected()];
    }

    void open(std::string name, OptionRows rows, std::string query = {}) {
        listName_ = std::move(name);
        listed_ = std::move(rows);
        query_ = std::move(query);
        options_.select(0);
        listItems();
    }

    void search(const std::string& query) {
        if (trimmed(query).empty())
            open({}, {});
        else
            open("Search", findOptionRows(query), query);
    }

    void type(const std::string& text) {
        const OptionRow* row = selectedRow();
        if (row != nullptr && takesNumbers(*row) && text.find_first_of("0123456789-") == 0)
            askForValue(context_, game_, *row, text);
        else if (countCharacters(query_) < longestQuery)
            search(query_ + text);
    }

    void askForSearch() {
        const auto accept = [this](const std::string& text) {
            search(text);
            return std::string();
        };
        context_.scenes.push(
            makeTextEntryScene(context_, {"Search", "Words of an option's name or explanation.",
                                          query_, true, accept}));
    }

    void reset() {
        if (const OptionRow* row = selectedRow()) {
            game_.reset(*row);
            listItems();
        } else if (isOnOverview() && !game_.changedRows().empty()) {
            ask(context_, "Reset every option?", "All your changes here are undone.",
                {{"Keep them"}, {"Reset all", [this] { game_.resetAll(); }}});
        }
    }

    [[nodiscard]] MenuItem optionItem(const OptionRow& row) {
        MenuItem item{.label = row.label,
                      .value = [text = shownValue(game_, row)] { return text; },
                      .isMarked = game_.isChanged(row)};
        if (!game_.canChange(row)) return item;
        item.adjust = [this, &row](int step) {
            game_.set(row, steppedValue(row, game_.value(row), game_.baseValue(row), step));
            listItems();
        };
        if (const json::Value value = game_.value(row); value.isBoolean() &&
                                                        row.choices.size() <= 2 &&
                                                        !takesNumbers(row) && !game_.isIdle(row))
            item.isOn = [isOn = value.isTrue()] { return isOn; };
        if (takesNumbers(row))
            item.activate = [this, &row] { askForValue(context_, game_, row, ""); };
        return item;
    }

    /// A row that steps through `names`, or lists them.
    template <typename Loaded>
    [[nodiscard]] MenuItem baseItem(const std::string& label, const std::vector<std::string>& names,
                                    const Loaded& current,
                                    const std::function<Loaded(const std::string&)>& load,
                                    const std::function<void(const std::string&)>& choose) {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(names, current.name) - names.begin());
        const auto list = [=, this] {
            Dialog dialog{
                .title = label, .text = [] { return "Your changes stay."; }, .selected = place};
            for (const std::string& name : names)
                dialog.choices.push_back({fileLabel(load(name)), [=, this] {
                                              choose(name);
                                              context_.scenes.pop();
                                          }});
            context_.scenes.push(makeDialog(context_, std::move(dialog)));
        };
        return {.label = label,
                .activate = list,
                .value = [text = fileLabel(current)] { return text; },
                .adjust =
                    [=, this](int step) {
                        choose(names[cycled(place, step, names.size())]);
                        listItems();
                    }};
    }

    [[nodiscard]] std::vector<MenuItem> overviewItems() {
        const LoadedMode& mode = game_.baseMode();
        const std::size_t changes = game_.changedRows().size();
        std::vector<MenuItem> items{
            {.label = "Play",
             .activate = [this] { playCustomGame(context_, game_); },
             .help = changes == 0 ? "Open a section, or type to find an option. What you change is "
                                    "listed here."
                                  : "With these changes:"},
            baseItem<LoadedMode>(
                "Mode", context_.loader.modeCatalog().names(), mode,
                [this](const std::string& name) { return context_.loader.tryMode(name); },
                [this](const std::string& name) { chooseBaseMode(context_, game_, name); }),
            baseItem<LoadedRuleset>(
                "Rules", context_.loader.rulesetCatalog().names(), game_.baseRules(),
                [this](const std::string& name) { return context_.loader.tryRuleset(name); },
                [this](const std::string& name) { game_.choose(game_.modeName(), name); }),
            {.label = "Changes",
             .activate = [this] { open("Changes", game_.changedRows()); },
             .value = [changes] { return changes == 0 ? "none" : fmt::to_string(changes); },
             .help = "What differs from the mode and the rules above."},
            {.label = "Save…",
             .activate = [this] { askToSave(context_, game_); },
             .help = "Makes this a mode of your own: a short JSON file to edit and to share."}};
        if (mode.mode) items[ModeRow].help = mode.mode->description;
        if (!game_.isPlayable()) items[PlayRow].activate = nullptr;
        if (!game_.problems().empty()) items[SaveRow].activate = nullptr;
        for (const OptionSection& section : sections_)
            items.push_back(
                {.label = section.name,
                 .activate = [this, &section] { open(section.name, section.rows); },
                 .startsGroup = items.size() == FirstSection,
                 .isMarked = std::ranges::any_of(
                     section.rows, [this](const OptionRow* row) { return game_.isChanged(*row); }),
                 .opensPage = true});
        return items;
    }

    void listItems() {
        overview_.setItems(overviewItems());
        std::vector<MenuItem> items;
        items.reserve(listed_.size());
        for (const OptionRow* row : listed_) items.push_back(optionItem(*row));
        options_.setItems(std::move(items));
    }

    void drawUnchangedGame(Canvas& canvas, Rect area, const std::string& help) const {
        const TextStyle style{15, canvas.colors().text};
        const Rect note = area.cutBottom(canvas.paragraphHeight(help, area.width - 48, style) + 24);
        drawPanel(canvas, note);
        canvas.paragraph(help, note.inset(24, 12), style);
        area.cutBottom(12);
        drawBanner(canvas, plainCardOf(game_.baseMode()), area.cutTop(area.height * 0.38F));
        area.cutTop(12);
        drawRulesCard(canvas, area, game_.baseRules());
    }

    void drawExplanation(Canvas& canvas, const Rect& area) {
        if (const OptionRow* row = selectedRow())
            drawOptionPanel(canvas, area, game_, *row, [this] { reset(); });
        if (!isOnOverview()) return;
        const std::size_t place = overview_.selected();
        const MenuItem& item = overview_.selectedItem();
        if (place == PlayRow && game_.changedRows().empty() && game_.isPlayable())
            drawUnchangedGame(canvas, area, item.help);
        else if (place == ModeRow)
            drawRowsPanel(canvas, area, game_, item.value(), item.help, {});
        else if (place == RulesRow)
            drawRulesCard(canvas, Rect{area}.cutTop(std::min(area.height, 340.F)),
                          game_.baseRules());
        else
            drawRowsPanel(canvas, area, game_, item.label, item.help,
                          place < FirstSection ? game_.changedRows()
                                               : sections_[place - FirstSection].rows);
    }

    [[nodiscard]] std::vector<Hint> hints() {
        const OptionRow* row = selectedRow();
        std::vector<Hint> hints = menu().hints(isOnOverview() ? "OK" : "Type a value");
        if (row != nullptr && game_.isChanged(*row))
            hints.push_back(hintFor(context_, {Command::Alternate}, "Reset"));
        if (isOnOverview() && !game_.changedRows().empty())
            hints.push_back(hintFor(context_, {Command::Alternate}, "Reset all"));
        if (context_.input.lastDevice().isPad())
            hints.push_back(hintFor(context_, {Command::Restart}, "Search"));
        if (game_.isPlayable()) hints.push_back(hintFor(context_, {Command::Option}, "Play"));
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        return hints;
    }

    Context& context_;
    CustomGame& game_;
    std::vector<OptionSection> sections_ = optionSections();
    Menu overview_;
    Menu options_;
    std::string listName_; ///< Empty on the overview.
    OptionRows listed_;
    std::string query_;
};

} // namespace

std::unique_ptr<Scene> makeCustomScene(Context& context, CustomGame& game) {
    return std::make_unique<CustomScene>(context, game);
}

} // namespace kickwell::app
