#include "app/ui/game_view.hpp"

#include "app/render/words.hpp"
#include "app/ui/widgets.hpp"

namespace kickwell::app {
namespace {

constexpr std::chrono::milliseconds goBannerTime{500};

std::string towards(std::int64_t count, std::optional<std::int64_t> goal) {
    return groupedDigits(count) + (goal ? " / " + groupedDigits(*goal) : "");
}

/// The level whose end wins the game, where levels are counted in lines.
std::optional<int> lastLevelOf(const Game& game) {
    const auto& levels = game.rules().levels;
    if (!game.setup().mode.goal.lastLevel || game.setup().endless || !levels || levels->perPiece ||
        !levels->linesPerLevel)
        return std::nullopt;
    return levels->last;
}

std::optional<std::int64_t> lineGoalOf(const Game& game) {
    const Mode& mode = game.setup().mode;
    const std::optional<int> last = lastLevelOf(game);
    if (mode.goal.lines || !last || !mode.levelUp) return mode.goal.lines;
    const Progress& progress = stateOf(game.engine()).progress;
    return progress.lines + progress.linesToLevelUp +
           std::int64_t{*last - progress.level} * *game.rules().levels->linesPerLevel;
}

SideStats soloStats(const Game& game, const GameLabels& labels) {
    const Engine& engine = game.engine();
    const Mode& mode = game.setup().mode;
    const Progress& progress = stateOf(engine).progress;
    SideStats stats{{}, labels.extraStats};
    if (const Grade* grade = progress.grade(game.rules()))
        stats.right.insert(stats.right.begin(), {"Grade", grade->name});
    if (mode.goal.pieces)
        stats.right.insert(stats.right.begin(),
                           {"Pieces", towards(progress.pieces, mode.goal.pieces)});

    if (mode.rank != Mode::Rank::Time || mode.goal.score)
        stats.left.push_back({"Score", towards(engine.score(), mode.goal.score)});
    if (game.rules().levels && (mode.levelUp || mode.chooseLevel))
        stats.left.push_back({"Level", std::to_string(shownLevel(game))});
    if (const auto left = game.garbageLeft())
        stats.left.push_back({"To dig", groupedDigits(*left)});
    stats.left.push_back({"Lines", towards(engine.lines(), lineGoalOf(game))});
    stats.left.push_back(
        {mode.goal.time ? "Time left" : "Time",
         clockText(mode.goal.time ? *mode.goal.time - game.playTime() : game.playTime())});
    return stats;
}

SideStats rivalStats(const Game& game, int seat) {
    const Statistics& statistics = game.seats()[seat].statistics;
    const double seconds = std::chrono::duration<double>(game.playTime()).count();
    return {{{"Attack", groupedDigits(statistics.attack)}, {"Time", clockText(game.playTime(), 0)}},
            {{"APM", rateText(statistics.attack, seconds / 60, 1)},
             {"Pieces/s", rateText(statistics.pieces, seconds)}}};
}

void drawRivalHeading(Canvas& canvas, Rect area, const Game& game, int seat,
                      const std::string& name) {
    const ThemeColors& colors = canvas.colors();
    canvas.text(name, area.cutTop(26).center(), {19, colors.text, true, Align::Center, area.width});
    const int wins = game.seats()[seat].wins;
    if (game.roundsToWin() > 10) {
        canvas.text(towards(wins, game.roundsToWin()), area.center(),
                    {15, colors.accent, true, Align::Center});
        return;
    }
    Rect marks = area.centered({static_cast<float>(game.roundsToWin()) * 18, 18});
    for (int round = 0; round < game.roundsToWin(); ++round)
        canvas.roundedFill(marks.cutLeft(18).inset(3), 3,
                           round < wins ? colors.accent : colors.line);
}

/// Of the latest round. A replay that shows stored placements knows only the rounds won in all.
std::optional<int> winnerOf(const Game& game) {
    if (!game.isFinished()) return game.roundWinner();
    return game.seats()[0].wins > game.seats()[1].wins ? 0 : 1;
}

std::string bannerOfRival(const Game& game, int seat) {
    if (!winnerOf(game)) return "Draw";
    if (winnerOf(game) == seat) return game.isFinished() ? "Winner" : "Round won";
    const auto reason = game.engine(seat).over();
    return reason ? std::string{gameOverTitle(*reason)} : "Beaten";
}

void drawBannerText(Canvas& canvas, const BoardLayout& layout, const std::string& text, float size,
                    Color color, float opacity) {
    const TextStyle style{size, faded(color, opacity), true, Align::Center};
    const float width = std::max(canvas.textWidth(text, style) + 48, size * 1.7F);
    const Vec center = layout.well.center() - Vec{0, layout.well.height / 8};
    const Rect box{center.x - width / 2, center.y - size * 0.85F, width, size * 1.7F};
    canvas.roundedFill(box, canvas.theme().cornerRadius,
                       faded(canvas.colors().panel, 0.94F * opacity));
    canvas.text(text, center, style);
}

} // namespace

void GameView::notice(const Game& game, Time now) {
    for (int seat = 0; seat < std::ssize(game.seats()); ++seat)
        players_[seat].notice(game.events(seat), game.engine(seat), now,
                              game.seats().size() > 1 ? Tally::Attack : Tally::Points);
    if (game.status() != status_) statusChangedAt_ = now;
    status_ = game.status();
}

void GameView::draw(Canvas& canvas, const Rect& area, const Game& game, const GameLabels& labels) {
    const bool isSolo = game.seats().size() == 1;
    Rect rest = isSolo ? area : area.centered({area.height * 2.1F, area.height});
    const float width = isSolo ? rest.width : rest.width / 2;
    for (int seat = 0; seat < std::ssize(game.seats()); ++seat) {
        Rect own = rest.cutLeft(width);
        if (!isSolo) {
            own = own.inset(8, 0);
            drawRivalHeading(canvas, own.cutTop(46), game, seat, labels.names[seat]);
        }
        const BoardLayout layout =
            players_[seat].draw(canvas, own, game.engine(seat),
                                isSolo ? soloStats(game, labels) : rivalStats(game, seat));
        canvas.nextLayer();
        if (labels.isResuming && game.status() == Game::Status::Playing)
            drawBannerText(canvas, layout, "Ready", 34, canvas.colors().text, 1);
        else
            drawBanner(canvas, layout, game, seat);
    }
}

void GameView::drawBanner(Canvas& canvas, const BoardLayout& layout, const Game& game,
                          int seat) const {
    const ThemeColors& colors = canvas.colors();
    if (game.status() != Game::Status::Playing) {
        const bool isSolo = game.seats().size() == 1;
        const bool isGood = isSolo ? game.status() == Game::Status::Won : winnerOf(game) == seat;
        drawBannerText(canvas, layout, isSolo ? outcomeTitle(game) : bannerOfRival(game, seat), 34,
                       isGood ? colors.accent : colors.text,
                       canvas.progress(statusChangedAt_, Seconds{0.25F}));
    } else if (const int number = countdownNumber(game); number > 0) {
        const bool isBrief = timeOf(game.rules(), game.setup().countdown) < countdownBeat;
        drawBannerText(canvas, layout, isBrief ? "Ready" : std::to_string(number),
                       isBrief ? 34 : 64, colors.text, 1);
    } else if (const auto played = timeOf(game.rules(), game.engine().now());
               played < goBannerTime && game.setup().countdown > 0) {
        drawBannerText(canvas, layout, "Go", 48, colors.accent, 1 - Seconds{played} / goBannerTime);
    }
}

int countdownNumber(const Game& game) {
    const Ticks now = game.engine().now();
    if (now >= 0) return 0;
    return static_cast<int>(timeOf(game.rules(), -now - 1) / countdownBeat) + 1;
}

int shownLevel(const Game& game) {
    const int level = game.engine().level();
    return game.status() == Game::Status::Won ? std::min(level, lastLevelOf(game).value_or(level))
                                              : level;
}

int stageOf(const Engine& engine) {
    const Ruleset& rules = engine.rules();
    if (!rules.levels) return engine.lines() / 10;
    // Where every piece counts as a level, the picture would never be still.
    if (rules.levels->perPiece) return engine.level() / 100;
    return std::max(0, engine.level() - rules.levels->first);
}

std::string outcomeTitle(const Game& game) {
    if (game.status() == Game::Status::Lost) {
        // Stored placements do not tell the reason.
        const std::optional<GameOver> reason = game.engine().over();
        return std::string{reason ? gameOverTitle(*reason) : "Game over"};
    }
    const auto& limit = game.setup().mode.goal.time;
    return limit && game.engine().now() >= ticksIn(game.rules(), *limit) ? "Time is up"
                                                                         : "Complete";
}

} // namespace kickwell::app
