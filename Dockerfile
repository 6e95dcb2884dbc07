FROM debian:12-slim AS build
WORKDIR /src
# The compilers are a layer of their own, which a change to the sources does not fetch again.
COPY scripts/setup.sh scripts/
RUN bash -ec 'source scripts/setup.sh; \
    install_debian_packages "${build_packages[@]}" "${release_packages[@]}" nodejs npm'
COPY . .
RUN scripts/release \
    && mkdir /opt/coil \
    && tar --extract --file build/dist/coil-*.tar.gz --strip-components 1 --directory /opt/coil

# The tarball has its libraries with it, so there is no second list of them to keep here.
FROM debian:12-slim
# lego gets the certificate for a domain. The CAs are also for a database or NATS over TLS.
RUN apt-get update \
    && apt-get install --yes --no-install-recommends ca-certificates lego \
    && rm -rf /var/lib/apt/lists/*
COPY --from=build /opt/coil /opt/coil
RUN ln -s /opt/coil/coil /usr/local/bin/coil \
    && groupadd --gid 10001 coil \
    && useradd --uid 10001 --gid coil --home-dir /var/lib/coil --shell /usr/sbin/nologin coil \
    && install -d -o coil -g coil -m 0700 /var/lib/coil
# By number, so that Kubernetes can tell that it is not root.
USER 10001:10001
ENV COIL_HOST=:: COIL_DATA=/var/lib/coil SSL_CERT_FILE=/etc/ssl/certs/ca-certificates.crt
VOLUME /var/lib/coil
# With a domain, 80 and 443 take the place of 8080.
EXPOSE 8080 80 443
# The image has no curl. Not /healthz: a database that is down is no reason to replace the container.
# The server answers this path in plain HTTP on its TLS port too, so no certificate is needed.
HEALTHCHECK --interval=30s --timeout=5s CMD ["bash", "-c", \
    "for port in ${COIL_PORT:-8080 443}; do exec 3<>/dev/tcp/127.0.0.1/$port && break; done; \
    printf 'GET /livez HTTP/1.0\\r\\n\\r\\n' >&3 && head -n 1 <&3 | grep -q ' 200 ' || exit 1"]
ENTRYPOINT ["coil"]
CMD ["serve"]
