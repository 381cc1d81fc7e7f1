/** The narrated log, newest first. A line unfolds into its arithmetic. */

import { fill, h } from "../app/dom.js";
import { language, listed } from "../app/i18n.js";
import { seatName } from "../app/shell.js";
import { button } from "../app/ui.js";
import { readLog } from "./live.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Entry} Entry */
/** @typedef {import("../app/types.js").Line} Line */
/** @typedef {import("../app/game.js").Game} Game */
/** @typedef {import("./live.js").Fight} Fight */
/**
 * What one command did. An amendment's entry holds one for each command that it decided again.
 * @typedef {object} Passage
 * @property {Entry} entry
 * @property {number} seq The entry in which the command was first posted.
 * @property {number} part
 * @property {Line[]} lines
 * @property {import("../app/types.js").Command} [command]
 * @property {boolean} stands Whether it is a move that still counts.
 */
/** @typedef {(passage: Passage) => import("../app/types.js").Child} Controls */

const FALLEN = ["retracted", "dropped", "stopped", "withdrawn"];

/** Oldest first. @param {Entry} entry @returns {Passage[]} */
export function passagesOf(entry) {
  const { seq, command, replayed, struck } = entry;
  const linesOf = (/** @type {number | undefined} */ origin) =>
    entry.lines.filter((line) => line.origin === origin);
  const stands = Boolean(entry.move) && !struck && !replayed;
  const own = { entry, seq, part: 0, lines: linesOf(undefined), command, stands };
  const origins = new Set(entry.lines.map((line) => line.origin));
  const retold = (replayed ?? [])
    .filter((act) => origins.delete(act.seq))
    .map((act) => ({
      ...act,
      entry,
      lines: linesOf(act.seq),
      stands: !struck && !FALLEN.includes(act.fate),
    }));
  return [own, ...retold].filter((passage) => passage.lines.length);
}

/** @param {Game} game @param {Line} line */
export function lineView(game, { type, text, rule, details = [], rests_on: rulings = [] }) {
  const kind = `line-${type}`;
  if (!details.length && !rulings.length) return h("p.line", { class: kind }, text);
  const ruleName = game.find(rule, "rule");
  const workings = [
    ...details,
    ruleName && t("rule", { rule: ruleName }),
    rulings.length > 0 && t("restsOn", { rulings: listed(rulings) }),
  ];
  return h(
    "details.line",
    { class: kind },
    h("summary", {}, text),
    h(
      "ul.plain",
      {},
      workings.map((each) => each && h("li", {}, each)),
    ),
  );
}

/** @param {string} time */
function clock(time) {
  return new Date(time).toLocaleTimeString(language, { timeStyle: "short" });
}

/** @param {NonNullable<Entry["struck"]>} struck */
function strike({ kind, seq, seat, time, reason }) {
  const isRetold = ["amend", "retract", "take_back"].includes(kind);
  const by = t("struck", { name: seatName(seat), time: clock(time) });
  return [by, reason, isRetold && t("retold", { seq })].filter(Boolean).join(" · ");
}

/** @param {Game} game @param {Passage} passage @param {Controls} [controls] */
export function passageView(game, passage, controls) {
  const { entry, seq, lines } = passage;
  const { origin, changed } = lines[0];
  const source =
    origin === undefined
      ? [entry.seat && seatName(entry.seat), entry.time && clock(entry.time)]
      : [t(changed ? "changed" : "replayed")];
  const heading = [t("entry", { seq }), ...source].filter(Boolean).join(" · ");
  const told = lines.map((line) => lineView(game, line));
  return h(
    "li.passage",
    { class: entry.struck ? "struck" : changed && "changed" },
    h("div.passage-head", {}, h("span", {}, heading), controls?.(passage)),
    entry.struck ? [h("del", {}, told), h("p.strike", {}, strike(entry.struck))] : told,
  );
}

/** @param {Fight} fight @param {Controls} [controls] */
export function liveLog(fight, controls) {
  // Kept from one update to the next, so that an unfolded line stays so.
  const drawn = new WeakMap();
  const draw = (/** @type {Entry} */ entry) => {
    if (!drawn.has(entry)) {
      drawn.set(
        entry,
        passagesOf(entry).map((each) => passageView(fight.game, each, controls)),
      );
    }
    return drawn.get(entry);
  };
  const list = h("ol.plain.passages");
  const earlier = button(t("earlier"), () => fight.showEarlier(), { class: "small" });
  fight.watch(() => {
    fill(list, fight.entries.flatMap(draw).reverse());
    earlier.hidden = (fight.entries[0]?.seq ?? 1) === 1;
  });
  const heading = h("h2.eyebrow", {}, t("log"));
  return h(
    "section.log",
    { "aria-label": t("log"), tabindex: 0 },
    heading,
    list,
    earlier,
    crier(fight),
  );
}

/** Reads each new entry out to a screen reader. @param {Fight} fight */
function crier(fight) {
  const region = h("p.unseen", { "aria-live": "polite" });
  let told = fight.seq;
  fight.watch(() => {
    const lines = fight.entries.filter((entry) => entry.seq > told).flatMap((entry) => entry.lines);
    const news = lines.filter((line) => line.changed !== false);
    told = fight.seq;
    if (news.length) region.textContent = news.map((line) => line.text).join(" ");
  });
  return region;
}

/** The command first posted in entry `seq`, as it stands today. @param {Fight} fight @param {number} seq @param {number} part */
export async function standingPassage(fight, seq, part = 0) {
  for (let at = seq; ; ) {
    const [entry] = await readLog(fight.id, at - 1, at, fight.signal);
    const passage = passagesOf(entry).find(
      (each) => each.stands && each.seq === seq && each.part === part,
    );
    if (passage || !entry.struck) return passage;
    at = entry.struck.seq;
  }
}

/** The last passages that still stand, newest first. @param {Fight} fight @param {number} count */
export function latestPassages({ entries }, count) {
  const passages = entries.filter((entry) => !entry.struck).flatMap(passagesOf);
  return passages.slice(-count).reverse();
}
