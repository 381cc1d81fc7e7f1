/** A campaign's fights as a list. */

import { get } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { saveExport } from "../app/export.js";
import { language } from "../app/i18n.js";
import { go } from "../app/router.js";
import { chip, line, menu, roll } from "../library/parts.js";
import { fightActions } from "./tidying.js";
import { t } from "./words.js";

/** @typedef {import("../library/types.js").Listing} Listing */
/** @typedef {import("../library/types.js").GameSummary} GameSummary */

/** Each costs a request, and older fights are seldom under way. */
const WITH_A_STAGE = 12;

/** @param {Listing[]} combats @param {GameSummary[]} games */
export function fightList(combats, games) {
  return roll(
    combats.map((combat, at) => fightLine(combat, games, at < WITH_A_STAGE)),
    t("noFights"),
  );
}

/** @param {Listing} combat @param {GameSummary[]} games @param {boolean} withStage */
function fightLine(combat, games, withStage) {
  const { id, name, ruleset, created } = combat;
  const link = h("a.roll-link", { href: `#/fight/${id}` }, name);
  const stage = h("span");
  const tell = (/** @type {{ stage: string }} */ now) => {
    if (now.stage === "setup") link.href = `#/prepare/${id}`;
    const isLive = now.stage !== "setup" && now.stage !== "ended";
    fill(
      stage,
      isLive
        ? chip(t("underWay"), "accent")
        : chip(t(now.stage === "setup" ? "inPreparation" : "over")),
    );
  };
  // Without its stage the line still leads to the fight, whose screen says what is wrong.
  if (withStage) get(`/v1/combats/${id}/initiative`).then(tell, () => stage.remove());
  const day = new Date(created).toLocaleDateString(language, { dateStyle: "long" });
  return line(
    [link, stage],
    `${games.find((game) => game.id === ruleset)?.name ?? t("missingGame")} · ${day}`,
    menu(name, [
      { label: t("gmScreen"), run: () => go(`/fight/${id}`) },
      { label: t("cast"), run: () => go(`/prepare/${id}`) },
      { label: t("replay"), run: () => go(`/replay/${id}`) },
      { label: t("exportLog"), run: () => exportFight(combat, "jsonl") },
      { label: t("exportRows"), run: () => exportFight(combat, "csv") },
      ...fightActions(combat),
    ]),
  );
}

/** @param {Listing} combat @param {"jsonl" | "csv"} format */
function exportFight({ id, name }, format) {
  return saveExport(`/v1/combats/${id}`, name, format);
}
