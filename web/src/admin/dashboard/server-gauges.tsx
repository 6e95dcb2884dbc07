// What the whole process is using.
import { t } from "i18next";
import type { JSX } from "preact";
import { formatCompact, formatNumber, formatSpan } from "../../i18n/format";
import { type Stat, StatList } from "../../ui/stat-list";
import { Card } from "../widgets";
import { Certificate } from "./certificate";
import { type Figures, rates } from "./feed";
import { Gauge } from "./gauge";

const megabytes = (value: number): string =>
  t("admin.units.megabytes", { value: formatCompact(value) });

export function ServerGauges({ samples, now }: { samples: Figures[]; now: Figures }): JSX.Element {
  const facts: Stat[] = [
    [t("admin.dashboard.uptime"), formatSpan(Math.floor(now.uptime_seconds))],
    [t("admin.dashboard.threads"), formatNumber(now.threads)],
  ];
  if (now.data_bytes !== undefined && now.disk_free_bytes !== undefined) {
    const free = t("admin.units.gigabytes", { value: formatCompact(now.disk_free_bytes / 1e9) });
    facts.push(
      [t("admin.dashboard.data"), megabytes(now.data_bytes / 1e6)],
      [t("admin.dashboard.disk"), free],
    );
  }
  if (now.backup) {
    const age = now.backup.age_seconds;
    facts.push([
      t("admin.dashboard.backup_age"),
      age === undefined ? t("admin.dashboard.no_backup") : formatSpan(age),
    ]);
  }
  const title = now.node ? t("admin.nodes.one", { node: now.node }) : t("admin.dashboard.server");
  return (
    <Card title={title}>
      {now.backup?.failure && (
        <p class="refusal" role="alert">
          {t("admin.dashboard.backup_failed")} <bdi lang="en">{now.backup.failure}</bdi>
        </p>
      )}
      <StatList look="results facts-row" rows={facts} />
      {now.certificate && <Certificate certificate={now.certificate} />}
      <div class="gauges">
        <Gauge
          title={t("admin.dashboard.cpu")}
          lines={[{ values: rates(samples, (sample) => 100 * sample.cpu_seconds) }]}
          shown={(value) =>
            t("admin.units.of_cores", { value: formatCompact(value), most: 100 * now.cores })
          }
        />
        <Gauge
          title={t("admin.dashboard.memory")}
          lines={[{ values: samples.map((sample) => sample.memory_bytes / 1e6) }]}
          shown={megabytes}
        />
        <Gauge
          title={t("admin.dashboard.connections")}
          lines={[{ values: samples.map((sample) => sample.connections) }]}
          shown={formatNumber}
        />
        <Gauge
          title={t("admin.dashboard.traffic")}
          lines={[
            {
              label: t("admin.dashboard.out"),
              values: rates(samples, (sample) => sample.sent_bytes / 1000),
            },
            {
              label: t("admin.dashboard.in"),
              values: rates(samples, (sample) => sample.received_bytes / 1000),
            },
          ]}
          shown={formatCompact}
        />
      </div>
    </Card>
  );
}
