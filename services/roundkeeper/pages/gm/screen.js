/** The GM screen: the order on top, then the combatants, the moves and the log side by side. */

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { page } from "../app/shell.js";
import { attempt, button, iconButton } from "../app/ui.js";
import { commandDialog } from "../fight/commands.js";
import { liveLog } from "../fight/log.js";
import { Moves } from "../fight/moves.js";
import { orderStrip, waitingFor } from "../fight/order.js";
import { connectionNotice, live, panels } from "../fight/parts.js";
import { roster } from "../fight/roster.js";
import { t as shared } from "../fight/words.js";
import { cardControls } from "./combatant.js";
import { entryControls, openTools } from "./menus.js";
import { t } from "./words.js";

/** @typedef {import("../fight/live.js").Fight} Fight */

/** @param {Fight} fight */
export async function draw(fight) {
  const { game, summary } = fight;
  const note = () => commandDialog(fight, { type: "note" });
  const actions = [
    undoAndRedo(fight),
    iconButton("pen", game.command("note"), note),
    button([icon("menu"), h("span.roomy", {}, shared("tools"))], () => openTools(fight), {
      "aria-label": shared("tools"),
    }),
  ];
  const cast = h("section.cast", { "aria-label": shared("combatants") });
  const home = `#/campaign/${summary.campaign}`;
  return page(
    { title: summary.name, subtitle: game.ruleset.name, actions, home, layout: "gm" },
    connectionNotice(fight),
    live(fight, h("div.strip", { tabindex: 0 }), () => orderStrip(fight)),
    h(
      "div.stage",
      {},
      await panels(fight),
      prompt(fight),
      new Moves(fight).node,
      outsideTheFight(fight),
    ),
    live(fight, cast, () => roster(fight, (who) => cardControls(fight, who))),
    liveLog(fight, (passage) => entryControls(fight, passage)),
  );
}

/** @param {Fight} fight */
function prompt(fight) {
  const words = () =>
    fight.choices.length || !fight.awaited.length ? waitingFor(fight) : fight.awaited.join(" · ");
  return live(fight, h("p.prompt", { role: "status" }), words);
}

/** Where to go before the fight, and after it. @param {Fight} fight */
function outsideTheFight(fight) {
  return live(fight, h("div.row"), () => [
    fight.state.stage === "setup" && h("a.button", { href: `#/prepare/${fight.id}` }, t("prepare")),
    fight.state.stage === "ended" &&
      h("a.button", { href: `#/replay/${fight.id}` }, shared("replay")),
  ]);
}

/** @param {Fight} fight */
function undoAndRedo(fight) {
  let queue = Promise.resolve();
  /** In turn, so that three quick presses undo three moves. @param {"undo" | "redo"} type */
  const step = (type) => {
    // `If-Match`: never undo a move that has not yet been seen.
    const post = () => fight.summary[`can_${type}`] && fight.send({ type }, fight.seq);
    queue = queue.then(() => attempt(post));
  };
  /** @param {KeyboardEvent} event */
  const onKey = (event) => {
    const key = event.key?.toLowerCase();
    if (!(event.ctrlKey || event.metaKey) || event.altKey || !["z", "y"].includes(key)) return;
    if (event.repeat || document.querySelector("dialog, input:focus, textarea:focus")) return;
    event.preventDefault();
    step(key === "y" || event.shiftKey ? "redo" : "undo");
  };
  addEventListener("keydown", onKey, { signal: fight.signal });
  return /** @type {const} */ (["undo", "redo"]).map((type) => {
    const control = iconButton(type, t(type), () => step(type));
    fight.watch(() => {
      control.disabled = !fight.summary[`can_${type}`];
    });
    return control;
  });
}
