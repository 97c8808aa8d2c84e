#pragma once

#include <chrono>
#include <cstdint>
#include <vector>

#include <SQLiteCpp/Database.h>

#include "career/career.hpp"
#include "storage/records.hpp"

// The stored rounds, each with what playing it again shows. The caller supplies the transaction.

namespace snake::storage {

struct StudiedRound {
    ScoreId id{};
    Summary summary;
    career::Study study;
    bool is_noted = false;  ///< Whether the database holds the study, or it was made just now.
};

/// Reads the finished rounds, oldest first, in batches that keep no other query waiting for long.
class RoundReader {
public:
    explicit RoundReader(std::chrono::milliseconds batch_time = std::chrono::milliseconds(20))
        : batch_time_(batch_time) {}

    /// The next batch. It skips rounds whose rules only a later version knows.
    std::vector<StudiedRound> read(SQLite::Database& database);

    /// As of the last batch.
    bool is_at_end() const { return is_at_end_; }

    /// Whether the rounds so far are still the first of this database, which a backup may have
    /// replaced.
    bool continues(SQLite::Database& database) const;

private:
    struct Bookmark {
        ScoreId id{};
        std::int64_t seed = 0;
        std::int64_t date = 0;
    };

    std::chrono::milliseconds batch_time_;
    career::RoundStudier studier_;
    Bookmark last_;
    bool is_at_end_ = true;
};

void add_to(career::Career& career, const StudiedRound& round);

namespace queries {

/// Leaves out any whose round is no longer there.
void note_studies(SQLite::Database& database, const std::vector<StudiedRound>& rounds);

void add_given_up_run(SQLite::Database& database, const Category& category,
                      const career::Splits& splits);

/// Those that `target`, an earlier copy of `source`, lacks.
void copy_later_runs(SQLite::Database& source, SQLite::Database& target);

TrialRuns trial_runs(SQLite::Database& database, const Category& category);

}  // namespace queries
}  // namespace snake::storage
