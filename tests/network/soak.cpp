#include "network/soak.hpp"

#include <iostream>
#include <string_view>

int main(int argc, char** argv) {
    const std::string_view only = argc > 1 ? argv[1] : "";
    if (argc > 2 || (argc == 2 && only != "feel" && only != "logs")) {
        std::cerr << "Usage: network_soak [feel|logs]\n";
        return 2;
    }
    try {
        if (only != "logs") {
            snake::network::measure_feel();
        }
        if (only != "feel") {
            snake::network::compare_logs();
        }
        return 0;
    } catch (const std::exception& error) {
        std::cerr << "The soak failed: " << error.what() << '\n';
        return 1;
    }
}
