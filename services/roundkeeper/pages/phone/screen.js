/** A player's phone: whether it is up to them, their moves, their sheet, then the rest. */

import { h } from "../app/dom.js";
import { go } from "../app/router.js";
import { page, seatName } from "../app/shell.js";
import { button, dialog, iconButton } from "../app/ui.js";
import { commandDialog, gameCommands } from "../fight/commands.js";
import { latestPassages, liveLog } from "../fight/log.js";
import { Moves, moveActions } from "../fight/moves.js";
import { orderStrip, waitingFor } from "../fight/order.js";
import {
  actionGroup,
  connectionNotice,
  formAction,
  live,
  panels,
  toolActions,
} from "../fight/parts.js";
import { card, roster } from "../fight/roster.js";
import { sheetView } from "../fight/sheet.js";
import { standingDialog } from "../fight/standing.js";
import { t as shared } from "../fight/words.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */
/** @typedef {import("../app/types.js").Combatant} Combatant */

const NEWS_LINES = 7;
const BUZZ_MS = [120, 80, 120];

/** @param {Fight} fight */
export async function draw(fight) {
  const actions = iconButton("menu", shared("tools"), () => openTools(fight));
  const others = () => fight.state.combatants.filter((each) => !fight.mine.includes(each));
  return page(
    { title: fight.summary.name, subtitle: seatName(fight.seat), actions, layout: "phone" },
    h("div.pinned", {}, connectionNotice(fight), signal(fight)),
    live(fight, h("p.news"), () => news(fight)),
    await panels(fight),
    new Moves(fight).node,
    live(fight, h("div.stack.tight"), () =>
      fight.disputes.map(({ text }) => h("p.notice", {}, t("withGm", { text }))),
    ),
    live(fight, h("section.side"), () => ownCards(fight)),
    live(fight, h("div.strip"), () => orderStrip(fight)),
    live(fight, h("section.cast.brief"), () => roster(fight, undefined, others())),
    liveLog(fight, (passage) => passage.stands && disputeButton(fight, passage.seq)),
  );
}

/** What has just happened, since the log is a long way down. @param {Fight} fight */
function news(fight) {
  const lines = latestPassages(fight, 1).flatMap((passage) => passage.lines);
  return lines.slice(0, NEWS_LINES).map((line) => h("span", {}, line.text));
}

/** @param {Fight} fight */
function call({ choices, initiative }) {
  if (choices.some((choice) => choice.command.type === "answer")) return t("answerOwed");
  return choices.some(({ actor }) => actor && initiative.awaited.includes(actor))
    ? t("yourTurn")
    : "";
}

/** The banner that says whether it is up to this player. @param {Fight} fight */
function signal(fight) {
  const banner = h("p.signal", { role: "status" });
  let previous = "";
  fight.watch(() => {
    const now = call(fight);
    const text = now || waitingFor(fight);
    if (banner.textContent !== text) banner.textContent = text;
    banner.classList.toggle("called", Boolean(now));
    if (now && now !== previous) {
      // Browsers refuse to vibrate until the page has been touched.
      if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(BUZZ_MS);
      scrollTo({ top: 0 });
    }
    previous = now;
  });
  return banner;
}

/** @param {Fight} fight */
function ownCards(fight) {
  if (!fight.mine.length) {
    const sheets = h("a.button", { href: "#/sheets" }, shared("myCharacters"));
    return h("div.empty.stack", {}, h("p", {}, t("nobodyYet")), sheets);
  }
  const opener = (/** @type {Combatant} */ who) =>
    button(shared("sheet"), () => openSheet(fight, who), {
      class: "small",
      "aria-label": t("openSheet", { name: who.name }),
      "data-key": who.id,
    });
  return [h("h2.eyebrow", {}, t("yours")), fight.mine.map((who) => card(fight, who, opener))];
}

/** @param {Fight} fight @param {Combatant} who */
function openSheet(fight, who) {
  const standing = { label: shared("standingAnswers"), run: () => standingDialog(fight, who) };
  const actions = fight.state.stage === "ended" ? [] : [standing, ...moveActions(fight, who)];
  dialog(
    who.name,
    h("div.stack", {}, sheetView(fight, who), actionGroup(shared("moves"), actions)),
  );
}

/** @param {Fight} fight @param {number} seq */
function disputeButton(fight, seq) {
  const open = () =>
    commandDialog(fight, { type: "dispute", seq }, { title: t("disputeEntry", { seq }) });
  return button(t("dispute"), open, { class: "small quiet" });
}

/** @param {Fight} fight */
function openTools(fight) {
  const rulings = ["conflicts", "on_conflict", "answers", "on_owed"];
  const groups = [
    actionGroup(t("speakUp"), [
      formAction(fight, { type: "note" }),
      formAction(fight, { type: "take_back" }, { intro: t("askTheGm"), omit: rulings }),
      ...gameCommands(fight, false).map((type) => formAction(fight, { type })),
      fight.state.stage === "setup" && formAction(fight, { type: "add_entropy" }),
    ]),
    actionGroup(t("more"), [
      { label: shared("myCharacters"), run: () => go("/sheets") },
      ...toolActions(fight),
    ]),
  ];
  dialog(shared("tools"), h("div.stack", {}, groups));
}
