#include "skins/skin_folder.hpp"

#include <algorithm>
#include <array>
#include <utility>

#include "assets/assets.hpp"
#include "formats/input_error.hpp"
#include "formats/text.hpp"
#include "skins/manifest.hpp"
#include "storage/files.hpp"

namespace snake::skins {
namespace {

namespace fs = std::filesystem;
using formats::to_utf8;
using platform::Fit;

constexpr std::size_t largest_manifest = std::size_t{64} * 1024;
constexpr std::size_t largest_file = std::size_t{16} * 1024 * 1024;

struct PictureSlot {
    std::string_view name;
    Fit fit = Fit::inside;
    int detail = 256;
};

constexpr auto picture_slots = std::to_array<PictureSlot>({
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

}  // namespace

std::vector<fs::path> entries_of(const fs::path& folder) {
    constexpr std::size_t most_entries = 10'000;
    std::vector<fs::path> entries;
    std::error_code error;
    for (fs::directory_iterator entry(folder, error); !error && entry != fs::directory_iterator();
         entry.increment(error)) {
        if (entries.size() == most_entries) {
            throw formats::InputError("{} holds over {} files, too many for a skin",
                                      to_utf8(folder), most_entries);
        }
        entries.push_back(entry->path());
    }
    std::ranges::sort(entries);
    return entries;
}

SkinFolder SkinFolder::built_in(std::string_view id) {
    SkinFolder files;
    files.built_in_ = true;
    const std::string folder = fmt::format("skins/{}/", id);
    for (const assets::File& file : assets::all()) {
        if (file.path.starts_with(folder)) {
            files.add(formats::to_path(file.path));
        }
    }
    return files;
}

SkinFolder SkinFolder::on_disk(const fs::path& path) {
    SkinFolder files;
    for (const fs::path& entry : entries_of(path)) {
        files.add(entry);
    }
    return files;
}

void SkinFolder::add(const fs::path& path) {
    std::string name = formats::lower_case(to_utf8(path.filename()));
    std::ranges::replace_if(
        name, [](char letter) { return letter == ' ' || letter == '-'; }, '_');
    paths_.emplace(name, path);
}

std::vector<fs::path> SkinFolder::find(std::string_view stem, Endings endings) const {
    std::vector<fs::path> found;
    for (const std::string_view ending : endings) {
        const auto [first, last] = paths_.equal_range(fmt::format("{}.{}", stem, ending));
        std::for_each(first, last, [&found](const auto& file) { found.push_back(file.second); });
    }
    return found;
}

std::optional<SkinFolder::File> SkinFolder::read(std::string_view stem, Endings endings,
                                                 std::size_t limit) const {
    const std::vector<fs::path> found = find(stem, endings);
    if (found.empty()) {
        return std::nullopt;
    }
    const std::string name = to_utf8(found[0]);
    if (found.size() > 1) {
        throw formats::InputError("{} and {} are for the same thing; keep one", name,
                                  to_utf8(found[1].filename()));
    }
    return File{name,
                built_in_ ? std::string(assets::get(name)) : storage::read_file(found[0], limit)};
}

platform::PictureSet SkinFolder::read_pictures() const {
    platform::PictureSet pictures;
    for (const PictureSlot& slot : picture_slots) {
        if (auto file = read(slot.name, {"png", "svg", "jpg", "jpeg"}, largest_file)) {
            pictures.emplace(slot.name,
                             platform::ScalablePicture(file->name, std::move(file->bytes), slot.fit,
                                                       slot.detail));
        }
    }
    complete_heads(pictures);
    return pictures;
}

platform::SoundFiles SkinFolder::read_sounds() const {
    platform::SoundFiles sounds;
    const auto add_sound = [&](std::string_view name, platform::SoundUse use) {
        if (auto file = read(name, {"wav", "ogg"}, largest_file)) {
            platform::check_sound(file->name, file->bytes, use);
            sounds.emplace(name, std::move(file->bytes));
        }
    };
    for (const std::string_view name : ui::sound_names.words) {
        add_sound(name, platform::SoundUse::effect);
    }
    add_sound(platform::music_name, platform::SoundUse::music);
    return sounds;
}

/// Notepad adds ".txt" to a name, and Explorer hides it.
SkinFolder::File SkinFolder::read_manifest_file() const {
    return read("skin", {"toml", "toml.txt"}, largest_manifest).value_or(File{});
}

bool SkinFolder::is_skin() const {
    return !find("skin", {"toml", "toml.txt"}).empty();
}

Skin SkinFolder::read_skin() const {
    const File file = read_manifest_file();
    platform::PictureSet pictures = read_pictures();
    PictureNames names;
    for (const auto& [name, picture] : pictures) {
        names.insert(name);
    }
    Manifest manifest = read_manifest(file.bytes, file.name, names);
    return {std::move(manifest.name), std::move(manifest.theme), std::move(pictures),
            read_sounds()};
}

std::string SkinFolder::read_name() const {
    const File file = read_manifest_file();
    return read_manifest(file.bytes, file.name, {}).name;
}

}  // namespace snake::skins
