{{- if or .Values.databaseUrl .Values.natsUrl }}
{{- $missing := "Set both databaseUrl and natsUrl, or neither." }}
apiVersion: v1
kind: Secret
metadata:
  name: {{ include "coil.name" . }}
  labels: {{- include "coil.labels" . | nindent 4 }}
data:
  database-url: {{ required $missing .Values.databaseUrl | b64enc | quote }}
  nats-url: {{ required $missing .Values.natsUrl | b64enc | quote }}
{{- end }}
