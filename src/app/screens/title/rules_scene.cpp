#include "app/screens/title/rules_scene.hpp"

#include "app/screens/title/cards.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "base/path_text.hpp"

#include <fmt/format.h>

#include <map>

namespace kickwell::app {
namespace {

/// More than fit on the screen, on each side of the selection.
constexpr std::size_t rulesetsLoadedAround = 19;

/// The player's own after the shipped ones, and the default first of all.
std::vector<std::string> orderedRulesets(const Context& context) {
    std::vector<std::string> names = context.loader.rulesetCatalog().names();
    const auto usual = std::ranges::find(names, defaults().rules);
    if (usual != names.end()) std::rotate(names.begin(), usual, usual + 1);
    return names;
}

std::size_t placeOfRulesInUse(const Context& context, const std::vector<std::string>& names) {
    const auto found = std::ranges::find(names, context.rules->name);
    return found == names.end() ? 0 : found - names.begin();
}

void useRules(Context& context, const std::string& name) {
    if (name != context.rules->name) context.settings.level = 0;
    context.rules.choose(name);
    // An error that said why the last mode did not fit the old ruleset may be over.
    if (context.gameRules.problems().hasErrors()) context.gameRules.choose({});
    context.settings.rules = name;
    context.commitSettings();
}

class RulesScene final : public Scene {
public:
    explicit RulesScene(Context& context) : context_(context), menu_(context) {
        listRulesets();
        menu_.select(placeOfRulesInUse(context, names_));
    }

    bool onWindowEvent(const WindowEvent& event) override {
        // The player may have been away in an editor.
        if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && focus->focused)
            listRulesets();
        return false;
    }
    void onFilesChanged() override { listRulesets(); }

    void onCommand(const CommandEvent& event) override {
        loadThoseInView();
        if (!menu_.handle(event) && event.pressed && event.command == Command::Back)
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        loadThoseInView();
        Rect page = pageOf(canvas, 980).centered({980, 600});
        cutHeading(canvas, page, "Rules", "For every mode that brings none of its own");
        menu_.draw(canvas, page.cutLeft(std::min(300.F, page.width * 0.36F)));
        page.cutLeft(gutter * 1.5F);
        if (const auto& folder = context_.loader.rulesetCatalog().playerFolder())
            canvas.paragraph(
                fmt::format("Your own go in {folder}", fmt::arg("folder", pathText(*folder))),
                page.cutBottom(56).inset(4, 8), {14, canvas.colors().muted});
        if (!menu_.empty()) drawRulesCard(canvas, page, loaded_.at(menu_.selected()));

        std::vector<Hint> hints = menu_.hints("Use");
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return "Rules"; }

private:
    void listRulesets() {
        names_ = orderedRulesets(context_);
        loaded_.clear();
        listItems();
    }

    void loadThoseInView() {
        const std::size_t selected = menu_.selected();
        const std::size_t known = loaded_.size();
        for (std::size_t index = selected - std::min(selected, rulesetsLoadedAround);
             index < std::min(names_.size(), selected + rulesetsLoadedAround + 1); ++index)
            if (!loaded_.contains(index))
                loaded_[index] = context_.loader.tryRuleset(names_[index]);
        if (loaded_.size() > known) listItems();
    }

    void listItems() {
        std::vector<MenuItem> items(names_.size());
        for (const auto& [index, loaded] : loaded_) items[index] = itemFor(loaded);
        menu_.setItems(std::move(items));
    }

    [[nodiscard]] MenuItem itemFor(const LoadedRuleset& loaded) {
        if (!loaded.rules) return {.label = loaded.name, .value = [] { return "has errors"; }};
        MenuItem item{fileLabel(loaded), [this, name = loaded.name] {
                          useRules(context_, name);
                          context_.scenes.pop();
                      }};
        if (loaded.name == context_.rules->name) item.value = [] { return "in use"; };
        return item;
    }

    Context& context_;
    Menu menu_;
    std::vector<std::string> names_;
    std::map<std::size_t, LoadedRuleset> loaded_; ///< By their places in `names_`.
};

} // namespace

std::unique_ptr<Scene> makeRulesScene(Context& context) {
    return std::make_unique<RulesScene>(context);
}

void stepRules(Context& context, int step) {
    const std::vector<std::string> names = orderedRulesets(context);
    std::size_t place = placeOfRulesInUse(context, names);
    for (std::size_t tried = 0; tried < names.size(); ++tried) {
        place = cycled(place, step, names.size());
        if (!context.loader.tryRuleset(names[place]).rules) continue;
        useRules(context, names[place]);
        return;
    }
}

} // namespace kickwell::app
