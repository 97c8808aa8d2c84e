#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <utility>

namespace snake::screens {

/// The archive's answer, once, if it has come. Never waits.
template <typename Value>
std::optional<Value> arrived(std::future<Value>& answer) {
    const bool ready =
        answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return ready ? std::optional<Value>(answer.get()) : std::nullopt;
}

/// A value that is on its way from the archive. Until it comes, the last one stands.
template <typename Value>
class Awaited {
public:
    Awaited() = default;
    explicit Awaited(std::future<Value> answer) : answer_(std::move(answer)) {}

    void renew(std::future<Value> answer) { answer_ = std::move(answer); }

    const Value& get() {
        if (auto value = arrived(answer_)) {
            value_ = std::move(*value);
        }
        return value_;
    }

    /// As of the last `get`.
    bool pending() const { return answer_.valid(); }

private:
    std::future<Value> answer_;
    Value value_{};
};

}  // namespace snake::screens
