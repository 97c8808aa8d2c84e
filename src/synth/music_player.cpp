#include "synth/music_player.hpp"

#include <algorithm>
#include <utility>

namespace snake::synth {
namespace {

/// Several of a device's buffers, since each rendering must find and start its notes anew.
constexpr std::size_t block_frames = 8192;

}  // namespace

MusicPlayer::MusicPlayer(Track track, FrameCount position) {
    change_to(std::move(track));
    streams_.back().position = position;
}

void MusicPlayer::change_to(Track track) {
    std::erase_if(streams_, [](const Stream& stream) { return stream.fader.is_silent(); });
    streams_.push_back({.track = std::move(track),
                        .block = std::vector<AudioFrame>(block_frames),
                        .played = block_frames});
}

void MusicPlayer::add_to(std::span<AudioFrame> out, float gain) {
    for (Stream& stream : streams_) {
        stream.add_to(out, &stream == &streams_.back() ? gain : 0);
    }
}

void MusicPlayer::Stream::add_to(std::span<AudioFrame> out, float gain) {
    if (gain == 0 && fader.is_silent()) {
        return;
    }
    while (!out.empty()) {
        if (played == block.size()) {
            render(track, position, block);
            played = 0;
        }
        const auto frames =
            std::span(block).subspan(played, std::min(out.size(), block.size() - played));
        fader.apply(gain, frames);
        for (std::size_t at = 0; at < frames.size(); ++at) {
            out[at].left += frames[at].left;
            out[at].right += frames[at].right;
        }
        out = out.subspan(frames.size());
        played += frames.size();
        position += std::ssize(frames);
    }
}

}  // namespace snake::synth
