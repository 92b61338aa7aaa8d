// melody_check FILE.wav: succeeds only if the recording holds the familiar strain of Korobeiniki.

#include "melody/listener.hpp"
#include "melody/wave_file.hpp"
#include "os/files.hpp"

#include <exception>
#include <iostream>

int main(int argc, char** argv) {
    using namespace kickwell;
    if (argc != 2) {
        std::cerr << "usage: melody_check FILE.wav\n";
        return 2;
    }
    try {
        constexpr std::size_t maxBytes = std::size_t{1} << 30U;
        const std::size_t heard =
            test::pitchesHeardInOrder(test::decodeWave(os::readFile(argv[1], maxBytes)));
        std::cout << "heard " << heard << " of " << test::strainPitchCount << " pitches in order\n";
        return heard == test::strainPitchCount ? 0 : 1;
    } catch (const std::exception& error) {
        std::cerr << "melody_check: " << error.what() << '\n';
        return 1;
    }
}
