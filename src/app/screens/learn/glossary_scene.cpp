#include "app/screens/learn/glossary_scene.hpp"

#include "app/screens/learn/glossary.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/search_box.hpp"
#include "app/ui/table.hpp"
#include "app/ui/widgets.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

class GlossaryScene final : public Scene {
public:
    explicit GlossaryScene(Context& context)
        : context_(context),
          list_(context, {.columns = {{"Word", 5, Align::Left, true}, {"Topic", 4, Align::Right}},
                          .rowAt =
                              [this](std::size_t index) {
                                  return TableRow{{found_[index]->word, found_[index]->topic}};
                              },
                          .onActivate = [] {}}) {
        search("");
    }

    bool onWindowEvent(const WindowEvent& event) override {
        if (const auto* typed = std::get_if<TextEvent>(&event);
            typed != nullptr && countCharacters(query_) < longestQuery)
            search(query_ + typed->text);
        if (list_.handle(event)) return true;
        return takeSearchKey(event, query_,
                             [this](std::string query) { search(std::move(query)); });
    }

    void onCommand(const CommandEvent& event) override {
        if (list_.handle(event) || !event.pressed) return;
        if (event.command == Command::MenuLeft) list_.turnPage(-1);
        if (event.command == Command::MenuRight) list_.turnPage(1);
        if (event.command != Command::Back) return;
        if (query_.empty())
            context_.scenes.pop();
        else
            search("");
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas, 980);
        drawSearchBox(canvas, page, query_);
        cutHeadingWithBack(context_, page, title());
        const Rect left = page.cutLeft(page.width * 0.53F);
        list_.draw(canvas, left);
        page.cutLeft(gutter);
        if (found_.empty())
            canvas.text("No word has that in it.", left.center(),
                        {17, canvas.colors().muted, false, Align::Center});
        else
            drawMeaning(canvas, page, *found_[list_.selected()]);
        drawHints(canvas, {hintFor(context_, {Command::MenuUp, Command::MenuDown}, "Choose"),
                           hintFor(context_, {Command::MenuLeft, Command::MenuRight}, "Page"),
                           hintFor(context_, {Command::Back}, "Back")});
    }

    [[nodiscard]] std::string title() const override { return "Glossary"; }

private:
    /// The words that hold the query come before the meanings that do.
    void search(std::string query) {
        query_ = std::move(query);
        const std::string wanted = lowerCase(trimmed(query_));
        const auto holds = [&wanted](const std::string& text) {
            return lowerCase(text).find(wanted) != std::string::npos;
        };
        found_.clear();
        for (const GlossaryEntry& entry : entries_)
            if (holds(entry.word)) found_.push_back(&entry);
        for (const GlossaryEntry& entry : entries_)
            if (!holds(entry.word) && holds(entry.meaning)) found_.push_back(&entry);
        list_.setCount(found_.size());
        list_.select(0);
    }

    static void drawMeaning(Canvas& canvas, Rect area, const GlossaryEntry& entry) {
        const TextStyle wordStyle{28, canvas.colors().accent, true};
        const TextStyle style{19, canvas.colors().text};
        const std::string meaning = fmt::format("{meaning}.", fmt::arg("meaning", entry.meaning));
        const float width = area.width - 48;
        const Rect panel = area.cutTop(
            std::min(area.height, canvas.paragraphHeight(entry.word, width, wordStyle) +
                                      canvas.paragraphHeight(meaning, width, style) + 50));
        drawPanel(canvas, panel);
        Rect inside = panel.inset(24, 18);
        inside.cutTop(canvas.paragraph(entry.word, inside, wordStyle) + 8);
        canvas.paragraph(meaning, inside, style);
    }

    Context& context_;
    std::vector<GlossaryEntry> entries_ = readGlossary(glossaryPage());
    std::vector<const GlossaryEntry*> found_;
    std::string query_;
    Table list_;
};

} // namespace

std::unique_ptr<Scene> makeGlossaryScene(Context& context) {
    return std::make_unique<GlossaryScene>(context);
}

} // namespace kickwell::app
