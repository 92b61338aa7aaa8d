#define DOCTEST_CONFIG_IMPLEMENT
#include <doctest/doctest.h>

#include "support/player_folders.hpp"

int main(int argc, char** argv) {
    const kickwell::test::PlayerFolders awayFromTheRealHome;
    return doctest::Context(argc, argv).run();
}
