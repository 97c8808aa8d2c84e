#include <gmock/gmock.h>

#include "audio/files.hpp"
#include "formats/input_error.hpp"
#include "platform/audio/audio.hpp"

namespace snake::platform {
namespace {

using testing::StartsWith;

std::string verdict(std::string_view bytes, SoundUse use = SoundUse::effect) {
    try {
        check_sound("eat.wav", bytes, use);
        return "fine";
    } catch (const formats::InputError& error) {
        return error.what();
    }
}

TEST(CheckSound, GoesByContentsAndNotByName) {
    EXPECT_EQ(verdict(wav({})), "fine");
    EXPECT_EQ(verdict(ogg_tone()), "fine");
    EXPECT_EQ(verdict(ogg_tone() + "TAG and a title"), "fine");
    EXPECT_EQ(verdict("ID3 and an MP3"), "eat.wav: not a WAV or OGG file");
    EXPECT_EQ(verdict(""), "eat.wav: not a WAV or OGG file");
}

TEST(CheckSound, NamesWhatIsWrong) {
    std::string opus = ogg_tone();
    opus.replace(opus.find("\x01vorbis"), 8, "OpusHead");
    EXPECT_EQ(verdict(opus), "eat.wav: this OGG file does not hold Vorbis sound");
    EXPECT_EQ(verdict(wav({.channels = 6})), "eat.wav: has 6 channels; use mono or stereo");
    EXPECT_EQ(verdict(wav({.rate = 100})), "eat.wav: has 100 samples a second; use 8000 to 192000");
    EXPECT_THAT(verdict(wav({.seconds = 0})), StartsWith("eat.wav: "));
    EXPECT_THAT(verdict(wav({}).substr(0, 30)), StartsWith("eat.wav: cannot read this WAV file"));
    EXPECT_EQ(verdict(std::string((16 << 20) + 1, 'x')), "eat.wav: larger than 16 MB");
}

TEST(CheckSound, OnlyMusicMayBeLong) {
    const std::string bytes = wav({.seconds = 11});
    EXPECT_EQ(verdict(bytes), "eat.wav: longer than 10 seconds");
    EXPECT_EQ(verdict(bytes, SoundUse::music), "fine");
}

TEST(CheckSound, RefusesAnOggCutAnywhere) {
    const std::string bytes = ogg_tone();
    for (std::size_t size = 0; size < bytes.size(); ++size) {
        ASSERT_THAT(verdict(bytes.substr(0, size)), StartsWith("eat.wav: ")) << size;
    }
}

}  // namespace
}  // namespace snake::platform
