#include "bot/bot_match.hpp"

#include "bot/bot_opponents.hpp"
#include "bot/bot_seat.hpp"
#include "bot/mode_objective.hpp"
#include "bot/search_move_source.hpp"
#include "match/counters.hpp"
#include "match/judge.hpp"

#include <fmt/format.h>

#include <stdexcept>
#include <utility>

namespace kickwell::bot {
namespace {

constexpr Tempo matchTempo{.reaction = std::chrono::milliseconds{400}};
constexpr int mostDraws = 10;

/// The session's time is made up, and passes in steps that it takes for no stall.
constexpr std::chrono::milliseconds timeStep{100};

/// A game that nobody records.
class UnrecordedGame final : public Playable {
public:
    explicit UnrecordedGame(GameSetup setup) : game_(std::move(setup)) {}

    [[nodiscard]] const Game& game() const override { return game_; }
    [[nodiscard]] bool atEnd() const override { return game_.isFinished(); }
    void tick(const TickInputs& inputs) override { game_.tick(inputs); }

private:
    Game game_;
};

void requirePlayable(const MatchSetup& setup) {
    const Ruleset& rules = *setup.rules;
    const int highest = rules.levels ? rules.levels->max : rules.firstLevel();
    if (setup.startLevel && (*setup.startLevel < rules.firstLevel() || *setup.startLevel > highest))
        throw std::invalid_argument(
            fmt::format("these rules have no level {level}: theirs run from {first} to {last}",
                        fmt::arg("level", *setup.startLevel), fmt::arg("first", rules.firstLevel()),
                        fmt::arg("last", highest)));
    if (setup.against.empty()) return;
    if (setup.mode && setup.mode->players < 2)
        throw std::invalid_argument(
            fmt::format("{mode} is a mode for one player, so it has no seat for an outside bot",
                        fmt::arg("mode", setup.mode->name)));
    if (const auto objection = tbp::objectionTo(rules)) throw std::invalid_argument(*objection);
    if (!setup.mode) return;
    for (const ModePhase& phase : setup.mode->phases)
        if (const auto objection = phase.rules ? tbp::objectionTo(*phase.rules) : std::nullopt)
            throw std::invalid_argument(fmt::format("in the phase {phase}, {objection}",
                                                    fmt::arg("phase", phase.name),
                                                    fmt::arg("objection", *objection)));
}

void requireDescribable(const Lane& lane) {
    if (const auto objective = objectiveOf(lane))
        if (const auto objection = tbp::objectionTo(objective->demands()))
            throw std::invalid_argument(*objection);
}

GameSetup gameSetupOf(const MatchSetup& setup) {
    GameSetup game{.rules = setup.rules, .seed = setup.seed, .level = setup.startLevel};
    if (setup.mode) {
        game.mode = *setup.mode;
        game.rounds = setup.rounds;
    } else if (!setup.against.empty()) {
        game.mode = {.goal = {.time = std::chrono::hours{24}}, .levelUp = false, .players = 2};
        game.rounds = 1;
    }
    game.handling.fill((game.mode.players > 1 ? matchTempo : setup.tempo).handling());
    return game;
}

json::Value outcomeOf(const Game& game) {
    if (!game.isFinished()) return {};
    const bool hasWon =
        game.players() > 1 ? game.winner() == 0 : game.status() == Game::Status::Won;
    return outcomeNames[indexOf(hasWon ? Outcome::Won : Outcome::Lost)];
}

/// How far a lane got with what its goal and its rank count.
json::Value countersOf(const Lane& lane) {
    const Mode& mode = lane.setup().mode;
    json::Value counters = json::Value::object();
    const auto add = [&](Quantity quantity) {
        counters.set(std::string{nameOf(quantity, mode)}, totalOf(quantity, lane));
    };
    for (const GoalPart& part : goalParts(lane)) add(part.quantity);
    for (const RankKey& key : mode.ranking) add(key.quantity);
    if (!mode.stages.empty()) add(Counter::Stages);
    return counters;
}

double millisecondsOf(std::chrono::microseconds time) {
    return static_cast<double>(time.count()) / 1000;
}

/// Plays one game of a mode; or without a mode, a game for each round against an outside bot.
class BotMatch {
public:
    BotMatch(const MatchSetup& setup, const MatchWatcher& watcher)
        : setup_(&setup), watcher_(&watcher), gameSetup_(gameSetupOf(setup)),
          playable_(gameSetup_) {
        if (!setup.against.empty()) requireDescribable(game().lane(1));
        for (int seat = 0; seat < game().players(); ++seat) seats_.push_back(makeSeat(seat));
    }

    void play() {
        const bool isDuel = outside_ && !setup_->mode;
        const int games = isDuel ? setup_->rounds.value_or(usualDuelRounds) : 1;
        for (int played = 0; played < games && !hasForfeit() && !watcher_->cancel.isCancelled();
             ++played) {
            gameSetup_.seed = setup_->seed + static_cast<std::uint64_t>(played);
            playable_ = UnrecordedGame{gameSetup_};
            if (setup_->pieces > 0) playGame();
            for (int seat = 0; seat < game().players(); ++seat)
                seats_[seat]->count(game().lane(seat).statistics());
        }
    }

    [[nodiscard]] json::Value result() const {
        json::Value result = outside_ ? duelResult() : ownResult();
        if (setup_->mode || setup_->startLevel) {
            const Grade* grade = stateOf(game().engine()).progress.grade(game().rules());
            result.set("outcome", setup_->mode || !outside_ ? outcomeOf(game()) : json::Value{});
            result.set("grade", grade != nullptr ? json::Value{grade->name} : json::Value{});
        }
        if (setup_->mode) {
            const Lane& lane = game().lane();
            result.set("counters", countersOf(lane));
            if (!lane.message().empty() && lane.modeState().messageTick == lane.ticks())
                result.set("message", lane.message());
        }
        if (hasForfeit()) result.set("forfeit", outside_->forfeit().value_or(""));
        return result;
    }

private:
    [[nodiscard]] const Game& game() const { return playable_.game(); }
    [[nodiscard]] bool hasForfeit() const { return outside_ && outside_->forfeit(); }

    [[nodiscard]] std::shared_ptr<BotSeat> makeSeat(int seat) {
        if (seat == 1 && !setup_->against.empty()) {
            outside_ =
                std::make_shared<OutsideSeat>(std::make_shared<tbp::Frontend>(setup_->against),
                                              matchTempo, *seats_.front(), watcher_->cancel);
            return outside_;
        }
        return std::make_shared<BotSeat>(
            std::make_shared<SearchMoveSource>(setup_->weights, variantOf(setup_->effort, seat)),
            game().players() > 1 ? matchTempo : setup_->tempo, watcher_->cancel);
    }

    void playGame() {
        Session session{playable_, {seats_.begin(), seats_.end()}};
        const Session::Listener listener = [&](const TickInputs& /*inputs*/) {
            if (!followTick()) session.pause();
        };
        isInRound_ = true;
        piecesShown_ = 0;
        Session::Time now;
        try {
            for (session.resume(now); !session.isPaused(); now += timeStep)
                session.update(now, listener);
        } catch (const Cancelled&) {
            return; // The result so far still stands.
        }
    }

    /// Returns whether the game should go on.
    bool followTick() {
        const int pieces = piecesOfRound();
        if (std::exchange(piecesShown_, pieces) < pieces) watcher_->showProgress(progress(pieces));

        const bool wasInRound = std::exchange(isInRound_, game().status() == Game::Status::Playing);
        if (wasInRound && !isInRound_) {
            const std::optional<int> winner = game().roundWinner();
            if (winner) ++(winner == 0 ? wins_ : losses_);
            if (!winner) ++draws_;
            if (!setup_->mode || draws_ >= mostDraws) return false;
        } else if (isInRound_ && pieces >= setup_->pieces) {
            ++draws_;
            return false;
        }
        return !watcher_->cancel.isCancelled();
    }

    /// Those of the first seat that is still in.
    [[nodiscard]] int piecesOfRound() const {
        int seat = 0;
        while (seat + 1 < game().players() && game().lane(seat).outcome() == Outcome::Lost) ++seat;
        return game().lane(seat).roundStatistics().pieces;
    }

    [[nodiscard]] std::string progress(int pieces) const {
        if (game().players() == 1)
            return fmt::format("piece {piece} of {pieces}, attack {attack}",
                               fmt::arg("piece", pieces), fmt::arg("pieces", setup_->pieces),
                               fmt::arg("attack", game().lane().statistics().attack));
        return fmt::format("round {round}, piece {piece}, score {wins}-{losses}",
                           fmt::arg("round", wins_ + losses_ + draws_ + 1),
                           fmt::arg("piece", pieces), fmt::arg("wins", wins_),
                           fmt::arg("losses", losses_));
    }

    [[nodiscard]] json::Value ownResult() const {
        const Engine& engine = game().engine();
        json::Value result = json::Value::object({{"pieces", seats_.front()->pieces()},
                                                  {"lines", engine.lines()},
                                                  {"attack", seats_.front()->attack()},
                                                  {"topped_out", engine.over().has_value()},
                                                  {"score", engine.score()},
                                                  {"level", engine.level()},
                                                  {"game_ms", game().playTime().count() / 1000}});
        if (game().players() == 1) return result;
        result.set("wins", wins_);
        result.set("losses", losses_);
        result.set("draws", draws_);
        return result;
    }

    [[nodiscard]] json::Value duelResult() const {
        const BotSeat& ours = *seats_.front();
        return json::Value::object(
            {{"opponent", outside_->name()},
             {"wins", wins_},
             {"losses", losses_},
             {"draws", draws_},
             {"pieces", ours.pieces()},
             {"attack", ours.attack()},
             {"thinking_ms", millisecondsOf(ours.thinkingTime())},
             {"opponent_pieces", outside_->pieces()},
             {"opponent_attack", outside_->attack()},
             {"opponent_thinking_ms", millisecondsOf(outside_->thinkingTime())}});
    }

    const MatchSetup* setup_;
    const MatchWatcher* watcher_;
    GameSetup gameSetup_;
    UnrecordedGame playable_;
    std::vector<std::shared_ptr<BotSeat>> seats_;
    std::shared_ptr<OutsideSeat> outside_;
    bool isInRound_ = true;
    int piecesShown_ = 0;
    int wins_ = 0;
    int losses_ = 0;
    int draws_ = 0;
};

} // namespace

json::Value playMatch(const MatchSetup& setup, const MatchWatcher& watcher) {
    requirePlayable(setup);
    BotMatch match{setup, watcher};
    match.play();
    return match.result();
}

} // namespace kickwell::bot
