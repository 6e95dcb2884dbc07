// Renewing the certificate before its time.
#include "server/api/admin/admin_requests.hpp"
#include "server/api/routes.hpp"
#include "server/tls/certificate_keeper.hpp"

namespace coil::server {
namespace {

Reply renew_certificate(CertificateKeeper* certificates, Call& call) {
  if (!call.settings.orders_certificate()) {
    throw bad_request("This server does not get its own certificate. That needs --domain.");
  }
  Transaction transaction(*call.sql);
  audit(call, "renew_certificate", call.settings.domain.text);
  transaction.commit();
  certificates->renew();
  return empty_response();
}

}  // namespace

RouteList admin_certificate_routes(CertificateKeeper* certificates) {
  return for_admins({{"POST", "/api/admin/certificate/renewals", Scope::kSettings,
                      std::bind_front(renew_certificate, certificates)}});
}

}  // namespace coil::server
