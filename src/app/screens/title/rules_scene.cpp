#include "app/screens/title/rules_scene.hpp"

#include "app/screens/title/cards.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"
#include "base/path_text.hpp"

namespace kickwell::app {
namespace {

/// The player's own after the shipped ones, and the default first of all.
std::vector<LoadedRuleset> orderedRulesets(const Context& context) {
    std::vector<LoadedRuleset> rulesets = context.loader.rulesets();
    const auto usual = std::ranges::find(rulesets, defaults().rules, &LoadedRuleset::name);
    if (usual != rulesets.end()) std::rotate(rulesets.begin(), usual, usual + 1);
    return rulesets;
}

std::size_t placeOfRulesInUse(const Context& context, const std::vector<LoadedRuleset>& rulesets) {
    const auto found = std::ranges::find(rulesets, context.rules->name, &LoadedRuleset::name);
    return found == rulesets.end() ? 0 : found - rulesets.begin();
}

void useRules(Context& context, const std::string& name) {
    if (name != context.rules->name) context.settings.level = 0;
    context.rules.choose(name);
    context.settings.rules = name;
    context.commitSettings();
}

class RulesScene final : public Scene {
public:
    explicit RulesScene(Context& context) : context_(context), menu_(context) {
        listRulesets();
        menu_.select(placeOfRulesInUse(context, rulesets_));
    }

    bool onWindowEvent(const WindowEvent& event) override {
        // The player may have been away in an editor.
        if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && focus->focused)
            listRulesets();
        return false;
    }
    void onFilesChanged() override { listRulesets(); }

    void onCommand(const CommandEvent& event) override {
        if (!menu_.handle(event) && event.pressed && event.command == Command::Back)
            context_.scenes.pop();
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas, 980).centered({980, 600});
        cutHeading(canvas, page, "Rules", "Every mode plays under any of these");
        menu_.draw(canvas, page.cutLeft(std::min(300.F, page.width * 0.36F)));
        page.cutLeft(gutter * 1.5F);
        if (const auto& folder = context_.loader.rulesetCatalog().playerFolder())
            canvas.paragraph("Your own go in " + pathText(*folder), page.cutBottom(56).inset(4, 8),
                             {14, canvas.colors().muted});
        if (!menu_.empty()) drawRulesCard(canvas, page, rulesets_[menu_.selected()]);

        std::vector<Hint> hints = menu_.hints("Use");
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override { return "Rules"; }

private:
    void listRulesets() {
        rulesets_ = orderedRulesets(context_);
        std::vector<MenuItem> items;
        for (const LoadedRuleset& loaded : rulesets_) {
            MenuItem& item = items.emplace_back(MenuItem{.label = loaded.name});
            if (!loaded.rules) {
                item.value = [] { return "has errors"; };
                continue;
            }
            item.label = menuName(loaded, loaded.rules->name);
            if (loaded.name == context_.rules->name) item.value = [] { return "in use"; };
            item.activate = [this, name = loaded.name] {
                useRules(context_, name);
                context_.scenes.pop();
            };
        }
        menu_.setItems(std::move(items));
    }

    Context& context_;
    Menu menu_;
    std::vector<LoadedRuleset> rulesets_;
};

} // namespace

std::unique_ptr<Scene> makeRulesScene(Context& context) {
    return std::make_unique<RulesScene>(context);
}

void stepRules(Context& context, int step) {
    std::vector<LoadedRuleset> rulesets = orderedRulesets(context);
    std::erase_if(rulesets, [](const LoadedRuleset& loaded) { return !loaded.rules; });
    if (rulesets.empty()) return;
    useRules(context,
             rulesets[cycled(placeOfRulesInUse(context, rulesets), step, rulesets.size())].name);
}

} // namespace kickwell::app
