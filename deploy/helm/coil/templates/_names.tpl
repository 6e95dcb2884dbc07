{{/* Pods, and so nodes and Services, are called this and a number. None may hold a dot. */}}
{{- define "coil.name" -}}
{{- $name := .Release.Name | replace "." "-" -}}
{{- if not (regexMatch "^([a-z].*)?coil" $name) }}{{ $name = print "coil-" $name }}{{ end -}}
{{- $name | trunc 52 | trimSuffix "-" -}}
{{- end -}}

{{- define "coil.selector" -}}
app.kubernetes.io/name: {{ .Chart.Name }}
app.kubernetes.io/instance: {{ .Release.Name | quote }}
{{- end -}}

{{- define "coil.labels" -}}
{{ include "coil.selector" . }}
app.kubernetes.io/version: {{ .Chart.AppVersion | quote }}
app.kubernetes.io/managed-by: {{ .Release.Service }}
helm.sh/chart: {{ .Chart.Name }}-{{ .Chart.Version }}
{{- end -}}

{{/*
How many pods get a route. A pod that scaling down removes needs its route while it drains, so the
pods that run now count too. `helm template` cannot look them up, and relies on minRoutes.
*/}}
{{- define "coil.routes" -}}
{{- $running := lookup "apps/v1" "StatefulSet" .Release.Namespace (include "coil.name" .) -}}
{{- max .Values.nodes .Values.minRoutes (dig "spec" "replicas" 0 $running) -}}
{{- end -}}

{{/* The path of publicUrl, with no slash at its end. */}}
{{- define "coil.prefix" -}}
{{- (urlParse .Values.publicUrl).path | trimSuffix "/" -}}
{{- end -}}

{{/* A setting as Coil reads it from a variable. Through JSON, or a million would be 1e+06. */}}
{{- define "coil.value" -}}
{{- if kindIs "slice" . }}{{ join "," . }}
{{- else if kindIs "string" . }}{{ . }}
{{- else }}{{ toJson . }}
{{- end -}}
{{- end -}}
