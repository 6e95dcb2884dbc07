# For scripts/lint: turns on what the default values leave off.
image:
  repository: coil
  tag: test
  pullSecrets: [{ name: registry }]
publicUrl: https://example.org:8443/games/snake/
trustedProxies: [10.0.0.0/8, "fd00::/8"]
databaseUrl: postgresql://coil@postgresql/coil
natsUrl: nats://nats:4222
databaseCa: { secret: postgresql-ca }
natsCa: { configMap: trust, key: bundle.pem }
timeZone: Europe/Berlin
nodes: 2
settings:
  access.guests: false
  blocked_words: [toad, mud*]
  limits.connections: 1000000
  room.bot_level: hard
ingress:
  className: nginx
  annotations: { example.org/note: test }
  tlsSecret: coil-tls
metrics:
  serviceMonitor:
    enabled: true
    labels: { release: prometheus }
podAnnotations: { example.org/note: test }
nodeSelector: { kubernetes.io/arch: amd64 }
tolerations: [{ key: games, operator: Exists }]
affinity:
  nodeAffinity:
    preferredDuringSchedulingIgnoredDuringExecution:
      - weight: 1
        preference:
          matchExpressions: [{ key: games, operator: Exists }]
