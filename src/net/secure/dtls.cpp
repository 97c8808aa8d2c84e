#include "net/secure/dtls.hpp"

#include <algorithm>
#include <array>
#include <new>
#include <utility>

#include <mbedtls/ctr_drbg.h>
#include <mbedtls/entropy.h>
#include <mbedtls/ssl.h>
#include <mbedtls/ssl_cookie.h>
#include <mbedtls/version.h>

#include "net/error.hpp"
#include "net/secure/login.hpp"

namespace snake::net {

/// An object of the library's, from its `init` to its `free`.
template <typename Object, void (*Init)(Object*), void (*Free)(Object*)>
class MbedObject {
public:
    MbedObject() { Init(&object_); }
    ~MbedObject() { Free(&object_); }
    MbedObject(const MbedObject&) = delete;
    MbedObject& operator=(const MbedObject&) = delete;

    Object* get() { return &object_; }

private:
    Object object_{};
};

namespace {

constexpr std::array cipher_suites{MBEDTLS_TLS_ECDHE_PSK_WITH_CHACHA20_POLY1305_SHA256, 0};
constexpr std::chrono::milliseconds handshake_repeat_gap{400};
constexpr std::size_t longest_record = 2048;
constexpr std::size_t record_header_size = 13;  ///< It ends with two bytes of length.

const unsigned char* bytes_of(std::string_view text) {
    return reinterpret_cast<const unsigned char*>(text.data());
}

bool is_record_of(int content_type, std::string_view datagram) {
    return !datagram.empty() && datagram.front() == content_type;
}

/// A few bytes after the last record would make Mbed TLS 2.28 fail on every later datagram.
bool holds_whole_records(std::string_view datagram) {
    while (datagram.size() >= record_header_size) {
        const unsigned char* length = bytes_of(datagram) + record_header_size - 2;
        const std::size_t size = record_header_size + (length[0] << 8U | length[1]);
        if (size > datagram.size()) {
            return false;
        }
        datagram.remove_prefix(size);
    }
    return datagram.empty();
}

void require_memory(int result) {
    if (result != 0) {
        throw std::bad_alloc();
    }
}

void use_x25519(mbedtls_ssl_config* config) {
#if MBEDTLS_VERSION_MAJOR >= 3
    static constexpr std::array<std::uint16_t, 2> groups{MBEDTLS_SSL_IANA_TLS_GROUP_X25519, 0};
    mbedtls_ssl_conf_groups(config, groups.data());
#else
    static constexpr std::array curves{MBEDTLS_ECP_DP_CURVE25519, MBEDTLS_ECP_DP_NONE};
    mbedtls_ssl_conf_curves(config, curves.data());
#endif
}

}  // namespace

struct DtlsContext::Library {
    MbedObject<mbedtls_entropy_context, mbedtls_entropy_init, mbedtls_entropy_free> entropy;
    MbedObject<mbedtls_ctr_drbg_context, mbedtls_ctr_drbg_init, mbedtls_ctr_drbg_free> random;
    MbedObject<mbedtls_ssl_cookie_ctx, mbedtls_ssl_cookie_init, mbedtls_ssl_cookie_free> cookies;
};

DtlsContext::DtlsContext(Clock clock)
    : clock_(std::move(clock)), library_(std::make_unique<Library>()) {
    auto& [entropy, random, cookies] = *library_;
    if (mbedtls_ctr_drbg_seed(random.get(), mbedtls_entropy_func, entropy.get(), nullptr, 0) != 0 ||
        mbedtls_ssl_cookie_setup(cookies.get(), mbedtls_ctr_drbg_random, random.get()) != 0) {
        throw Error(Failure::cannot_open, "the system gives no random numbers");
    }
}

DtlsContext::~DtlsContext() = default;

class DtlsSession::Impl {
public:
    Impl(DtlsContext& context, Send send, int role) : context_(context), send_(std::move(send)) {
        require_memory(mbedtls_ssl_config_defaults(
            config_.get(), role, MBEDTLS_SSL_TRANSPORT_DATAGRAM, MBEDTLS_SSL_PRESET_DEFAULT));
        mbedtls_ssl_conf_rng(config_.get(), mbedtls_ctr_drbg_random,
                             context.library_->random.get());
        mbedtls_ssl_conf_ciphersuites(config_.get(), cipher_suites.data());
        use_x25519(config_.get());
    }

    void begin_as_client(std::string_view identity, const Secret& key) {
        require_memory(mbedtls_ssl_conf_psk(config_.get(), key.data(), key.size(),
                                            bytes_of(identity), identity.size()));
        set_up();
        shake_hands();
    }

    void begin_as_server(std::string_view client_address, FindKey find_key) {
        find_key_ = std::move(find_key);
        mbedtls_ssl_conf_psk_cb(config_.get(), choose_key, this);
        mbedtls_ssl_conf_dtls_cookies(config_.get(), write_cookie, check_cookie, this);
        set_up();
        require_memory(mbedtls_ssl_set_client_transport_id(ssl_.get(), bytes_of(client_address),
                                                           client_address.size()));
    }

    Stage stage() const { return stage_; }
    bool has_seen_its_cookie() const { return has_seen_its_cookie_; }

    std::vector<std::string> receive(std::string_view datagram) {
        if (!is_record_of(MBEDTLS_SSL_MSG_APPLICATION_DATA, datagram)) {
            incoming_ = without_checksum(datagram).value_or("");
        } else if (stage_ == Stage::open) {
            incoming_ = datagram;
        }
        shake_hands();
        std::vector<std::string> records;
        for (std::array<unsigned char, longest_record> record{}; stage_ == Stage::open;) {
            const int size = mbedtls_ssl_read(ssl_.get(), record.data(), record.size());
            if (size <= 0) {
                break;
            }
            records.emplace_back(record.begin(), record.begin() + size);
        }
        incoming_ = {};
        return records;
    }

    void send(std::string_view record) {
        if (stage_ == Stage::open) {
            mbedtls_ssl_write(ssl_.get(), bytes_of(record), record.size());
        }
    }

    void shake_hands() {
        if (stage_ != Stage::handshake) {
            return;
        }
        const int result = mbedtls_ssl_handshake(ssl_.get());
        if (result == 0) {
            stage_ = Stage::open;
            // With cookies, a recorded ClientHello could make the library begin the session anew.
            mbedtls_ssl_conf_dtls_cookies(config_.get(), nullptr, nullptr, nullptr);
        } else if (result == MBEDTLS_ERR_SSL_INVALID_MAC) {
            stage_ = Stage::wrong_key;
        } else if (result != MBEDTLS_ERR_SSL_WANT_READ) {
            stage_ = Stage::failed;
        }
    }

private:
    static Impl& self(void* pointer) { return *static_cast<Impl*>(pointer); }

    void set_up() {
        require_memory(mbedtls_ssl_setup(ssl_.get(), config_.get()));
        mbedtls_ssl_set_bio(ssl_.get(), this, write_datagram, read_datagram, nullptr);
        mbedtls_ssl_set_timer_cb(ssl_.get(), this, set_timer, read_timer);
    }

    /// An alert is kept back: it would end the handshake before the refusal that says why.
    static int write_datagram(void* session, const unsigned char* bytes, std::size_t size) {
        const std::string_view datagram(reinterpret_cast<const char*>(bytes), size);
        if (is_record_of(MBEDTLS_SSL_MSG_APPLICATION_DATA, datagram)) {
            self(session).send_(datagram);
        } else if (!is_record_of(MBEDTLS_SSL_MSG_ALERT, datagram)) {
            self(session).send_(with_checksum(datagram));
        }
        return static_cast<int>(size);
    }

    static int read_datagram(void* session, unsigned char* bytes, std::size_t room) {
        const std::string_view datagram = std::exchange(self(session).incoming_, {});
        if (datagram.empty() || datagram.size() > room || !holds_whole_records(datagram)) {
            return MBEDTLS_ERR_SSL_WANT_READ;
        }
        std::ranges::copy(datagram, bytes);
        return static_cast<int>(datagram.size());
    }

    /// The library would double its wait each time, and a player is waiting.
    static void set_timer(void* session, std::uint32_t /*early_ms*/, std::uint32_t final_ms) {
        Impl& impl = self(session);
        impl.repeat_at_ = final_ms == 0 ? std::nullopt
                                        : std::optional(impl.context_.now() + handshake_repeat_gap);
    }

    static int read_timer(void* session) {
        constexpr int cancelled = -1;
        constexpr int running = 0;
        constexpr int expired = 2;
        const Impl& impl = self(session);
        if (!impl.repeat_at_) {
            return cancelled;
        }
        // The library drops a datagram that waits when its timer runs out.
        return impl.incoming_.empty() && impl.context_.now() >= *impl.repeat_at_ ? expired
                                                                                 : running;
    }

    static int write_cookie(void* session, unsigned char** at, unsigned char* end,
                            const unsigned char* client, std::size_t client_size) {
        return mbedtls_ssl_cookie_write(self(session).context_.library_->cookies.get(), at, end,
                                        client, client_size);
    }

    static int check_cookie(void* session, const unsigned char* cookie, std::size_t size,
                            const unsigned char* client, std::size_t client_size) {
        const int result = mbedtls_ssl_cookie_check(self(session).context_.library_->cookies.get(),
                                                    cookie, size, client, client_size);
        self(session).has_seen_its_cookie_ = result == 0;
        return result;
    }

    static int choose_key(void* session, mbedtls_ssl_context* ssl, const unsigned char* identity,
                          std::size_t size) {
        const auto key = self(session).find_key_({reinterpret_cast<const char*>(identity), size});
        return key ? mbedtls_ssl_set_hs_psk(ssl, key->data(), key->size())
                   : MBEDTLS_ERR_SSL_UNKNOWN_IDENTITY;
    }

    DtlsContext& context_;
    Send send_;
    FindKey find_key_;
    Stage stage_ = Stage::handshake;
    bool has_seen_its_cookie_ = false;
    std::string_view incoming_;
    std::optional<Time> repeat_at_;
    MbedObject<mbedtls_ssl_config, mbedtls_ssl_config_init, mbedtls_ssl_config_free> config_;
    MbedObject<mbedtls_ssl_context, mbedtls_ssl_init, mbedtls_ssl_free> ssl_;
};

DtlsSession::DtlsSession(DtlsContext& context, Send send, std::string_view identity,
                         const Secret& key)
    : impl_(std::make_unique<Impl>(context, std::move(send), MBEDTLS_SSL_IS_CLIENT)) {
    impl_->begin_as_client(identity, key);
}

DtlsSession::DtlsSession(DtlsContext& context, Send send, std::string_view client_address,
                         FindKey find_key)
    : impl_(std::make_unique<Impl>(context, std::move(send), MBEDTLS_SSL_IS_SERVER)) {
    impl_->begin_as_server(client_address, std::move(find_key));
}

DtlsSession::~DtlsSession() = default;

DtlsSession::Stage DtlsSession::stage() const {
    return impl_->stage();
}

bool DtlsSession::has_seen_its_cookie() const {
    return impl_->has_seen_its_cookie();
}

std::vector<std::string> DtlsSession::receive(std::string_view datagram) {
    return impl_->receive(datagram);
}

void DtlsSession::send(std::string_view record) {
    impl_->send(record);
}

void DtlsSession::update() {
    impl_->shake_hands();
}

bool DtlsSession::is_client_hello(std::string_view datagram) {
    return is_record_of(MBEDTLS_SSL_MSG_HANDSHAKE, datagram) &&
           datagram.size() > record_header_size &&
           datagram[record_header_size] == MBEDTLS_SSL_HS_CLIENT_HELLO &&
           without_checksum(datagram);
}

}  // namespace snake::net
