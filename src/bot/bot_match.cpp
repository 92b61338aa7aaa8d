#include "bot/bot_match.hpp"

#include "bot/player.hpp"
#include "bot/search_move_source.hpp"
#include "bot/tbp_frontend.hpp"

namespace kickwell::bot {
namespace {

constexpr int duellists = 2;
constexpr Tempo matchTempo{.reaction = std::chrono::milliseconds{400}};

/// Our bot in seat 0, an outside one in seat 1, and the score between them.
class Duel {
public:
    Duel(const std::vector<std::string>& command, const MatchSetup& setup)
        : setup_(&setup), ours_(setup.weights, setup.effort), theirs_(command),
          players_{Player{ours_, matchTempo}, Player{theirs_, matchTempo}} {}

    void play(const MatchWatcher& watcher) {
        theirs_.start(CancelToken{watcher.interrupted});
        for (int round = 0; round < setup_->rounds && !watcher.interrupted; ++round)
            playRound(round, watcher);
    }

    [[nodiscard]] json::Value result() const {
        const auto milliseconds = [](const Player& player) {
            return static_cast<double>(player.thinkingTime().count()) / 1000;
        };
        return json::Value::object({{"opponent", theirs_.name()},
                                    {"wins", wins_[0]},
                                    {"losses", wins_[1]},
                                    {"draws", draws_},
                                    {"pieces", pieces_[0]},
                                    {"attack", attack_[0]},
                                    {"thinking_ms", milliseconds(players_[0])},
                                    {"opponent_pieces", pieces_[1]},
                                    {"opponent_attack", attack_[1]},
                                    {"opponent_thinking_ms", milliseconds(players_[1])}});
    }

private:
    void playRound(int round, const MatchWatcher& watcher) {
        Game game{
            {.rules = setup_->rules,
             .mode = {.goal = {.time = std::chrono::hours{24}}, .levelUp = false, .players = 2},
             .seed = setup_->seed + static_cast<std::uint64_t>(round),
             .handling = {matchTempo.handling(), matchTempo.handling()}}};
        const int& pieces = game.seats().front().statistics.pieces;
        while (game.status() == Game::Status::Playing && pieces < setup_->pieces) {
            if (watcher.interrupted) return;
            const int piecesBefore = pieces;
            const std::span<const Input> ourInputs = players_[0].inputsFor(game.engine(0));
            theirs_.setThinkingTime(players_[0].thinkingTime());
            game.tick({ourInputs, players_[1].inputsFor(game.engine(1))});
            if (pieces != piecesBefore)
                watcher.showProgress("round " + std::to_string(round + 1) + ", piece " +
                                     std::to_string(pieces) + ", score " +
                                     std::to_string(wins_[0]) + "-" + std::to_string(wins_[1]));
        }
        const std::optional<int> winner = game.roundWinner();
        ++(winner ? wins_[*winner] : draws_);
        for (int seat = 0; seat < duellists; ++seat) {
            pieces_[seat] += game.seats()[seat].statistics.pieces;
            attack_[seat] += game.seats()[seat].statistics.attack;
        }
    }

    const MatchSetup* setup_;
    SearchMoveSource ours_;
    tbp::Frontend theirs_;
    std::array<Player, duellists> players_;
    std::array<int, duellists> wins_{};
    std::array<std::int64_t, duellists> pieces_{};
    std::array<std::int64_t, duellists> attack_{};
    int draws_ = 0;
};

} // namespace

json::Value playAlone(const MatchSetup& setup, const MatchWatcher& watcher) {
    Game game = soloGame(setup.rules, setup.seed, setup.tempo);
    SearchMoveSource source{setup.weights, setup.effort};
    Player player{source, setup.tempo};
    const Statistics& statistics = game.seats().front().statistics;
    while (statistics.pieces < setup.pieces && !watcher.interrupted && playPiece(game, player))
        watcher.showProgress("piece " + std::to_string(statistics.pieces) + " of " +
                             std::to_string(setup.pieces) + ", attack " +
                             std::to_string(statistics.attack));
    const Engine& engine = game.engine();
    return json::Value::object({{"pieces", statistics.pieces},
                                {"lines", engine.lines()},
                                {"attack", statistics.attack},
                                {"topped_out", engine.over().has_value()},
                                {"score", engine.score()},
                                {"level", engine.level()},
                                {"game_ms", game.playTime().count() / 1000}});
}

json::Value playAgainst(const std::vector<std::string>& command, const MatchSetup& setup,
                        const MatchWatcher& watcher) {
    if (const auto objection = tbp::objectionTo(*setup.rules))
        throw std::invalid_argument(*objection);
    Duel duel{command, setup};
    std::optional<std::string> forfeit;
    try {
        duel.play(watcher);
    } catch (const Forfeit& error) {
        if (!watcher.interrupted) forfeit = error.what();
    } catch (const Cancelled&) {
        forfeit.reset();
    }
    json::Value result = duel.result();
    if (forfeit) result.set("forfeit", *forfeit);
    return result;
}

} // namespace kickwell::bot
