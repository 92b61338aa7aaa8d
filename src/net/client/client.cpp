#include "net/client.hpp"

#include "bot/bot_files.hpp"
#include "net/client/client_core.hpp"

namespace kickwell::net {

Client::Client(ClientOptions options) : core_(std::make_unique<Core>(std::move(options))) {}

Client::~Client() { core_->line.send(Leave{}); }

void Client::update(Time now, const Listener& listener) { core_->update(now, listener); }

std::vector<ClientEvent> Client::takeEvents() { return std::exchange(core_->events, {}); }

Client::State Client::state() const {
    if (failure()) return State::Closed;
    if (lobby().members.empty()) return State::Connecting;
    return core_->line.isUp() ? State::InRoom : State::Reconnecting;
}

const std::optional<Failure>& Client::failure() const { return core_->line.failure(); }
const std::string& Client::code() const { return core_->welcome.code; }
MemberId Client::id() const { return core_->welcome.member; }
const Lobby& Client::lobby() const { return core_->lobby; }
bool Client::isHost() const { return id() != 0 && lobby().host == id(); }
const Terms* Client::terms() const { return core_->hasTerms() ? &*core_->terms : nullptr; }
const OnlineMatch* Client::match() const { return core_->match.get(); }

void Client::setPlayer(SourceMaker makeSource) {
    core_->makers.player = std::move(makeSource);
    if (core_->match) core_->match->dropPlayer();
}

void Client::setHandling(const Handling& handling) {
    if (std::exchange(core_->stance.handling, handling) != handling) core_->sendStance();
}

void Client::setReady(bool isReady) {
    const auto offer =
        isReady && terms() != nullptr ? std::optional{lobby().offerNumber} : std::nullopt;
    if (std::exchange(core_->stance.readyFor, offer) != offer) core_->sendStance();
}

void Client::setWatching(bool watches) {
    const Member* own = lobby().find(id());
    if (own == nullptr || own->watches == watches) return;
    if (watches ? lobby().spectators() >= maxSpectators : lobby().players() >= maxSeats) {
        const Failure full{watches ? Failure::Kind::NoPlaceToWatch : Failure::Kind::RoomFull};
        core_->events.push_back({ClientEvent::Kind::Refused, id(), full.sentence()});
        return;
    }
    core_->stance.watches = watches;
    core_->sendStance();
}

void Client::say(int phrase) { core_->line.send(Say{phrase}); }

void Client::giveUp() {
    if (core_->match) core_->match->giveUp();
}

void Client::leave() { core_->close({Failure::Kind::Left}); }

void Client::offer(const Terms& terms) {
    core_->offer = toText(terms);
    core_->offerSent = 0;
}

void Client::configure(const RoomSettings& settings) {
    if (core_->line.isUp())
        core_->line.send(settings);
    else
        core_->earlySettings = settings;
}

void Client::addBot(int level, std::string_view name) {
    level = std::clamp(level, 1, bot::levelCount);
    const bot::Level chosen = bot::shippedLevels()[level - 1];
    if (name.empty()) name = chosen.name;
    core_->line.send(AddBot{level, cleanName(name), chosen.tempo.handling()});
}

void Client::remove(MemberId member) { core_->line.send(Remove{member}); }

bool Client::canStart() const {
    return state() == State::InRoom && isHost() && !core_->offer && terms() != nullptr &&
           lobby().canStart() && (match() == nullptr || match()->result());
}

void Client::start() {
    if (canStart()) core_->line.send(Start{});
}

} // namespace kickwell::net
