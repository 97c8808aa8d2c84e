#include "app/commands/serve.hpp"

#include <thread>

#include <fmt/format.h>

#include "app/commands/stop_request.hpp"
#include "app/report.hpp"
#include "app/state_log.hpp"

namespace snake::app {

void serve(const ServeCommand& command, std::ostream& output) {
    StateLog log(command.log, report);
    net::ServerOptions options = command.server;
    options.on_step = [&log](const State& state, bool opens) { log.write(state, opens); };

    const StopRequest stop;
    const net::Hosting hosting(std::move(options));
    output << fmt::format("Listening on {}\n",
                          net::to_string({command.server.bind.host, hosting.port()}))
           << std::flush;
    while (!hosting.is_deserted() && !stop.has_come()) {
        std::this_thread::sleep_for(std::chrono::milliseconds(50));
    }
}

}  // namespace snake::app
