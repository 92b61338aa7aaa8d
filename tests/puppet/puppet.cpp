// A child process for the tests, on any system. Its arguments are steps, which it takes in order.
#include "os/files.hpp"
#include "os/terminal.hpp"

#include <iostream>
#include <optional>
#include <string>
#include <thread>
#include <vector>

int main(int argc, char** argv) {
    kickwell::os::prepareStandardStreams();
    std::cout << std::unitbuf;
    const std::vector<std::string> steps(argv + 1, argv + argc);
    std::optional<kickwell::os::FileLock> lock;
    std::string line;
    for (auto step = steps.begin(); step != steps.end(); ++step) {
        if (*step == "say") {
            std::cout << *++step;
        } else if (*step == "lock") {
            lock.emplace(*++step);
        } else if (*step == "listen") {
            std::getline(std::cin, line);
        } else if (*step == "echo") {
            while (std::getline(std::cin, line)) std::cout << line << '\n';
        } else if (*step == "babble") {
            while (std::cout << std::string(4096, 'x')) std::this_thread::yield();
        } else if (*step == "sleep") {
            std::this_thread::sleep_for(std::chrono::seconds(90));
        } else {
            return std::stoi(*step);
        }
    }
}
