# One Coil server, for this machine alone:  docker compose up --build
# For a LAN:  LISTEN=0.0.0.0 COIL_PUBLIC_URL=http://192.168.1.20:8080/ docker compose up --build
# For a public site with HTTPS:
#   COIL_DOMAIN=play.example.org docker compose -f compose.yaml -f compose.domain.yaml up --build
name: coil

services:
  coil:
    build: .
    image: coil
    # No registry has this project's image, and one of the same name would be a stranger's.
    pull_policy: build
    restart: unless-stopped
    # The server ends a stop that hangs after 25 seconds, and says why.
    stop_grace_period: 30s
    ports:
      - "${LISTEN:-127.0.0.1}:${PORT:-8080}:8080"
    environment:
      # Invite links need it: the only address that the server sees is the container's.
      COIL_PUBLIC_URL: ${COIL_PUBLIC_URL:-}
      COIL_TRUSTED_PROXIES: ${COIL_TRUSTED_PROXIES:-}
      # Days and weeks on the leaderboards start by this zone.
      TZ: ${TZ:-UTC}
    volumes:
      - data:/var/lib/coil
    read_only: true
    # For SQLite's temporary files.
    tmpfs:
      - /tmp
    cap_drop:
      - ALL
    security_opt:
      - no-new-privileges:true
    ulimits:
      nofile: 65536

volumes:
  data:
