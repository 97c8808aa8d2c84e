// Two houses, each behind a router that translates addresses, in namespaces of the test's own.

#include <csignal>
#include <fstream>

#include <gmock/gmock.h>

#include "desktop/wait.hpp"
#include "network/machine.hpp"
#include "network/session.hpp"

namespace snake::network {
namespace {

using desktop::Process;
using testing::AllOf;
using testing::EndsWith;
using testing::HasSubstr;
using testing::Not;

/// A machine and its router. Both houses use the same addresses, as real ones do.
struct House {
    explicit House(const Machine& street)
        : router(Machine::Beside{street}), machine(Machine::Beside{street}) {
        router.cable_to(machine, "lan", "192.168.1.1/24", "192.168.1.10/24");
        machine.run({"ip", "route", "add", "default", "via", "192.168.1.1"});
        router.run({"sh", "-c", "echo 1 >/proc/sys/net/ipv4/ip_forward"});
        router.run({"nft", R"(table ip nat {
            chain mappings { type nat hook prerouting priority dstnat; }
            chain out { type nat hook postrouting priority srcnat; oifname "wan" masquerade; }
            chain own { type filter hook input priority filter; iifname "wan" drop; }
        })"});
    }

    Machine router;
    Machine machine;
};

class Houses : public testing::Test {
protected:
    /// These are kept for documentation, and lead nowhere in the world.
    static constexpr const char* hosts_address = "203.0.113.1";

    void lay_the_street(const std::string& first = hosts_address) const {
        host.router.cable_to(guest.router, "wan", first + "/24", "203.0.113.2/24");
    }

    desktop::Command stand_in(const std::string& protocol, const std::string& manner,
                              const std::string& outside = hosts_address) const {
        return host.router.inside({{STAND_IN_ROUTER, protocol, manner, outside}});
    }

    desktop::Command serve(const Arguments& flags) const {
        return host.machine.snake(joined(
            joined({"serve", "--log", folder.path() / "server.log"}, race(2, 1, 50)), flags));
    }

    desktop::Command join(const House& from, const std::string& place,
                          const std::string& name) const {
        return from.machine.snake({"join", place, "--name", name, "--bot", "easy", "--headless",
                                   "--data-dir", folder.path(), "--log", folder.path() / name});
    }

    static std::string invitation_of(Process& server) {
        const std::string mark = "Invitation: ";
        desktop::wait_for("an invitation", [&] {
            server.require_running();
            return server.output().find(mark) != std::string::npos &&
                   server.output().ends_with('\n');
        });
        const std::string code = server.output().substr(server.output().find(mark) + mark.size());
        return code.substr(0, code.find('\n'));
    }

    /// It must go on serving the house, and have no code to give.
    std::string complaint_about_the_router() const {
        Process server(serve({"--forward"}));
        desktop::wait_for("a complaint", [&] { return server.errors().ends_with('\n'); });
        server.require_running();
        EXPECT_THAT(server.output(), Not(HasSubstr("Invitation")));
        EXPECT_THAT(server.errors(),
                    AllOf(HasSubstr("let the friend host"), HasSubstr("forward UDP port 47653"),
                          HasSubstr("snake serve on a rented machine")));
        return server.errors();
    }

    desktop::TempFolder folder;
    Machine street;
    House host{street};
    House guest{street};
};

class Routers : public Houses,
                public testing::WithParamInterface<std::tuple<const char*, const char*>> {};

TEST_P(Routers, ACodeLetsAFriendInFromAnotherHouseAndTheMappingGoesAfterwards) {
    lay_the_street();
    Process router(stand_in(std::get<0>(GetParam()), std::get<1>(GetParam())));
    router.first_line();
    Process server(serve({"--forward"}));
    Process far(join(guest, invitation_of(server), "far"));
    Process near(join(host, "192.168.1.10", "near"));
    for (Process* each : {&far, &near, &server}) {
        EXPECT_EQ(each->wait(), 0) << each->errors();
    }
    EXPECT_TRUE(lines_of(folder.path() / "far") == lines_of(folder.path() / "server.log"));
    EXPECT_THAT(router.output(), AllOf(HasSubstr("to 192.168.1.10:47653"), EndsWith("unmapped\n")));
}

INSTANTIATE_TEST_SUITE_P(Kinds, Routers,
                         testing::Combine(testing::Values("nat-pmp", "upnp"),
                                          testing::Values("grant", "fussy")));

TEST_F(Houses, AStrangerWithoutTheCodeStaysOutAndASignalRemovesTheMapping) {
    lay_the_street();
    Process router(stand_in("nat-pmp", "grant"));
    router.first_line();
    Process server(serve({"--forward"}));
    invitation_of(server);
    EXPECT_THAT(desktop::run(join(guest, hosts_address, "stranger")).errors,
                HasSubstr("only with its invitation code"));
    server.signal(SIGHUP);
    EXPECT_EQ(server.wait(), 0);
    EXPECT_THAT(router.output(), EndsWith("unmapped\n"));
}

TEST_F(Houses, WithoutForwardNothingReachesTheRouterAndNoFriendGetsIn) {
    lay_the_street();
    host.router.run({"nft", R"(table ip watch {
        chain seen { type filter hook prerouting priority raw; iifname "lan" counter; }
    })"});
    Process server(serve({}));
    server.first_line();
    EXPECT_THAT(desktop::run(join(guest, hosts_address, "far")).errors,
                HasSubstr("no game answers"));
    EXPECT_THAT(host.router.run({"nft", "list", "table", "ip", "watch"}), HasSubstr("packets 0 "));
}

TEST_F(Houses, ARouterThatRefusesIsToldFromOneThatIsSilent) {
    lay_the_street();
    EXPECT_THAT(complaint_about_the_router(), HasSubstr("did not answer"));
    for (const char* protocol : {"nat-pmp", "upnp"}) {
        for (const char* manner : {"refuse", "off"}) {
            Process router(stand_in(protocol, manner));
            router.first_line();
            EXPECT_THAT(complaint_about_the_router(), HasSubstr("refused")) << protocol << manner;
        }
    }
}

TEST_F(Houses, ARouterWithAProvidersAddressIsBehindAnotherAndGetsNoMapping) {
    Process router(stand_in("nat-pmp", "grant", "100.64.0.7"));
    router.first_line();
    EXPECT_THAT(complaint_about_the_router(), HasSubstr("behind another"));
    EXPECT_THAT(router.output(), Not(HasSubstr("mapped")));
}

TEST_F(Houses, AnAnswerThatPointsAtAnotherAddressIsNotFollowed) {
    lay_the_street();
    Process router(stand_in("upnp", "point-elsewhere"));
    router.first_line();
    EXPECT_THAT(complaint_about_the_router(), HasSubstr("did not answer"));
    EXPECT_THAT(router.output(), Not(HasSubstr("asked")));
}

TEST_F(Houses, MiniupnpdBehindAnotherRouterIsSaidToBeSo) {
    lay_the_street("10.9.0.2");
    const std::filesystem::path settings = folder.path() / "miniupnpd.conf";
    std::ofstream(settings) << "ext_ifname=wan\nlistening_ip=lan\nenable_natpmp=yes\n"
                               "enable_upnp=yes\nuuid=00000000-0000-0000-0000-000000000001\n";
    Process daemon(host.router.inside(
        {{"/usr/sbin/miniupnpd", "-d", "-f", settings, "-P", folder.path() / "miniupnpd.pid"}}));
    desktop::wait_for("miniupnpd to listen", [&] {
        daemon.require_running();
        return daemon.errors().find("NAT-PMP") != std::string::npos;
    });
    EXPECT_THAT(complaint_about_the_router(), HasSubstr("behind another")) << daemon.errors();
}

TEST_F(Houses, AMachineWithAnOutsideAddressNeedsNoRouter) {
    const Machine rented(Machine::Beside{street});
    rented.cable_to(guest.router, "wan", "203.0.113.9/24", "203.0.113.2/24");
    Process server(rented.snake(joined({"serve", "--forward", "--bot", "easy"}, race(1, 1, 50))));
    EXPECT_EQ(desktop::run(join(guest, invitation_of(server), "far")).exit_code, 0);
}

}  // namespace
}  // namespace snake::network
