apiVersion: v2
name: coil
description: A cluster of Coil, the multiplayer snake arena, on your own PostgreSQL and NATS
type: application
version: 0.1.0
appVersion: 0.1.0
# For a StatefulSet's minReadySeconds.
kubeVersion: ">=1.25.0-0"
