#pragma once

#include <memory>
#include <mutex>

#include "storage/failsafe_database.hpp"
#include "storage/studies.hpp"

namespace snake::storage {

/// Keeps the player's career in step with the stored rounds, on the archive's thread.
class CareerCounter {
public:
    /// Adds the next batch of rounds, and notes their studies in the database if they were new.
    /// Returns whether there may be more.
    bool count_some(FailsafeDatabase& database);

    void publish();

    /// Null before the first `publish`. Any thread may ask.
    std::shared_ptr<const career::Career> published() const;

private:
    RoundReader reader_;
    career::Career career_;
    mutable std::mutex mutex_;
    std::shared_ptr<const career::Career> published_;
};

}  // namespace snake::storage
