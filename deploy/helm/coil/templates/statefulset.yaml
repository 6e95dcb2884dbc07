{{- $name := include "coil.name" . }}
{{- $secret := empty .Values.databaseUrl | ternary .Values.existingSecret $name }}
{{- $image := required "Set image.repository." .Values.image.repository }}
{{- $settings := dict
  "host" "::"
  "port" 8080
  "metrics.host" "::"
  "metrics.port" 9100
  "public_url" .Values.publicUrl
  "trusted_proxies" .Values.trustedProxies
  "threads" .Values.threads
  "cluster.replicas" .Values.natsReplicas
  "cluster.drain_seconds" .Values.drainSeconds }}
{{- $indirect := list "cluster.node" "cluster.nats_url" "database_url" }}
{{- range $key, $value := .Values.settings }}
{{- if or (hasKey $settings $key) (has $key $indirect) }}
{{- fail (printf "The chart sets %s itself, so it cannot be under settings." $key) }}
{{- end }}
{{- $_ := set $settings $key $value }}
{{- end }}
{{- /* Above the ingress controller's keep-alive, or it would send requests down closing connections. */}}
{{- if not (hasKey $settings "limits.request_seconds") }}
{{- $_ := set $settings "limits.request_seconds" 120 }}
{{- end }}
{{- /* By the name of its volume: a CA's source, and the variable through which a library finds it. */}}
{{- $authorities := dict }}
{{- with .Values.databaseCa }}
{{- $_ := set $authorities "database-ca" (dict "source" . "variable" "PGSSLROOTCERT") }}
{{- end }}
{{- with .Values.natsCa }}
{{- $_ := set $authorities "nats-ca" (dict "source" . "variable" "SSL_CERT_FILE") }}
{{- end }}
# A node stores nothing. This is a StatefulSet for its pods' lasting names, which routes hold.
apiVersion: apps/v1
kind: StatefulSet
metadata:
  name: {{ $name }}
  labels: {{- include "coil.labels" . | nindent 4 }}
spec:
  serviceName: {{ $name }}-nodes
  replicas: {{ .Values.nodes }}
  # Nodes start together. An upgrade still replaces them one at a time.
  podManagementPolicy: Parallel
  # So that the ingress controller knows of a new pod before the next one's rooms move to it.
  minReadySeconds: 10
  selector:
    matchLabels: {{- include "coil.selector" . | nindent 6 }}
  template:
    metadata:
      labels: {{- include "coil.labels" . | nindent 8 }}
      annotations:
        # Variables are read once, so a change to the Secret must replace the pods.
        checksum/secret: {{ list .Values.databaseUrl .Values.natsUrl | toJson | sha256sum | quote }}
        {{- with .Values.podAnnotations }}{{ toYaml . | nindent 8 }}{{ end }}
    spec:
      automountServiceAccountToken: false
      # A Service called coil would set COIL_PORT, and one for each pod many more.
      enableServiceLinks: false
      # A node ends a stop that hangs 25 seconds after the drain, and says why.
      terminationGracePeriodSeconds: {{ add .Values.drainSeconds 30 }}
      securityContext:
        runAsNonRoot: true
        runAsUser: 10001
        runAsGroup: 10001
        seccompProfile:
          type: RuntimeDefault
      topologySpreadConstraints:
        - topologyKey: kubernetes.io/hostname
          maxSkew: 1
          whenUnsatisfiable: ScheduleAnyway
          labelSelector:
            matchLabels: {{- include "coil.selector" . | nindent 14 }}
      {{- with .Values.image.pullSecrets }}
      imagePullSecrets: {{- toYaml . | nindent 8 }}
      {{- end }}
      {{- range $key, $value := pick .Values "nodeSelector" "tolerations" "affinity" }}
      {{- if $value }}
      {{ $key }}: {{- toYaml $value | nindent 8 }}
      {{- end }}
      {{- end }}
      {{- with $authorities }}
      volumes:
        {{- range $volume, $ca := . }}
        - name: {{ $volume }}
          {{- if $ca.source.secret }}
          secret:
            secretName: {{ quote $ca.source.secret }}
          {{- else }}
          configMap:
            name: {{ quote $ca.source.configMap }}
          {{- end }}
            items: [{ key: {{ $ca.source.key | default "ca.crt" | quote }}, path: ca.crt }]
        {{- end }}
      {{- end }}
      containers:
        - name: coil
          image: "{{ $image }}:{{ .Values.image.tag | default .Chart.AppVersion }}"
          imagePullPolicy: {{ .Values.image.pullPolicy }}
          args: [serve]
          env:
            - name: COIL_CLUSTER_NODE
              valueFrom:
                fieldRef: { fieldPath: metadata.name }
            - name: COIL_DATABASE_URL
              valueFrom:
                secretKeyRef: { name: {{ quote $secret }}, key: database-url }
            - name: COIL_CLUSTER_NATS_URL
              valueFrom:
                secretKeyRef: { name: {{ quote $secret }}, key: nats-url }
            {{- range $key, $value := $settings }}
            - name: COIL_{{ $key | replace "." "_" | upper }}
              value: {{ include "coil.value" $value | quote }}
            {{- end }}
            - name: TZ
              value: {{ quote .Values.timeZone }}
            {{- range $volume, $ca := $authorities }}
            - name: {{ $ca.variable }}
              value: /etc/coil/{{ $volume }}/ca.crt
            {{- end }}
          {{- with $authorities }}
          volumeMounts:
            {{- range $volume, $ca := . }}
            - { name: {{ $volume }}, mountPath: /etc/coil/{{ $volume }}, readOnly: true }
            {{- end }}
          {{- end }}
          ports:
            - { name: http, containerPort: 8080 }
            - { name: metrics, containerPort: 9100 }
          # Not /healthz, which fails while PostgreSQL or NATS is down. Games go on meanwhile.
          startupProbe:
            httpGet: { path: /livez, port: http }
            periodSeconds: 1
            failureThreshold: 120
          readinessProbe:
            httpGet: { path: /readyz, port: http }
            periodSeconds: 2
            timeoutSeconds: 2
            failureThreshold: 2
          livenessProbe:
            httpGet: { path: /livez, port: http }
            periodSeconds: 10
            timeoutSeconds: 5
            failureThreshold: 6
          resources: {{- toYaml .Values.resources | nindent 12 }}
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
