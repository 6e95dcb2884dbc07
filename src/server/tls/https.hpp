// How a server with a certificate treats new connections, and requests that come without TLS.
#pragma once

#include "server/http/tls_options.hpp"
#include "server/tls/certificate_keeper.hpp"

namespace coil::server {

// `handler` answers the health checks, which work without TLS too. `on_refusal` is called for each
// handshake that is past the limit. The references must outlive the result.
TlsOptions make_tls_options(const Settings& settings, const CertificateKeeper& keeper,
                            Handler handler, std::function<void()> on_refusal);

}  // namespace coil::server
