# Prometheus alert rules for Coil. List this file under rule_files, and have "coil" in the job's name.
groups:
  - name: coil-health
    rules:
      - alert: CoilDown
        expr: up{job=~".*coil.*"} == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} does not answer Prometheus."
      - alert: CoilNotScraped
        expr: absent(up{job=~".*coil.*"})
        for: 5m
        labels: {severity: critical}
        annotations:
          summary: Prometheus has no target in a job with "coil" in its name.
      - alert: CoilRoomsStuck
        expr: coil_rooms_up == 0
        for: 1m
        labels: {severity: critical}
        annotations:
          summary: A room on {{ $labels.instance }} does not answer. Restart the server.
      - alert: CoilDatabaseDown
        expr: coil_database_up == 0
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: The database of {{ $labels.instance }} does not answer. Do not restart Coil.
      # A busy server always has a few waiting. It keeps at most 100,000.
      - alert: CoilResultsWaiting
        expr: coil_waiting_results > 1000
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has {{ $value }} results that are not saved."

  - name: coil-capacity
    rules:
      - alert: CoilOverloaded
        expr: coil_overloaded_threads > 0
        for: 5m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} is short of CPU time."
      # The wait is longer than the window, so that one burst does not count.
      - alert: CoilRefusingPlayers
        expr: >-
          rate(coil_refusals_total{reason=~"server_full|too_many_connections|too_many_handshakes"}[5m])
          > 0
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} keeps refusing with {{ $labels.reason }}."

  - name: coil-certificate
    rules:
      - alert: CoilCertificateMissing
        expr: coil_certificate_expiry_timestamp_seconds == 0
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} has no certificate. Its log says why."
      - alert: CoilCertificateRenewalFailing
        expr: coil_certificate_renewal_failed == 1
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} cannot renew its certificate. Its log says why."
      # By its lifetime, because a certificate may be issued for six days or for a year.
      - alert: CoilCertificateExpiring
        expr: >-
          (coil_certificate_expiry_timestamp_seconds > 0) - time()
          < clamp_max(coil_certificate_lifetime_seconds / 6, 14 * 86400)
        for: 10m
        labels: {severity: critical}
        annotations:
          summary: >-
            The certificate of {{ $labels.instance }}
            {{ if gt $value 0.0 }}expires in {{ humanizeDuration $value }}{{ else }}has expired{{ end }}.

  - name: coil-storage
    rules:
      - alert: CoilBackupFailing
        expr: coil_backup_failed == 1
        for: 30m
        labels: {severity: warning}
        annotations:
          summary: The last backup of {{ $labels.instance }} failed. Its log says why.
      # Twice the default of backup.hours. The age is +Inf while there is no backup.
      - alert: CoilBackupOld
        expr: coil_backup_age_seconds > 48 * 3600
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: "{{ $labels.instance }} has no backup from the last two days."
      - alert: CoilDiskLow
        expr: coil_disk_free_bytes < 1e9
        for: 10m
        labels: {severity: warning}
        annotations:
          summary: The disk of {{ $labels.instance }} has {{ humanize $value }}B free.

  # A server that is not in a cluster reports 0 for NATS all the time.
  - name: coil-cluster
    rules:
      - alert: CoilNatsDown
        expr: coil_nats_connected == 0 and max_over_time(coil_nats_connected[7d]) == 1
        for: 2m
        labels: {severity: critical}
        annotations:
          summary: "{{ $labels.instance }} cannot reach NATS. Do not restart Coil."
      - alert: CoilVersionsDiffer
        expr: >-
          count by (job) (
            count by (job, version) (coil_build_info and on (job, instance) coil_nats_connected == 1)
          ) > 1
        for: 1h
        labels: {severity: warning}
        annotations:
          summary: The nodes of {{ $labels.job }} run {{ $value }} versions. Finish the upgrade.
