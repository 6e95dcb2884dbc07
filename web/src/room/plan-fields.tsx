// The fields for what is played in a room, both when it is made and between its rounds.
import {
  BOT_LEVELS,
  MAX_PRIVATE_BOTS,
  MAX_ROOM_NAME_CODE_POINTS,
  MIN_TEAMS,
  PRESETS,
  ROOM_RULES,
  TEAMS,
} from "@wasm/constants";
import { t } from "i18next";
import type { ComponentChildren, JSX } from "preact";
import type { GamePlan, Rules, UsualRules } from "../api/rooms";
import type { ModeKey } from "../core/events";
import { formatNumber } from "../i18n/format";
import { findMode } from "../i18n/modes";
import { Choice } from "../ui/choice";
import { Check } from "../ui/form";
import { ModePicker } from "../ui/mode-picker";
import { Slider } from "../ui/slider";
import { hasFixed, type Preset, RuleScales, rulesOf, SCALES } from "./rule-scales";
import "./plan.css";

/** The default comes first. */
const LEVELS = ["mixed", ...BOT_LEVELS.filter((level) => level !== "mixed")] as const;
const START_SIZE_STEP = 10;

interface Props {
  plan: GamePlan;
  usualRules: UsualRules;
  /** Whether the rules that shape the field can still be chosen. */
  isNew: boolean;
  onChange(changes: Partial<GamePlan>): void;
}

/** The numbers of teams that a mode allows, with its default first. */
function teamCounts(mode: ModeKey): number[] {
  const counts = TEAMS.map((_, index) => index + 1).filter((count) => count >= MIN_TEAMS);
  return { never: [0], optional: [0, ...counts], always: counts }[findMode(mode).teams];
}

export function withMode(mode: ModeKey): Pick<GamePlan, "mode" | "teams"> {
  return { mode, teams: teamCounts(mode)[0] };
}

function Presets({ plan, usualRules, isNew, onChange }: Props): JSX.Element {
  const scales = new RuleScales(usualRules);
  const presets = (Object.keys(PRESETS) as Preset[]).filter(
    (preset) => isNew || !hasFixed(Object.keys(PRESETS[preset])),
  );
  return (
    <Choice
      legend={t("plan.preset")}
      bare
      options={presets}
      value={presets.find((preset) => scales.isPreset(plan.rules, preset)) ?? null}
      label={(preset) => t(`plan.presets.${preset}`)}
      onChange={(preset) => onChange({ rules: rulesOf(preset) })}
    />
  );
}

function OwnRules({ plan: { rules }, usualRules, isNew, onChange }: Props): JSX.Element {
  const scales = new RuleScales(usualRules);
  const change = (values: Rules): void => onChange({ rules: scales.withValues(rules, values) });
  const slider = (name: keyof typeof SCALES): JSX.Element | null => {
    const keys = SCALES[name];
    const range = scales.range(keys);
    if (!range || (!isNew && hasFixed(keys))) return null;
    const percent = scales.percent(rules, keys);
    return (
      <Slider
        key={name}
        label={t(`plan.scales.${name}`)}
        range={range}
        value={percent}
        shown={t("format.percent", { value: percent / 100 })}
        onChange={(chosen) => onChange({ rules: scales.withPercent(rules, keys, chosen) })}
      />
    );
  };
  const { min, max } = ROOM_RULES.start_mass;
  return (
    <>
      {(Object.keys(SCALES) as (keyof typeof SCALES)[]).map(slider)}
      <Slider
        label={t("plan.start_size")}
        range={{ min, max, step: START_SIZE_STEP }}
        value={scales.value(rules, "start_mass")}
        shown={formatNumber(scales.value(rules, "start_mass"))}
        onChange={(start_mass) => change({ start_mass })}
      />
      <Check
        label={t("plan.self_collision")}
        checked={scales.value(rules, "self_collision") !== 0}
        onChange={(self_collision) => change({ self_collision })}
      />
    </>
  );
}

/** `children` go above the number of bots, and `more` at the end of the disclosure. */
export function PlanFields(
  props: Props & { children?: ComponentChildren; more?: ComponentChildren },
): JSX.Element {
  const { plan, onChange } = props;
  const counts = teamCounts(plan.mode);
  return (
    <div class="stack plan">
      <input
        aria-label={t("plan.name")}
        placeholder={t("plan.name")}
        value={plan.name}
        maxLength={MAX_ROOM_NAME_CODE_POINTS}
        dir="auto"
        autocomplete="off"
        onInput={(event) => onChange({ name: event.currentTarget.value })}
      />
      <ModePicker mode={plan.mode} onChange={(mode) => onChange(withMode(mode))} />
      {counts.length > 1 && (
        <Choice
          legend={t("plan.teams")}
          bare
          options={counts}
          value={plan.teams}
          label={(count) => (count ? t("plan.team_count", { count }) : t("plan.no_teams"))}
          onChange={(teams) => onChange({ teams })}
        />
      )}
      <Presets {...props} />
      <div>
        <Check
          label={t("plan.power_ups")}
          checked={plan.power_ups}
          onChange={(power_ups) => onChange({ power_ups })}
        />
        {props.children}
        <Slider
          label={t("friends.bots")}
          range={{ min: 0, max: MAX_PRIVATE_BOTS }}
          value={plan.bots}
          shown={formatNumber(plan.bots)}
          onChange={(bots) => onChange({ bots })}
        />
      </div>
      <details class="collapsible">
        <summary>{t("plan.more")}</summary>
        <OwnRules {...props} />
        {props.more}
        <Choice
          legend={t("friends.level")}
          options={LEVELS}
          value={plan.level}
          disabled={plan.bots === 0}
          label={(level) => t(`friends.levels.${level}`)}
          onChange={(level) => onChange({ level })}
        />
      </details>
    </div>
  );
}
