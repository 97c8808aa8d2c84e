#pragma once

#include <chrono>
#include <future>
#include <optional>
#include <utility>

// Ways to use the archive's answers without making a frame wait for them.

namespace snake::screens {

/// The answer, once, if it has come.
template <typename Value>
std::optional<Value> take_if_ready(std::future<Value>& answer) {
    const bool ready =
        answer.valid() && answer.wait_for(std::chrono::seconds(0)) == std::future_status::ready;
    return ready ? std::optional<Value>(answer.get()) : std::nullopt;
}

/// The same for an answer that may be empty.
template <typename Value>
std::optional<Value> take_if_found(std::future<std::optional<Value>>& answer) {
    return take_if_ready(answer).value_or(std::nullopt);
}

/// A value that is on its way. Until it comes, the last one stands.
template <typename Value>
class AsyncValue {
public:
    AsyncValue() = default;
    explicit AsyncValue(std::future<Value> answer) : answer_(std::move(answer)) {}

    void renew(std::future<Value> answer) { answer_ = std::move(answer); }

    const Value& get() {
        if (auto value = take_if_ready(answer_)) {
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
