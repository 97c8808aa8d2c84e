// Writes a picture of every screen in every skin, as FOLDER/<screen>-<skin>.ppm.

#include <fstream>
#include <iostream>

#include "skins/skin_finder.hpp"
#include "tour/tour.hpp"

namespace {

using namespace snake;

void save(const gfx::Image& image, const std::filesystem::path& file) {
    std::string bytes = fmt::format("P6 {} {} 255\n", image.size().width, image.size().height);
    for (const gfx::Pixel pixel : image.pixels()) {
        for (const unsigned shift : {16U, 8U, 0U}) {
            bytes += static_cast<char>(pixel >> shift);
        }
    }
    if (!(std::ofstream(file, std::ios::binary) << bytes)) {
        throw std::runtime_error("cannot write " + file.string());
    }
}

void photograph(const std::filesystem::path& folder, const std::string& language, gfx::Size size) {
    std::filesystem::create_directories(folder);
    std::deque<test::Stage> stages = test::stage_for_each_skin(size);
    const auto look = [&](test::Player& player, std::string_view screen) {
        for (std::size_t skin = 0; skin < stages.size(); ++skin) {
            save(stages[skin].paint([&player](ui::Canvas& canvas) { player.game->draw(canvas); }),
                 folder / fmt::format("{}-{}.ppm", screen, skins::built_in_ids.at(skin)));
        }
        player.scene();  // The game takes clicks by what it last drew.
    };
    for (const test::Chapter& chapter : test::chapters()) {
        test::Tourist tourist(language, test::Device::pad, look);
        chapter.walk(tourist);
    }
}

}  // namespace

int main(int argc, char** argv) {
    if (argc != 5) {
        std::cerr << "Usage: screenshots FOLDER LANGUAGE WIDTH HEIGHT\n";
        return 2;
    }
    try {
        photograph(argv[1], argv[2], {std::stoi(argv[3]), std::stoi(argv[4])});
    } catch (const std::exception& error) {
        std::cerr << error.what() << '\n';
        return 1;
    }
}
