#include "benchmark.hpp"
#include "net/host.hpp"
#include "support/party.hpp"

#include <thread>

// How soon a key reaches the own engine, in a session and in a room on loopback, turn about.
namespace kickwell::bench {
namespace {

using namespace std::chrono_literals;

/// Holds a press for its tick, as the play screen does, and times it from then to the engine.
class TimedKeys final : public InputSource {
public:
    /// Calls `update` as the main loop would after a poll, which may have found a press.
    void poll(bool isPressed,
              const std::function<void(net::Time, const Session::Listener&)>& update) {
        const net::Time now = std::chrono::steady_clock::now();
        if (isPressed && !pressedAt_) {
            pressedAt_ = now;
            polls_ = 0;
        }
        ++polls_;
        update(now, [&](const TickInputs& inputs) {
            if (inputs[0].own().empty() || !pressedAt_) return;
            const std::chrono::duration<double, std::micro> taken =
                std::chrono::steady_clock::now() - *std::exchange(pressedAt_, std::nullopt);
            microseconds_.push_back(taken.count());
            late_ += polls_ > 1 ? 1 : 0;
        });
    }

    [[nodiscard]] SeatInputs next(const Lane& /*lane*/, const TickClock& clock) override {
        return pressedAt_ && clock.hasReached(*pressedAt_) ? SeatInputs{tap_} : SeatInputs{};
    }

    [[nodiscard]] std::size_t presses() const { return microseconds_.size(); }

    void reportAs(const std::string& name) {
        std::ranges::sort(microseconds_);
        report(name + ": median", microseconds_[presses() / 2], "microseconds");
        report("  99th percentile", microseconds_[presses() * 99 / 100], "microseconds");
        report("  keys that waited for a later poll", late_, "of " + std::to_string(presses()));
    }

private:
    std::array<Input, 2> tap_{Input{Action::TurnClockwise}, Input{Action::TurnClockwise, false}};
    std::optional<net::Time> pressedAt_;
    int polls_ = 0;
    int late_ = 0;
    std::vector<double> microseconds_;
};

void measureKeys() {
    const GameLoader loader(std::nullopt);
    const net::Terms terms = net::termsFor(loader.mode("versus"), loader.ruleset("guideline"));
    const auto host = std::get<std::unique_ptr<net::Host>>(net::startHost({.port = 0}));
    auto online = std::make_shared<TimedKeys>();
    net::Client client({.dial = net::dialerFor(host->localAddress()),
                        .makeBot = [](const net::Seat&, net::Time) { return nullptr; }});
    client.setPlayer([&online](const net::Seat&, net::Time) { return online; });
    client.offer(terms);
    for (bool hasRival = false; client.match() == nullptr || client.match()->game().now() < 0;) {
        client.update(std::chrono::steady_clock::now());
        require(!client.failure(), "the client to stay");
        if (client.isHost() && !std::exchange(hasRival, true)) client.addBot(1);
        client.start();
        std::this_thread::sleep_for(20ms);
    }

    const auto offline = std::make_shared<TimedKeys>();
    Recorder recorder({}, terms.rules, terms.mode);
    Session session(recorder, {offline, std::make_shared<TimedKeys>()});
    session.resume(std::chrono::steady_clock::now());
    for (int poll = 0; online->presses() < 500 || offline->presses() < 500; ++poll) {
        require(!client.match()->result() && !recorder.atEnd(), "both games to go on");
        offline->poll(poll % 14 == 0, [&](auto now, auto& told) { session.update(now, told); });
        online->poll(poll % 14 == 7, [&](auto now, auto& told) { client.update(now, told); });
        std::this_thread::sleep_for(1ms);
    }
    offline->reportAs("a key to the engine, offline");
    online->reportAs("online");
}

const Benchmark onlineKeysBenchmark{"online-keys", measureKeys};

} // namespace
} // namespace kickwell::bench
