#include "storage/career_counter.hpp"

#include <utility>
#include <vector>

namespace snake::storage {

bool CareerCounter::count_some(FailsafeDatabase& database) {
    std::vector<StudiedRound> rounds;
    bool has_more = false;
    database.read([&](SQLite::Database& open) {
        if (!reader_.continues(open)) {
            reader_ = RoundReader();
            career_ = {};
        }
        rounds = reader_.read(open);
        has_more = !reader_.is_at_end();
    });
    for (const StudiedRound& round : rounds) {
        add_to(career_, round);
    }
    std::erase_if(rounds, [](const StudiedRound& round) { return round.is_noted; });
    if (!rounds.empty() && database.is_on_disk()) {
        database.write({[fresh = std::move(rounds)](SQLite::Database& open) {
            queries::note_studies(open, fresh);
        }});
    }
    return has_more;
}

void CareerCounter::publish() {
    auto latest = std::make_shared<const career::Career>(career_);
    const std::scoped_lock lock(mutex_);
    published_ = std::move(latest);
}

std::shared_ptr<const career::Career> CareerCounter::published() const {
    const std::scoped_lock lock(mutex_);
    return published_;
}

}  // namespace snake::storage
