#include "app/screens/title/card_page.hpp"

#include "app/screens/title/card_group_list.hpp"
#include "app/screens/title/cards.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr float cardGap = 14;
constexpr float narrowestCard = 168;
constexpr std::size_t cardRowsShown = 2;
constexpr std::size_t mostTallCards = 4;
constexpr std::chrono::milliseconds dealingInterval{18};
constexpr Seconds dealingTime{0.16F};

class CardScene final : public Scene {
public:
    CardScene(Context& context, CardPage page)
        : context_(context), page_(std::move(page)),
          groupList_(page_.countsMedals, [this](std::size_t group) { moveTo({group}); }) {}

    void onEnter() override {
        dealtAt_ = context_.now;
        relist();
    }
    void onFilesChanged() override { relist(); }

    /// The game that the player has just left may still be on its way into the records.
    void update() override {
        std::shared_ptr<const RecordTables> latest = context_.store.tablesIfRead();
        if (const auto before = std::exchange(records_, std::move(latest));
            before && before != records_)
            relist();
    }

    bool onWindowEvent(const WindowEvent& event) override {
        // The player may have been away in an editor.
        if (const auto* focus = std::get_if<FocusEvent>(&event); focus != nullptr && focus->focused)
            relist();
        return false;
    }

    void onCommand(const CommandEvent& event) override {
        if (!event.pressed) return;
        if (event.command == Command::Back) context_.scenes.pop();
        if (event.command == Command::Option && page_.makeRules) {
            context_.audio.play(Effect::MenuConfirm);
            context_.scenes.push(page_.makeRules());
        }
        if (groups_.empty()) return;
        if (event.command == Command::Confirm && !cursor_.isOnGroups)
            open();
        else
            moveTo(cursor_.after(event.command, groups_, columns_));
    }

    void draw(Canvas& canvas) override {
        Rect page = pageOf(canvas, 1060).centered({1060, 640});
        if (page_.makeRules) drawRulesButton(canvas, Rect{page}.cutTop(44));
        cutHeadingWithBack(context_, page, page_.title, page_.detail);
        if (!groups_.empty()) drawGroup(canvas, page);

        std::vector<Hint> hints{
            hintFor(context_,
                    {Command::MenuLeft, Command::MenuUp, Command::MenuDown, Command::MenuRight},
                    "Choose"),
            hintFor(context_, {Command::Confirm}, cursor_.isOnGroups ? "OK" : page_.confirmText)};
        if (page_.makeRules) hints.push_back(hintFor(context_, {Command::Option}, "Rules"));
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string homeLabel() const override { return page_.homeLabel; }
    [[nodiscard]] std::string title() const override { return page_.title; }

private:
    [[nodiscard]] std::vector<Card>& cards() { return groups_[cursor_.group].cards; }

    void relist() {
        const std::string id = groups_.empty() ? page_.first : cards()[cursor_.card].id;
        records_ = context_.store.tablesIfRead();
        groups_ = page_.list();
        std::erase_if(groups_, [](const CardGroup& group) { return group.cards.empty(); });
        context_.canvas.clearHotspots();
        if (groups_.empty()) return;
        cursor_.group = std::min(cursor_.group, groups_.size() - 1);
        cursor_.card = std::min(cursor_.card, cards().size() - 1);
        for (std::size_t group = 0; group < groups_.size() && !id.empty(); ++group) {
            const std::vector<Card>& all = groups_[group].cards;
            const auto found = std::ranges::find(all, id, &Card::id);
            if (found == all.end()) continue;
            cursor_.group = group;
            cursor_.card = static_cast<std::size_t>(found - all.begin());
        }
    }

    void moveTo(const CardCursor& place) {
        if (place == cursor_) return;
        const bool staysInGroup = place.group == cursor_.group;
        leftCard_ =
            staysInGroup && !cursor_.isOnGroups ? std::optional{cursor_.card} : std::nullopt;
        movedAt_ = context_.now;
        if (!staysInGroup) {
            dealtAt_ = context_.now;
            context_.canvas.clearHotspots();
            firstRow_ = 0;
        }
        context_.audio.play(Effect::MenuMove);
        cursor_ = place;
    }

    void open() {
        completeCard(cards()[cursor_.card]);
        // A copy, since it may have the cards listed anew.
        const auto action = cards()[cursor_.card].open;
        context_.audio.play(action ? Effect::MenuConfirm : Effect::Refusal);
        if (action) action();
    }

    void drawRulesButton(Canvas& canvas, Rect line) {
        const std::string text =
            fmt::format("Rules: {name}", fmt::arg("name", fileLabel(*context_.rules)));
        const TextStyle style{16, canvas.colors().text, true, Align::Center, line.width * 0.4F};
        const Rect button =
            line.cutRight(std::min(canvas.textWidth(text, style), style.maxWidth) + 36).inset(0, 3);
        drawPanel(canvas, button);
        canvas.text(text, button.center(), style);
        canvas.addHotspot(
            {button, [this] { context_.clickedCommands.push_back(Command::Option); }});
    }

    void drawGroup(Canvas& canvas, Rect area) {
        const std::size_t count = cards().size();
        if (groups_.size() == 1 && count <= mostTallCards) {
            columns_ = count;
            const float width = std::min(area.width, static_cast<float>(count) * 330);
            drawGrid(canvas, area.centered({width, 340}), 1);
            return;
        }
        const Rect details = area.cutBottom(std::clamp(area.height * 0.35F, 150.F, 200.F));
        area.cutBottom(cardGap);
        if (groups_.size() > 1) {
            groupList_.draw(canvas, area.cutLeft(150), groups_, cursor_);
            area.cutLeft(cardGap + 4);
        }
        columns_ = static_cast<std::size_t>(
            std::clamp((area.width + cardGap) / (narrowestCard + cardGap), 1.F, 4.F));
        drawGrid(canvas, area, count > columns_ ? cardRowsShown : 1);
        if (const Card& card = cards()[cursor_.card]; card.drawDetails)
            card.drawDetails(canvas, details);
        else
            drawChoiceCard(canvas, details, card.label, card.help);
    }

    /// Cards rise into place one after another, and the selected one stands a little higher.
    void drawCardAt(Canvas& canvas, const Rect& place, std::size_t index, std::size_t turn) {
        const float motion = canvas.look().motion();
        const float moved = motion > 0 ? canvas.motion(movedAt_, menuResponse) : 1;
        float lit = index == cursor_.card && !cursor_.isOnGroups ? moved : 0;
        if (index == leftCard_ && (index != cursor_.card || cursor_.isOnGroups)) lit = 1 - moved;
        const Time dealtAt = dealtAt_ + static_cast<int>(turn) * dealingInterval;
        const float toCome = motion > 0 ? 1 - canvas.motion(dealtAt, dealingTime) : 0;
        const Canvas::Scope scope{canvas};
        canvas.transform({.offset = {0, (14 * toCome - 4 * lit) * motion}});
        drawCard(canvas, cards()[index], place, index, lit);
    }

    void drawGrid(Canvas& canvas, const Rect& area, std::size_t rows) {
        const Vec step{(area.width + cardGap) / static_cast<float>(columns_),
                       (area.height + cardGap) / static_cast<float>(rows)};
        firstRow_ = scrolledTo(firstRow_, cursor_.card / columns_, rows);
        const std::size_t first = firstRow_ * columns_;
        for (std::size_t index = first; index < std::min(cards().size(), first + rows * columns_);
             ++index) {
            const std::size_t row = index / columns_ - firstRow_;
            const Rect place{area.x + static_cast<float>(index % columns_) * step.x,
                             area.y + static_cast<float>(row) * step.y, step.x - cardGap,
                             step.y - cardGap};
            if (!completeCard(cards()[index])) canvas.requestFrame();
            drawCardAt(canvas, place, index, index - first);
            canvas.addHotspot({place,
                               [this, index] {
                                   moveTo({cursor_.group, index});
                                   open();
                               },
                               [this, index] { moveTo({cursor_.group, index}); }});
        }
        const std::size_t inAll = (cards().size() + columns_ - 1) / columns_;
        if (inAll <= rows) return;
        const float thumb =
            std::max(24.F, area.height * static_cast<float>(rows) / static_cast<float>(inAll));
        const float along =
            std::min(1.F, static_cast<float>(firstRow_) / static_cast<float>(inAll - rows));
        canvas.roundedFill({area.right() + 8, area.y + (area.height - thumb) * along, 4, thumb}, 2,
                           canvas.colors().muted);
    }

    Context& context_;
    CardPage page_;
    std::vector<CardGroup> groups_;
    CardCursor cursor_;
    CardGroupList groupList_;
    std::shared_ptr<const RecordTables> records_; ///< When the cards were listed.
    Time dealtAt_;
    Time movedAt_;
    std::optional<std::size_t> leftCard_; ///< Which was selected until then.
    // These follow the size of the window.
    std::size_t columns_ = 4;
    std::size_t firstRow_ = 0;
};

} // namespace

std::function<void()> opening(Context& context, std::unique_ptr<Scene> (*make)(Context&)) {
    return [&context, make] { context.scenes.push(make(context)); };
}

std::unique_ptr<Scene> makeCardScene(Context& context, CardPage page) {
    return std::make_unique<CardScene>(context, std::move(page));
}

} // namespace kickwell::app
