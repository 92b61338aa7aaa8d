#include "app/screens/title/card_page.hpp"

#include "app/screens/title/cards.hpp"
#include "app/ui/menu.hpp"
#include "app/ui/widgets.hpp"

#include <fmt/format.h>

namespace kickwell::app {
namespace {

constexpr float cardGap = 14;
constexpr float narrowestCard = 168;
constexpr float groupRowHeight = 40;
constexpr std::size_t cardRowsShown = 2;
constexpr std::size_t mostTallCards = 4;
constexpr std::size_t mostCardsCounted = 32;
constexpr std::chrono::milliseconds dealingInterval{18};
constexpr Seconds dealingTime{0.16F};

/// The first of `shown` things among which `wanted` is, moved from `first` as little as can be.
std::size_t scrolledTo(std::size_t first, std::size_t wanted, std::size_t shown) {
    return std::clamp(first, wanted - std::min(wanted, shown - 1), wanted);
}

class CardScene final : public Scene {
public:
    CardScene(Context& context, CardPage page) : context_(context), page_(std::move(page)) {}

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
        if (isOnGroups_)
            moveAmongGroups(event.command);
        else
            moveAmongCards(event.command);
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
            hintFor(context_, {Command::Confirm}, isOnGroups_ ? "OK" : page_.confirmText)};
        if (page_.makeRules) hints.push_back(hintFor(context_, {Command::Option}, "Rules"));
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string homeLabel() const override { return page_.homeLabel; }
    [[nodiscard]] std::string title() const override { return page_.title; }

private:
    [[nodiscard]] std::vector<Card>& cards() { return groups_[group_].cards; }

    void relist() {
        const std::string id = groups_.empty() ? page_.first : cards()[card_].id;
        records_ = context_.store.tablesIfRead();
        groups_ = page_.list();
        std::erase_if(groups_, [](const CardGroup& group) { return group.cards.empty(); });
        context_.canvas.clearHotspots();
        if (groups_.empty()) return;
        group_ = std::min(group_, groups_.size() - 1);
        card_ = std::min(card_, cards().size() - 1);
        for (std::size_t group = 0; group < groups_.size() && !id.empty(); ++group) {
            const std::vector<Card>& all = groups_[group].cards;
            const auto found = std::ranges::find(all, id, &Card::id);
            if (found == all.end()) continue;
            group_ = group;
            card_ = static_cast<std::size_t>(found - all.begin());
        }
    }

    void moveTo(std::size_t group, std::size_t card, bool isOnGroups = false) {
        card = std::min(card, groups_[group].cards.size() - 1);
        if (group == group_ && card == card_ && isOnGroups == isOnGroups_) return;
        leftCard_ = group == group_ && !isOnGroups_ ? std::optional{card_} : std::nullopt;
        movedAt_ = context_.now;
        if (group != group_) {
            dealtAt_ = context_.now;
            context_.canvas.clearHotspots();
            firstRow_ = 0;
        }
        context_.audio.play(Effect::MenuMove);
        group_ = group;
        card_ = card;
        isOnGroups_ = isOnGroups;
    }

    void moveAmongGroups(Command command) {
        if (command == Command::MenuUp || command == Command::MenuDown)
            moveTo(cycled(group_, command == Command::MenuUp ? -1 : 1, groups_.size()), 0, true);
        if (command == Command::MenuRight || command == Command::Confirm) moveTo(group_, card_);
    }

    /// Up and down go on into the next group, so that a wheel reaches every row.
    void moveAmongCards(Command command) {
        const std::size_t column = card_ % columns_;
        const auto lastRowOf = [this](std::size_t group) {
            return (groups_[group].cards.size() - 1) / columns_;
        };
        const std::size_t before = cycled(group_, -1, groups_.size());
        const std::size_t after = cycled(group_, 1, groups_.size());
        switch (command) {
        case Command::MenuLeft:
            if (column == 0 && groups_.size() > 1)
                moveTo(group_, card_, true);
            else
                moveTo(group_, cycled(card_, -1, cards().size()));
            break;
        case Command::MenuRight: moveTo(group_, cycled(card_, 1, cards().size())); break;
        case Command::MenuUp:
            if (card_ >= columns_)
                moveTo(group_, card_ - columns_);
            else
                moveTo(before, lastRowOf(before) * columns_ + column);
            break;
        case Command::MenuDown:
            if (card_ / columns_ < lastRowOf(group_))
                moveTo(group_, card_ + columns_);
            else
                moveTo(after, column);
            break;
        case Command::Confirm: open(); break;
        default: break;
        }
    }

    /// Returns whether it is complete.
    static bool complete(Card& card) {
        if (const auto fill = std::exchange(card.complete, {}); fill && !fill(card))
            card.complete = fill;
        return !card.complete;
    }

    void open() {
        complete(cards()[card_]);
        // A copy, since it may have the cards listed anew.
        const auto action = cards()[card_].open;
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
            drawGroupNames(canvas, area.cutLeft(150));
            area.cutLeft(cardGap + 4);
        }
        columns_ = static_cast<std::size_t>(
            std::clamp((area.width + cardGap) / (narrowestCard + cardGap), 1.F, 4.F));
        drawGrid(canvas, area, count > columns_ ? cardRowsShown : 1);
        if (const Card& card = cards()[card_]; card.drawDetails)
            card.drawDetails(canvas, details);
        else
            drawChoiceCard(canvas, details, card.label, card.help);
    }

    /// "2/7", or nothing before the first medal. A frame completes only one card of a group.
    [[nodiscard]] std::string medalTally(CardGroup& group) {
        if (!page_.countsMedals || group.cards.size() > mostCardsCounted) return "";
        for (Card& card : group.cards) {
            if (!card.complete) continue;
            complete(card);
            context_.canvas.requestFrame();
            return "";
        }
        const auto earned =
            std::ranges::count_if(group.cards, [](const Card& card) { return card.medal > 0; });
        if (earned == 0) return "";
        return fmt::format("{earned}/{count}", fmt::arg("earned", earned),
                           fmt::arg("count", group.cards.size()));
    }

    void drawGroupNames(Canvas& canvas, Rect area) {
        const ThemeColors& colors = canvas.colors();
        const float height =
            std::clamp(area.height / static_cast<float>(groups_.size()), 28.F, groupRowHeight);
        const auto shown = static_cast<std::size_t>(std::max(1.F, area.height / height + 0.01F));
        firstGroup_ = scrolledTo(firstGroup_, group_, shown);
        const Rect plate = groupHighlight_.follow(
            canvas, {area.x, area.y + static_cast<float>(group_ - firstGroup_) * height, area.width,
                     height});
        canvas.roundedFill(plate.inset(0, 1), canvas.theme().cornerRadius * 0.8F,
                           isOnGroups_ ? colors.accent : colors.panel);
        for (std::size_t group = firstGroup_; group < std::min(groups_.size(), firstGroup_ + shown);
             ++group) {
            const Rect row = area.cutTop(height);
            const Color color = mixed(colors.muted, isOnGroups_ ? colors.onAccent : colors.accent,
                                      shareCovered(row, plate));
            Rect line = row.inset(10, 0);
            line.cutLeft(4);
            if (const std::string tally = medalTally(groups_[group]); !tally.empty())
                line.cutRight(
                    4 + canvas.text(tally, line.rightMiddle(), {13, color, false, Align::Right}));
            TextStyle style{18, color, true};
            shrinkToFit(canvas, groups_[group].name, style, line.width);
            canvas.text(groups_[group].name, line.leftMiddle(), style);
            canvas.addHotspot({row, [this, group] { moveTo(group, 0); }});
        }
    }

    /// Cards rise into place one after another, and the selected one stands a little higher.
    void drawCardAt(Canvas& canvas, const Rect& place, std::size_t index, std::size_t turn) {
        const float motion = canvas.look().motion();
        const float moved = motion > 0 ? canvas.motion(movedAt_, menuResponse) : 1;
        float lit = index == card_ && !isOnGroups_ ? moved : 0;
        if (index == leftCard_ && (index != card_ || isOnGroups_)) lit = 1 - moved;
        const Time dealtAt = dealtAt_ + static_cast<int>(turn) * dealingInterval;
        const float toCome = motion > 0 ? 1 - canvas.motion(dealtAt, dealingTime) : 0;
        const Canvas::Scope scope{canvas};
        canvas.transform({.offset = {0, (14 * toCome - 4 * lit) * motion}});
        drawCard(canvas, cards()[index], place, index, lit);
    }

    void drawGrid(Canvas& canvas, const Rect& area, std::size_t rows) {
        const Vec step{(area.width + cardGap) / static_cast<float>(columns_),
                       (area.height + cardGap) / static_cast<float>(rows)};
        firstRow_ = scrolledTo(firstRow_, card_ / columns_, rows);
        const std::size_t first = firstRow_ * columns_;
        for (std::size_t index = first; index < std::min(cards().size(), first + rows * columns_);
             ++index) {
            const std::size_t row = index / columns_ - firstRow_;
            const Rect place{area.x + static_cast<float>(index % columns_) * step.x,
                             area.y + static_cast<float>(row) * step.y, step.x - cardGap,
                             step.y - cardGap};
            if (!complete(cards()[index])) canvas.requestFrame();
            drawCardAt(canvas, place, index, index - first);
            canvas.addHotspot({place,
                               [this, index] {
                                   moveTo(group_, index);
                                   open();
                               },
                               [this, index] { moveTo(group_, index); }});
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
    std::size_t group_ = 0;
    std::size_t card_ = 0;
    bool isOnGroups_ = false;
    std::shared_ptr<const RecordTables> records_; ///< When the cards were listed.
    Time dealtAt_;
    Time movedAt_;
    std::optional<std::size_t> leftCard_; ///< Which was selected until then.
    Highlight groupHighlight_;
    // These follow the size of the window.
    std::size_t columns_ = 4;
    std::size_t firstRow_ = 0;
    std::size_t firstGroup_ = 0;
};

} // namespace

std::function<void()> opening(Context& context, std::unique_ptr<Scene> (*make)(Context&)) {
    return [&context, make] { context.scenes.push(make(context)); };
}

std::unique_ptr<Scene> makeCardScene(Context& context, CardPage page) {
    return std::make_unique<CardScene>(context, std::move(page));
}

} // namespace kickwell::app
