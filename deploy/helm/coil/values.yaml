image:
  # Where you pushed the image that the repository's Dockerfile builds. None is published.
  repository: coil
  # The chart's appVersion, if empty.
  tag: ""
  pullPolicy: IfNotPresent
  pullSecrets: []

# The address that players open. The Ingress takes its host, path and TLS from it.
publicUrl: https://example.org/
# The addresses or ranges that the ingress controller connects from. Without them, all players
# share the limits of one address.
trustedProxies: []

# A Secret of yours, with the keys database-url and nats-url.
existingSecret: coil-urls
# Given both URLs, the chart makes a Secret of them and uses that instead.
databaseUrl: ""
natsUrl: ""

# The CA of PostgreSQL's certificate, for sslmode=verify-full, as `{ secret: NAME }` or
# `{ configMap: NAME }`. Add `key: KEY` unless it is ca.crt. If empty, the public CAs are trusted.
databaseCa: {}
# The CA of NATS's certificate, for a tls:// URL, in the same form.
natsCa: {}

# Days and weeks on the leaderboards start by this zone, such as Europe/Berlin.
timeZone: UTC

nodes: 3
# At least this many pods have a route, whether they run or not. Up to this number, any tool can
# scale the StatefulSet up and down without cutting players off.
minRoutes: 8
# Threads that run rooms. Left to itself, Coil would count the machine's cores and not the pod's.
threads: 2
# Copies that NATS keeps of the directory of nodes and rooms: 3 if NATS is itself a cluster.
natsReplicas: 1
# How long a stopping node goes on answering, while the ingress controller learns that it is going.
drainSeconds: 10

# Any other setting, by its whole key, such as `room.bots: 10`. The console cannot change these.
# limits.request_seconds is 120 here. It must be above the ingress controller's keep-alive to pods.
settings: {}

ingress:
  # Without it, your own proxy must send PREFIX/ws/POD/ to the Service called POD.
  enabled: true
  className: ""
  # The controller must pass WebSockets on, and let a response be quiet for over 20 seconds.
  annotations: {}
  # The certificate for an https publicUrl. The controller's default one, if empty.
  tlsSecret: ""

metrics:
  serviceMonitor:
    # Needs the Prometheus Operator.
    enabled: false
    interval: 15s
    labels: {}

# No limit on CPU: a throttled node misses ticks, and every player on it sees that.
resources:
  requests:
    cpu: "2"
    memory: 512Mi
  limits:
    memory: 1Gi

podAnnotations: {}
nodeSelector: {}
tolerations: []
affinity: {}
