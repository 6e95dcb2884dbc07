{{- $monitor := .Values.metrics.serviceMonitor }}
{{- if $monitor.enabled }}
apiVersion: monitoring.coreos.com/v1
kind: ServiceMonitor
metadata:
  name: {{ include "coil.name" . }}
  labels: {{- include "coil.labels" . | nindent 4 }}
    {{- with $monitor.labels }}{{ toYaml . | nindent 4 }}{{ end }}
spec:
  selector:
    matchLabels: {{- include "coil.selector" . | nindent 6 }}
      app.kubernetes.io/component: metrics
  endpoints:
    - port: metrics
      interval: {{ $monitor.interval }}
      relabelings:
        # A pod's address changes at each restart, and its name is the node's.
        - sourceLabels: [__meta_kubernetes_pod_name]
          targetLabel: instance
{{- end }}
