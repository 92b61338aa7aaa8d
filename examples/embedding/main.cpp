// Plays a careless game under any ruleset: embedding [NAME_OR_PATH]

#include <kickwell/engine.hpp>
#include <kickwell/load.hpp>

#include <array>
#include <iostream>

int main(int argc, char** argv) {
    using kickwell::Action;
    using kickwell::Input;
    try {
        const auto rules = kickwell::loadRuleset(argc > 1 ? argv[1] : "guideline");
        kickwell::Engine engine(rules, {.seed = 7});

        const std::array plan{Action::Left, Action::TurnClockwise, Action::HardDrop};
        while (!engine.over()) {
            for (const Action action : plan) {
                engine.tick(std::array{Input{action, true}}); // each tick returns its events
                engine.tick(std::array{Input{action, false}});
            }
        }
        std::cout << "Game over after " << engine.now() << " ticks, with " << engine.score()
                  << " points\n";
    } catch (const kickwell::LoadError& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
