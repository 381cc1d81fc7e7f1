/** "Is this fight too hard?": starts a simulation, and plots it as it goes. */

import { get, pause, post } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { dictionary, language } from "../app/i18n.js";
import { dialog } from "../app/ui.js";

/** @typedef {{ share: number, low: number, high: number }} Rate */
/**
 * @typedef {object} Report
 * @property {number} fights
 * @property {{ side: string, wins: Rate }[]} sides
 * @property {Rate} undecided
 * @property {number} median_rounds
 * @property {number[]} fights_by_rounds
 * @property {{ name: string, falls: Rate }[]} combatants
 */

const POLL_MS = 700;
const MAX_ROUND_LABELS = 15;

const t = dictionary({
  title: ["Is this fight too hard?", "Ce combat est-il trop dur ?"],
  policy: [
    "The fight is played out from here with other dice. Everyone makes a plain attack on a random enemy and takes the default defence; nobody flees, heals or uses a power.",
    "Le combat est joué jusqu’au bout avec d’autres dés. Chacun porte une attaque simple à un ennemi au hasard et prend la défense par défaut ; personne ne fuit, ne se soigne ni n’use d’un pouvoir.",
  ],
  played: ["Fights played: {played} of {fights}", "Combats joués : {played} sur {fights}"],
  failed: ["The simulation failed.", "La simulation a échoué."],
  wins: ["Who wins (95% interval)", "Qui l’emporte (intervalle à 95 %)"],
  undecided: ["Undecided", "Indécis"],
  falls: ["Who ends out of the fight", "Qui finit hors de combat"],
  rounds: ["How many rounds (median: {median})", "Combien de {tour}s (médiane : {median})"],
});

/** @param {number} share */
const percent = (share) => share.toLocaleString(language, { style: "percent" });

/** @param {import("../fight/live.js").Fight} fight */
export async function open(fight) {
  const path = `/v1/combats/${fight.id}/simulation`;
  let simulation = await post(path, {});
  const results = h("div.stack");
  const shown = dialog(t("title"), h("div.stack", {}, h("p.muted", {}, t("policy")), results));
  while (shown.isConnected) {
    const { status, fights, report } = simulation;
    const played = t("played", { played: report?.fights ?? 0, fights });
    fill(
      results,
      h("p", {}, status === "failed" ? t("failed") : played),
      report && plots(report, fight.game),
    );
    if (status !== "running") return;
    await pause(POLL_MS);
    simulation = await get(path);
  }
}

/** @param {Report} report @param {import("../app/game.js").Game} game */
function plots(report, game) {
  const wins = report.sides.map(({ side, wins }) => rate(side, wins));
  if (report.undecided.share) wins.push(rate(t("undecided"), report.undecided));
  const falls = report.combatants.map(({ name, falls }) => rate(name, falls));
  const rounds = t("rounds", {
    ...game.terms,
    median: report.median_rounds.toLocaleString(language),
  });
  return [
    h("h3", {}, t("wins")),
    h("div.rates", {}, wins),
    h("h3", {}, t("falls")),
    h("div.rates.falls", {}, falls),
    h("h3", {}, rounds),
    h("div.lengths", { role: "img", "aria-label": rounds }, lengths(report.fights_by_rounds)),
  ];
}

/** @param {string} name @param {Rate} rate */
function rate(name, { share, low, high }) {
  return [
    h("span", {}, name),
    h("span.rate", { "--share": share, "--low": low, "--high": high }),
    h("b", {}, percent(share)),
    h("span.muted", {}, `${percent(low)} – ${percent(high)}`),
  ];
}

/** @param {number[]} counts */
function lengths(counts) {
  const every = Math.ceil(counts.length / MAX_ROUND_LABELS);
  const most = Math.max(...counts);
  return counts.map((count, at) =>
    h("span", { "--share": count / most }, at % every === 0 && at + 1),
  );
}
