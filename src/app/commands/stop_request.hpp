#pragma once

namespace snake::app {

/// While it lives, SIGINT and SIGTERM only ask the program to stop, so that it can say goodbye.
class StopRequest {
public:
    StopRequest();
    ~StopRequest();

    StopRequest(const StopRequest&) = delete;
    StopRequest& operator=(const StopRequest&) = delete;

    bool has_come() const;
};

}  // namespace snake::app
