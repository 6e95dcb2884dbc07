// The names of a replay's snakes.
import { t } from "i18next";
import type { Badge } from "../core/events";

/** An account has no name only once it has been deleted. */
export function named<Row extends Badge>(row: Row): Row {
  return row.account && !row.name ? { ...row, name: t("results.deleted"), account: false } : row;
}
