// PostgreSQL over TLS, with the system's CAs as the Docker image has them.
#include <sys/stat.h>

#include "server/store/postgres.hpp"
#include "tests/cluster/certificate.hpp"
#include "tests/cluster/running_cluster.hpp"

namespace coil::cluster {
namespace {

using testing::HasSubstr;

class PostgresTls : public testing::Test {
 protected:
  void SetUp() override {
    control("start postgres");
    url = database_url();
    server::Postgres sql(url);
    const std::string folder =
        sql.run("SELECT current_setting('data_directory')", {}).at(0).text(0);
    certificate = write_certificate(folder);
    struct stat owner{};
    stat(folder.c_str(), &owner);
    for (const std::string& file : {certificate, folder + "/server.key"}) {
      ASSERT_EQ(chown(file.c_str(), owner.st_uid, owner.st_gid), 0);
    }
    sql.run_script("ALTER SYSTEM SET ssl = on");
    control("stop postgres");
    control("start postgres");
  }
  void TearDown() override { control("stop"); }

  // Starts a server, and returns the first line of its output.
  std::string start(const std::string& host, const std::string& query,
                    const std::string& variables) const {
    std::string to_host = url;
    to_host.replace(to_host.find("127.0.0.1"), std::size("127.0.0.1") - 1, host);
    return peer::Process("serve --port 0 --set log_level=off --set 'database_url=" + to_host + '?' +
                             query + "'",
                         "HOME=/nonexistent " + variables)
        .wait_for_line("");
  }

  std::string url;
  std::string certificate;
};

TEST_F(PostgresTls, VerifyFullTrustsTheSystemsCasUnlessTheHostNamesOthers) {
  const TempFolder folder;
  const std::string stranger = write_certificate(folder.path);
  const std::string trusting = "SSL_CERT_FILE=" + certificate;
  const std::string distrusting = "SSL_CERT_FILE=" + stranger;
  EXPECT_THAT(start("localhost", "sslmode=verify-full", trusting), HasSubstr("is running"));
  EXPECT_THAT(start("localhost", "sslmode=verify-full", distrusting), HasSubstr("verify failed"));
  EXPECT_THAT(start("127.0.0.1", "sslmode=verify-full", trusting), HasSubstr("does not match"));
  // The Helm chart's databaseCa sets the CA in this way.
  EXPECT_THAT(
      start("localhost", "sslmode=verify-full", distrusting + " PGSSLROOTCERT=" + certificate),
      HasSubstr("is running"));
  EXPECT_THAT(start("localhost", "sslmode=require", distrusting), HasSubstr("is running"));
}

}  // namespace
}  // namespace coil::cluster
