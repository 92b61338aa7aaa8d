// `kickwell bot` as a program of its own, for front ends that take a path and no arguments.
#include "cli/bot.hpp"

int main(int argc, char** argv) {
    using namespace kickwell::cli;
    return static_cast<int>(
        runProgram({"kickwell-bot", botDescription, defineBotOptions}, argc, argv));
}
