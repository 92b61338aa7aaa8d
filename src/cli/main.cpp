#include "cli/command.hpp"

int main(int argc, char** argv) {
    using namespace kickwell::cli;
    const Program game{"kickwell",
                       "Kickwell, a falling-block game in which every rule is data.\n"
                       "With no subcommand, it opens the game.",
                       defineSubcommands};
    return static_cast<int>(runProgram(game, argc, argv));
}
