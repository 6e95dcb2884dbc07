# Added to compose.yaml, makes the server a public HTTPS site. The top of that file has the command.
services:
  coil:
    ports:
      - "80:80"
      - "443:443"
    environment:
      COIL_DOMAIN: ${COIL_DOMAIN:?give the site's name, such as play.example.org}
    # Lets the server's user listen on those ports, inside the container only, with no capability.
    sysctls:
      net.ipv4.ip_unprivileged_port_start: 80
