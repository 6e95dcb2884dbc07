{{- $name := include "coil.name" . }}
# Any node that is ready: the page, the API and matchmaking.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}
  labels: {{- include "coil.labels" . | nindent 4 }}
spec:
  ipFamilyPolicy: PreferDualStack
  selector: {{- include "coil.selector" . | nindent 4 }}
  ports:
    - { name: http, port: 80, targetPort: http }
---
# Every node, for the StatefulSet and for Prometheus.
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-nodes
  labels: {{- include "coil.labels" . | nindent 4 }}
    app.kubernetes.io/component: metrics
spec:
  # Of one IP family, or Prometheus could read each node twice.
  clusterIP: None
  publishNotReadyAddresses: true
  selector: {{- include "coil.selector" . | nindent 4 }}
  ports:
    - { name: metrics, port: 9100, targetPort: metrics }
{{- range until (include "coil.routes" . | int) }}
---
apiVersion: v1
kind: Service
metadata:
  name: {{ $name }}-{{ . }}
  labels: {{- include "coil.labels" $ | nindent 4 }}
spec:
  ipFamilyPolicy: PreferDualStack
  # A draining node is not ready, but its players must still hear from it where their room went.
  publishNotReadyAddresses: true
  selector:
    statefulset.kubernetes.io/pod-name: {{ $name }}-{{ . }}
  ports:
    - { name: http, port: 80, targetPort: http }
{{- end }}
