#include "skins/skin.hpp"

#include <utility>

#include "skins/manifest.hpp"

namespace snake::skins {
namespace {

using platform::Fit;
using platform::Picture;

constexpr std::size_t largest_manifest = std::size_t{64} * 1024;
constexpr std::size_t largest_file = std::size_t{16} * 1024 * 1024;

struct Slot {
    std::string_view name;
    Fit fit = Fit::inside;
    int detail = 256;
};

constexpr auto slots = std::to_array<Slot>({
    {"head"},
    {"head_right"},
    {"head_down"},
    {"head_left"},
    {"head_up"},
    {"pupils"},
    {"mouth"},
    {"dazed"},
    {"body", Fit::stretch},
    {"bend", Fit::stretch},
    {"tail", Fit::stretch},
    {"plain_body", Fit::stretch},
    {"plain_bend", Fit::stretch},
    {"pattern_2", Fit::stretch},
    {"pattern_3", Fit::stretch},
    {"pattern_4", Fit::stretch},
    {"pattern_5", Fit::stretch},
    {"pattern_6", Fit::stretch},
    {"pattern_7", Fit::stretch},
    {"pattern_8", Fit::stretch},
    {"apple"},
    {"banana"},
    {"grapes"},
    {"bonus"},
    {"slow"},
    {"twice"},
    {"pass"},
    {"trim"},
    {"poison"},
    {"portal"},
    {"hole"},
    {"warp"},
    {"warp_in"},
    {"warp_out"},
    {"warp_random"},
    {"impact"},
    {"star"},
    {"wall", Fit::stretch},
    {"sealed", Fit::stretch},
    {"ground", Fit::stretch},
    {"background", Fit::cover, 1600},
    {"title", Fit::inside, 1024},
    {"game_over", Fit::inside, 1024},
});

/// Turns "head", or else the first head that there is, to face each way that has none.
void complete_heads(platform::PictureSet& pictures) {
    auto model = pictures.find("head");
    int model_way = 0;
    for (int way = 0; way < 4 && model == pictures.end(); ++way) {
        model = pictures.find(ui::head_pictures[way]);
        model_way = way;
    }
    for (int way = 0; way < 4 && model != pictures.end(); ++way) {
        pictures.emplace(ui::head_pictures[way], model->second.turned(90 * (way - model_way)));
    }
}

platform::PictureSet read_pictures(const SkinFiles& files) {
    platform::PictureSet pictures;
    for (const Slot& slot : slots) {
        if (auto file = files.read(slot.name, {"png", "svg", "jpg", "jpeg"}, largest_file)) {
            pictures.emplace(slot.name,
                             Picture(file->name, std::move(file->bytes), slot.fit, slot.detail));
        }
    }
    complete_heads(pictures);
    return pictures;
}

platform::SoundFiles read_sounds(const SkinFiles& files) {
    platform::SoundFiles sounds;
    const auto read = [&](std::string_view name, platform::SoundUse use) {
        if (auto file = files.read(name, {"wav", "ogg"}, largest_file)) {
            platform::check_sound(file->name, file->bytes, use);
            sounds.emplace(name, std::move(file->bytes));
        }
    };
    for (const std::string_view name : ui::sound_names.words) {
        read(name, platform::SoundUse::effect);
    }
    read(platform::music_name, platform::SoundUse::music);
    return sounds;
}

/// Notepad adds ".txt" to a name, and Explorer hides it.
SkinFile manifest_file(const SkinFiles& files) {
    return files.read("skin", {"toml", "toml.txt"}, largest_manifest).value_or(SkinFile{});
}

}  // namespace

bool is_skin(const SkinFiles& files) {
    return files.has("skin", {"toml", "toml.txt"});
}

Skin read_skin(const SkinFiles& files) {
    const SkinFile file = manifest_file(files);
    platform::PictureSet pictures = read_pictures(files);
    PictureNames names;
    for (const auto& [name, picture] : pictures) {
        names.insert(name);
    }
    Manifest manifest = read_manifest(file.bytes, file.name, names);
    return {std::move(manifest.name), std::move(manifest.theme), std::move(pictures),
            read_sounds(files)};
}

std::string read_name(const SkinFiles& files) {
    const SkinFile file = manifest_file(files);
    return read_manifest(file.bytes, file.name, {}).name;
}

}  // namespace snake::skins
