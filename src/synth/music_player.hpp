#pragma once

#include <span>
#include <vector>

#include "synth/track.hpp"
#include "synth/volume.hpp"

namespace snake::synth {

/// Plays a looped track, a buffer at a time. It fades in and out, and from one track to the next.
class MusicPlayer {
public:
    MusicPlayer(Track track, FrameCount position);

    /// The new track starts from its beginning.
    void change_to(Track track);

    /// Adds the next frames to `out`. At a gain of 0 it fades out, and then waits where it is.
    void add_to(std::span<AudioFrame> out, float gain);

    FrameCount position() const { return streams_.back().position; }

private:
    struct Stream {
        Track track;
        FrameCount position = 0;
        std::vector<AudioFrame> block;  ///< Rendered ahead.
        std::size_t played = 0;         ///< Of the block.
        Fader fader;

        void add_to(std::span<AudioFrame> out, float gain);
    };

    std::vector<Stream> streams_;  ///< All but the last are fading out, or have done.
};

}  // namespace snake::synth
