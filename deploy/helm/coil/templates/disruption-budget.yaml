# One at a time, so that a draining node's rooms have somewhere to go.
apiVersion: policy/v1
kind: PodDisruptionBudget
metadata:
  name: {{ include "coil.name" . }}
  labels: {{- include "coil.labels" . | nindent 4 }}
spec:
  maxUnavailable: 1
  selector:
    matchLabels: {{- include "coil.selector" . | nindent 6 }}
