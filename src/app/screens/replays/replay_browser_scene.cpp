#include "app/screens/replays/replay_browser_scene.hpp"

#include "app/render/words.hpp"
#include "app/screens/replays/replay_actions.hpp"
#include "app/screens/replays/replay_scene.hpp"
#include "app/screens/replays/replay_words.hpp"
#include "app/ui/hints.hpp"
#include "app/ui/table.hpp"
#include "app/ui/widgets.hpp"
#include "base/path_text.hpp"
#include "base/plural.hpp"
#include "base/text.hpp"

#include <fmt/format.h>

#include <set>

namespace kickwell::app {
namespace {

/// Which replays are listed: all, the bests, or those of one mode.
struct ReplayFilter {
    bool onlyBests = false;
    std::optional<std::string> mode;

    [[nodiscard]] bool admits(const ListedReplay& replay) const {
        return (!onlyBests || replay.isBest) && (!mode || replay.summary.mode == *mode);
    }
    [[nodiscard]] std::string name() const { return mode.value_or(onlyBests ? "Bests" : "All"); }

    friend bool operator==(const ReplayFilter&, const ReplayFilter&) = default;
};

TableRow rowOfReplay(const ListedReplay& replay) {
    const ReplaySummary& summary = replay.summary;
    const PlayerSummary& player = summary.players.front();
    return {{localDateText(summary.date), replay.title.empty() ? summary.mode : replay.title,
             summary.rules, player.isBot ? "Bot" : playerText(summary),
             replay.isBest ? "Personal best" : outcomeText(summary), clockText(summary.time),
             groupedDigits(player.score), groupedDigits(player.lines)},
            replay.isBest};
}

class ReplayBrowserScene final : public Scene {
public:
    explicit ReplayBrowserScene(Context& context)
        : context_(context),
          table_(context,
                 {.columns = {{"Date", 15.5F},
                              {"Game", 14, Align::Left, true},
                              {"Rules", 10.5F},
                              {"Player", 8},
                              {"Result", 14.5F, Align::Left, true},
                              {"Time", 9, Align::Right, true},
                              {"Score", 10, Align::Right, true},
                              {"Lines", 6, Align::Right}},
                  .rowAt = [this](std::size_t index) { return rowOfReplay(*shown_[index]); },
                  .onActivate = [this] { watch(); }}) {}

    void onEnter() override {
        listing_ = context_.worker.run([&store = context_.store] { return store.listReplays(); });
    }

    bool onWindowEvent(const WindowEvent& event) override { return table_.handle(event); }

    void onCommand(const CommandEvent& event) override {
        if (table_.handle(event) || !event.pressed) return;
        if (event.command == Command::MenuLeft) table_.turnPage(-1);
        if (event.command == Command::MenuRight) table_.turnPage(1);
        if (event.command == Command::Option) useFilter(nextFilter());
        if (event.command == Command::Alternate && !shown_.empty())
            offerReplayActions(context_, *shown_[table_.selected()]);
        if (event.command == Command::Back) context_.scenes.pop();
    }

    void update() override {
        if (!isReady(listing_)) return;
        const std::filesystem::path selected =
            shown_.empty() ? "" : shown_[table_.selected()]->path;
        const std::size_t place = table_.selected();
        replays_ = listing_.get();
        std::set<std::string> modes;
        for (const ListedReplay& replay : replays_) modes.insert(replay.summary.mode);
        filters_ = {{}, {.onlyBests = true}};
        for (const std::string& mode : modes) filters_.push_back({.mode = mode});
        useFilter(filter_);
        const auto same = std::ranges::find(shown_, selected, &ListedReplay::path);
        table_.select(same != shown_.end() ? static_cast<std::size_t>(same - shown_.begin())
                                           : place);
    }

    void draw(Canvas& canvas) override {
        if (listing_.valid()) canvas.requestFrame();
        Rect page = pageOf(canvas);
        cutHeadingWithBack(context_, page, "Replays", tallyText());
        const Rect foot = page.cutBottom(28).movedBy({0, 8});
        if (!shown_.empty()) {
            drawPanel(canvas, foot);
            canvas.text(printable(pathText(shown_[table_.selected()]->path)),
                        foot.leftMiddle() + Vec{20, 0},
                        {.size = 13, .color = canvas.colors().muted, .maxWidth = foot.width - 40});
        }
        table_.draw(canvas, page);
        if (shown_.empty())
            canvas.text(emptyText(), page.center(),
                        {17, canvas.colors().muted, false, Align::Center});

        std::vector<Hint> hints;
        if (!shown_.empty())
            hints = {hintFor(context_, {Command::MenuUp, Command::MenuDown}, "Choose"),
                     hintFor(context_, {Command::MenuLeft, Command::MenuRight}, "Page"),
                     hintFor(context_, {Command::Confirm}, "Watch"),
                     hintFor(context_, {Command::Alternate}, "Rename or delete")};
        if (!replays_.empty())
            hints.push_back(
                hintFor(context_, {Command::Option},
                        fmt::format("Show: {filter}", fmt::arg("filter", filter_.name()))));
        hints.push_back(hintFor(context_, {Command::Back}, "Back"));
        drawHints(canvas, hints);
    }

    [[nodiscard]] std::string title() const override {
        return listing_.valid() && replays_.empty() ? "Loading" : "Replays";
    }

private:
    void watch() {
        context_.scenes.push(makeReplayScene(context_, shown_[table_.selected()]->path));
    }

    [[nodiscard]] ReplayFilter nextFilter() const {
        const auto place =
            static_cast<std::size_t>(std::ranges::find(filters_, filter_) - filters_.begin());
        return place + 1 < filters_.size() ? filters_[place + 1] : ReplayFilter{};
    }

    void useFilter(const ReplayFilter& filter) {
        filter_ = filter;
        shown_.clear();
        for (const ListedReplay& replay : replays_)
            if (filter_.admits(replay)) shown_.push_back(&replay);
        table_.setCount(shown_.size());
        table_.select(0);
    }

    [[nodiscard]] std::string tallyText() const {
        if (replays_.empty()) return "";
        if (filter_ == ReplayFilter{})
            return formatPlural(std::ssize(replays_), "1 game", "{count} games");
        return formatPlural(std::ssize(replays_), "{filter}: {shown} of 1 game",
                            "{filter}: {shown} of {count} games",
                            fmt::arg("filter", filter_.name()),
                            fmt::arg("shown", groupedDigits(std::ssize(shown_))));
    }

    [[nodiscard]] std::string_view emptyText() const {
        if (!replays_.empty()) return "None of these yet.";
        return listing_.valid() ? "Looking for replays…"
                                : "Every game that you finish is saved here.";
    }

    Context& context_;
    std::future<std::vector<ListedReplay>> listing_;
    std::vector<ListedReplay> replays_;
    std::vector<const ListedReplay*> shown_;
    std::vector<ReplayFilter> filters_;
    ReplayFilter filter_;
    Table table_;
};

} // namespace

std::unique_ptr<Scene> makeReplayBrowserScene(Context& context) {
    return std::make_unique<ReplayBrowserScene>(context);
}

} // namespace kickwell::app
