{{- if .Values.ingress.enabled }}
{{- $name := include "coil.name" . }}
{{- $prefix := include "coil.prefix" . }}
{{- $url := urlParse .Values.publicUrl }}
apiVersion: networking.k8s.io/v1
kind: Ingress
metadata:
  name: {{ $name }}
  labels: {{- include "coil.labels" . | nindent 4 }}
  {{- with .Values.ingress.annotations }}
  annotations: {{- toYaml . | nindent 4 }}
  {{- end }}
spec:
  {{- with .Values.ingress.className }}
  ingressClassName: {{ . }}
  {{- end }}
  {{- if eq $url.scheme "https" }}
  tls:
    - hosts: [{{ quote $url.hostname }}]
      {{- with .Values.ingress.tlsSecret }}
      secretName: {{ . }}
      {{- end }}
  {{- end }}
  rules:
    - host: {{ quote $url.hostname }}
      http:
        paths:
          # With the last slash, since some controllers would match node 1's path to node 10's.
          {{- range until (include "coil.routes" . | int) }}
          - path: {{ $prefix }}/ws/{{ $name }}-{{ . }}/
            pathType: Prefix
            backend:
              service: { name: {{ $name }}-{{ . }}, port: { name: http } }
          {{- end }}
          - path: {{ $prefix | default "/" }}
            pathType: Prefix
            backend:
              service: { name: {{ $name }}, port: { name: http } }
{{- end }}
