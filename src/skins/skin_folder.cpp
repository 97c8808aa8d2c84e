#include "skins/skin_folder.hpp"

#include <algorithm>
#include <array>
#include <chrono>
#include <iterator>
#include <utility>

#include <fmt/format.h>

#include "assets/assets.hpp"
#include "formats/input_error.hpp"
#include "formats/near_miss.hpp"
#include "formats/picture_header.hpp"
#include "formats/text.hpp"
#include "skins/file_hints.hpp"
#include "skins/manifest.hpp"
#include "skins/picture_slots.hpp"
#include "storage/files.hpp"

namespace snake::skins {
namespace {

namespace fs = std::filesystem;
using formats::to_utf8;
using platform::Fit;

constexpr std::size_t largest_manifest = std::size_t{64} * 1024;
constexpr std::size_t largest_file = std::size_t{16} * 1024 * 1024;
constexpr std::size_t most_skin_megabytes = 256;
constexpr formats::PictureWork most_skin_work{20};
constexpr std::size_t most_file_hints = 4;

/// The built-in skins are checked by the tests, so that a launch need not.
constexpr formats::PictureCheck trusted_svg{formats::PictureKind::vector,
                                            std::chrono::milliseconds(1)};

constexpr auto manifest_stems = std::to_array<std::string_view>({"skin"});

/// Notepad adds ".txt" to a name, and Explorer hides it.
constexpr auto manifest_endings = std::to_array<std::string_view>({"toml", "toml.txt"});
constexpr auto picture_endings = std::to_array<std::string_view>({"png", "svg", "jpg", "jpeg"});
constexpr auto sound_endings = std::to_array<std::string_view>({"wav", "ogg"});

constexpr auto other_manifest_endings =
    std::to_array<std::string_view>({"txt", "tml", "ini", "cfg", "json", "yaml", "yml", "rtf"});
constexpr auto other_picture_endings = std::to_array<std::string_view>(
    {"gif", "bmp", "webp", "avif", "heic", "tif", "tiff", "tga", "jfif", "svgz"});
constexpr auto other_sound_endings = std::to_array<std::string_view>(
    {"mp3", "m4a", "aac", "flac", "opus", "oga", "wma", "aif", "aiff", "mid"});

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

std::vector<std::string_view> sound_stems() {
    std::vector<std::string_view> stems(ui::sound_names.words.begin(), ui::sound_names.words.end());
    stems.push_back(platform::music_name);
    return stems;
}

/// What all of a skin's files may take together.
class SkinBudget {
public:
    void spend(std::string_view file_name, std::size_t bytes, formats::PictureWork work = {}) {
        bytes_ += bytes;
        work_ += work;
        if (bytes_ > most_skin_megabytes << 20U) {
            throw formats::InputError("{}: with it, the skin's files are over {} MB together",
                                      file_name, most_skin_megabytes);
        }
        if (work_ > most_skin_work) {
            throw formats::InputError(
                "{}: with it, the skin's pictures would take over {:.0f} seconds together; make "
                "some smaller or simpler",
                file_name, most_skin_work.count());
        }
    }

    formats::PictureWork work() const { return work_; }

private:
    std::size_t bytes_ = 0;
    formats::PictureWork work_{};
};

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
    std::string name = formats::with_plain_spaces(formats::lower_case(to_utf8(path.filename())));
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

SkinFolder::File SkinFolder::read_manifest_file() const {
    return read("skin", manifest_endings, largest_manifest).value_or(File{});
}

bool SkinFolder::is_skin() const {
    return !find("skin", manifest_endings).empty();
}

/// Only for what the skin lacks, so a drawing's source may lie beside its PNG.
std::vector<std::string> SkinFolder::hints_for(std::span<const std::string_view> stems,
                                               Endings endings, Endings other_endings) const {
    MissingFiles missing{{}, endings, other_endings};
    std::ranges::copy_if(stems, std::back_inserter(missing.stems),
                         [&](std::string_view stem) { return find(stem, endings).empty(); });
    std::vector<std::string> hints;
    for (const auto& [name, path] : paths_) {
        // "pattern_2.png" is no slip for "pattern_3.png".
        const auto nearest =
            formats::nearest_word(name.substr(0, name.find('.')), {stems.begin(), stems.end()});
        if (nearest && std::ranges::count(missing.stems, *nearest) == 0) {
            continue;
        }
        if (const auto meant = name_meant(name, missing)) {
            hints.push_back(formats::one_line(
                fmt::format("{} is not used{}", to_utf8(path), formats::did_you_mean(*meant))));
        }
    }
    return hints;
}

std::string SkinFolder::hint_for_manifest() const {
    const auto hints = hints_for(manifest_stems, manifest_endings, other_manifest_endings);
    return hints.empty() ? "" : "; " + hints.front();
}

std::vector<std::string> SkinFolder::warnings() const {
    std::array<std::string_view, picture_slots.size()> pictures;
    std::ranges::transform(picture_slots, pictures.begin(), &PictureSlot::name);
    std::vector<std::string> hints = hints_for(pictures, picture_endings, other_picture_endings);
    std::ranges::copy(hints_for(sound_stems(), sound_endings, other_sound_endings),
                      std::back_inserter(hints));
    hints.resize(std::min(hints.size(), most_file_hints));
    return hints;
}

/// Every file is checked before any picture is decoded, so that a refusal is quick.
Skin SkinFolder::read_skin(const Progress& progress) const {
    const auto tell = [&progress](double fraction) {
        if (progress) {
            progress(fraction);
        }
    };
    struct CheckedPicture {
        PictureSlot slot;
        File file;
        formats::PictureCheck check;
    };
    const File manifest_file = read_manifest_file();
    Skin skin{.warnings = built_in_ ? std::vector<std::string>{} : warnings()};
    SkinBudget budget;

    std::vector<CheckedPicture> checked;
    for (const PictureSlot& slot : picture_slots) {
        if (auto file = read(slot.name, picture_endings, largest_file)) {
            tell(0);
            const auto check = built_in_
                                   ? trusted_svg
                                   : formats::check_picture(file->name, file->bytes, slot.detail);
            budget.spend(file->name, file->bytes.size(), check.work);
            checked.push_back({slot, std::move(*file), check});
        }
    }
    for (const std::string_view name : sound_stems()) {
        if (auto file = read(name, sound_endings, largest_file)) {
            tell(0);
            using platform::SoundUse;
            platform::check_sound(
                file->name, file->bytes,
                name == platform::music_name ? SoundUse::music : SoundUse::effect);
            budget.spend(file->name, file->bytes.size());
            skin.sounds.emplace(name, std::move(file->bytes));
        }
    }
    read_manifest(manifest_file.bytes, manifest_file.name, {});

    formats::PictureWork done{};
    for (auto& [slot, file, check] : checked) {
        tell(done / budget.work());
        if (built_in_ && slot.fit == Fit::inside) {
            skin.pictures.emplace(slot.name, platform::ScalablePicture(std::move(file.bytes)));
        } else {
            skin.pictures.emplace(slot.name,
                                  platform::ScalablePicture(file.name, std::move(file.bytes), check,
                                                            slot.fit, slot.detail));
        }
        done += check.work;
    }
    complete_heads(skin.pictures);

    PictureNames names;
    for (const auto& [name, picture] : skin.pictures) {
        names.insert(name);
    }
    Manifest manifest = read_manifest(manifest_file.bytes, manifest_file.name, names);
    skin.name = std::move(manifest.name);
    skin.theme = std::move(manifest.theme);
    tell(1);
    return skin;
}

std::string SkinFolder::read_name() const {
    const File file = read_manifest_file();
    return read_manifest(file.bytes, file.name, {}).name;
}

}  // namespace snake::skins
