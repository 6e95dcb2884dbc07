# Cases for deploy/prometheus/alerts.yml, which scripts/lint runs with `promtool test rules`.
# In each, the instance "a" has the fault, and the others must stay quiet.
rule_files: [../../deploy/prometheus/alerts.yml]
evaluation_interval: 1m

tests:
  - name: a server that stays down, but not a restart or another program
    interval: 1m
    input_series:
      - {series: 'up{job="coil", instance="a"}', values: 1 0x9}
      - {series: 'up{job="coil", instance="restarts"}', values: 1 1 0 0 1x6}
      - {series: 'up{job="node", instance="other"}', values: 0x10}
    alert_rule_test:
      - {alertname: CoilDown, eval_time: 2m, exp_alerts: []}
      - alertname: CoilDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: {job: coil, instance: a, severity: critical}
            exp_annotations:
              summary: a does not answer Prometheus.
      - {alertname: CoilNotScraped, eval_time: 10m, exp_alerts: []}

  - name: no job for Coil
    interval: 1m
    input_series:
      - {series: 'up{job="snake", instance="a"}', values: 1x10}
    alert_rule_test:
      - alertname: CoilNotScraped
        eval_time: 5m
        exp_alerts:
          - exp_labels: {severity: critical}
            exp_annotations:
              summary: Prometheus has no target in a job with "coil" in its name.

  - name: health
    interval: 1m
    input_series:
      - {series: 'coil_rooms_up{instance="a"}', values: 1 0x9}
      - {series: 'coil_rooms_up{instance="b"}', values: 1x10}
      - {series: 'coil_database_up{instance="a"}', values: 1 0x9}
      - {series: 'coil_database_up{instance="blips"}', values: 1 1 0 0 1x6}
      - {series: 'coil_waiting_results{instance="a"}', values: 0+600x10}
      - {series: 'coil_waiting_results{instance="busy"}', values: 300x10}
    alert_rule_test:
      - alertname: CoilRoomsStuck
        eval_time: 2m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations:
              summary: A room on a does not answer. Restart the server.
      - alertname: CoilDatabaseDown
        eval_time: 3m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations:
              summary: The database of a does not answer. Do not restart Coil.
      - alertname: CoilResultsWaiting
        eval_time: 7m
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations:
              summary: a has 4200 results that are not saved.

  - name: lasting overload and refusals, but not a burst or a wrong password
    interval: 1m
    input_series:
      - {series: 'coil_overloaded_threads{instance="a"}', values: 1x15}
      - {series: 'coil_overloaded_threads{instance="spikes"}', values: 0x8 1 1 0x4}
      - {series: 'coil_refusals_total{instance="a", reason="too_many_handshakes"}', values: 0+5x15}
      - {series: 'coil_refusals_total{instance="burst", reason="server_full"}', values: 0x6 900x8}
      - {series: 'coil_refusals_total{instance="b", reason="too_many_failures"}', values: 0+5x15}
    alert_rule_test:
      - alertname: CoilOverloaded
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations:
              summary: a is short of CPU time.
      - alertname: CoilRefusingPlayers
        eval_time: 11m
        exp_alerts:
          - exp_labels: {instance: a, reason: too_many_handshakes, severity: warning}
            exp_annotations:
              summary: a keeps refusing with too_many_handshakes.

  - name: no certificate is not an expired one
    interval: 1m
    input_series:
      - {series: 'coil_certificate_expiry_timestamp_seconds{instance="a"}', values: 0x20}
      - {series: 'coil_certificate_expiry_timestamp_seconds{instance="new"}', values: 0 0 7776000x18}
      - {series: 'coil_certificate_lifetime_seconds{instance="a"}', values: 0x20}
      - {series: 'coil_certificate_lifetime_seconds{instance="new"}', values: 0 0 7776000x18}
    alert_rule_test:
      - alertname: CoilCertificateMissing
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations:
              summary: a has no certificate. Its log says why.
      - {alertname: CoilCertificateExpiring, eval_time: 20m, exp_alerts: []}

  - name: a renewal that fails for an hour
    interval: 1m
    input_series:
      - {series: 'coil_certificate_renewal_failed{instance="a"}', values: 1x60}
      - {series: 'coil_certificate_renewal_failed{instance="recovers"}', values: 1x30 0x29}
    alert_rule_test:
      - {alertname: CoilCertificateRenewalFailing, eval_time: 59m, exp_alerts: []}
      - alertname: CoilCertificateRenewalFailing
        eval_time: 1h
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations:
              summary: a cannot renew its certificate. Its log says why.

  # Time starts at 0. Days left of the lifetime: a 13 of 90, b 29 of 90, short 2 of 6, long 20 of 365.
  - name: a certificate near its end
    interval: 1m
    input_series:
      - {series: 'coil_certificate_expiry_timestamp_seconds{instance="a"}', values: 1123800x10}
      - {series: 'coil_certificate_expiry_timestamp_seconds{instance="b"}', values: 2505600x10}
      - {series: 'coil_certificate_expiry_timestamp_seconds{instance="short"}', values: 172800x10}
      - {series: 'coil_certificate_expiry_timestamp_seconds{instance="long"}', values: 1728000x10}
      - {series: 'coil_certificate_lifetime_seconds{instance="a"}', values: 7776000x10}
      - {series: 'coil_certificate_lifetime_seconds{instance="b"}', values: 7776000x10}
      - {series: 'coil_certificate_lifetime_seconds{instance="short"}', values: 518400x10}
      - {series: 'coil_certificate_lifetime_seconds{instance="long"}', values: 31536000x10}
    alert_rule_test:
      - alertname: CoilCertificateExpiring
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations:
              summary: The certificate of a expires in 13d 0h 0m 0s.

  - name: a certificate past its end
    interval: 1m
    input_series:
      - {series: 'coil_certificate_expiry_timestamp_seconds{instance="a"}', values: 60x10}
      - {series: 'coil_certificate_lifetime_seconds{instance="a"}', values: 7776000x10}
    alert_rule_test:
      - alertname: CoilCertificateExpiring
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations:
              summary: The certificate of a has expired.

  - name: backups and the disk
    interval: 1m
    input_series:
      - {series: 'coil_backup_failed{instance="a"}', values: 1x60}
      - {series: 'coil_backup_failed{instance="b"}', values: 0x60}
      - {series: 'coil_backup_age_seconds{instance="a"}', values: 173000+60x60}
      - {series: 'coil_backup_age_seconds{instance="daily"}', values: 86000+60x60}
      - {series: 'coil_disk_free_bytes{instance="a"}', values: 250000000x60}
      - {series: 'coil_disk_free_bytes{instance="b"}', values: 5000000000x60}
    alert_rule_test:
      - alertname: CoilBackupFailing
        eval_time: 30m
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations:
              summary: The last backup of a failed. Its log says why.
      - alertname: CoilBackupOld
        eval_time: 1h
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations:
              summary: a has no backup from the last two days.
      - alertname: CoilDiskLow
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations:
              summary: The disk of a has 250MB free.

  - name: no backup at all
    interval: 1m
    input_series:
      - {series: 'coil_backup_age_seconds{instance="a"}', values: Inf+0x60}
      - {series: 'coil_backup_age_seconds{instance="new"}', values: Inf 0+60x59}
    alert_rule_test:
      - alertname: CoilBackupOld
        eval_time: 1h
        exp_alerts:
          - exp_labels: {instance: a, severity: warning}
            exp_annotations:
              summary: a has no backup from the last two days.

  - name: a node that loses NATS, but not a single server
    interval: 1m
    input_series:
      - {series: 'coil_nats_connected{instance="a"}', values: 1 0x9}
      - {series: 'coil_nats_connected{instance="single"}', values: 0x10}
    alert_rule_test:
      - alertname: CoilNatsDown
        eval_time: 10m
        exp_alerts:
          - exp_labels: {instance: a, severity: critical}
            exp_annotations:
              summary: a cannot reach NATS. Do not restart Coil.

  - name: an upgrade that is left half done
    interval: 1m
    input_series:
      - {series: 'coil_build_info{job="coil", instance="a", version="1.0"}', values: 1x60}
      - {series: 'coil_nats_connected{job="coil", instance="a"}', values: 1x60}
      - {series: 'coil_build_info{job="coil", instance="b", version="1.1"}', values: 1x60}
      - {series: 'coil_nats_connected{job="coil", instance="b"}', values: 1x60}
      - {series: 'coil_build_info{job="coil-done", instance="c", version="1.1"}', values: 1x60}
      - {series: 'coil_nats_connected{job="coil-done", instance="c"}', values: 1x60}
      - {series: 'coil_build_info{job="coil-done", instance="d", version="1.1"}', values: 1x60}
      - {series: 'coil_nats_connected{job="coil-done", instance="d"}', values: 1x60}
      - {series: 'coil_build_info{job="coil-done", instance="single", version="1.0"}', values: 1x60}
      - {series: 'coil_nats_connected{job="coil-done", instance="single"}', values: 0x60}
    alert_rule_test:
      - {alertname: CoilVersionsDiffer, eval_time: 59m, exp_alerts: []}
      - alertname: CoilVersionsDiffer
        eval_time: 1h
        exp_alerts:
          - exp_labels: {job: coil, severity: warning}
            exp_annotations:
              summary: The nodes of coil run 2 versions. Finish the upgrade.
