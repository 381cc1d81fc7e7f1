/** A fight's cast: who is in it, who plays them, and what they carry back. */

import { get, post, postCommand } from "../app/api.js";
import { h } from "../app/dom.js";
import { capitalised } from "../app/i18n.js";
import { go, refresh } from "../app/router.js";
import { page } from "../app/shell.js";
import { attempt, button, formDialog, iconButton, toast } from "../app/ui.js";
import { describeIn } from "../forms/form.js";
import { openCampaign } from "../home/frame.js";
import { invite } from "../home/invitations.js";
import { optionsForm } from "../home/new-fight.js";
import { assign } from "./assigning.js";
import { carrySection } from "./carry.js";
import { castingButtons } from "./casting.js";
import { ownerPicker } from "./characters.js";
import { editEncounter } from "./encounters.js";
import { chip, field, line, menu, nameInput, roll, section, sideField } from "./parts.js";
import { sheetForm } from "./sheet-form.js";
import { bring, linked, openShelf } from "./shelf.js";
import { brief, same } from "./values.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Combatant} Combatant */
/** @typedef {import("../app/types.js").Values} Values */
/**
 * @typedef {object} Preparation
 * @property {import("../app/types.js").Summary} combat
 * @property {import("../app/types.js").State} state
 * @property {import("./types.js").Shelf} shelf
 * @property {import("./types.js").Carried[]} links
 */

/** @param {string} id @returns {Promise<Preparation>} */
export async function openPreparation(id) {
  const [combat, { state }, links] = await Promise.all([
    get(`/v1/combats/${id}`),
    get(`/v1/combats/${id}/state`),
    linked(id),
  ]);
  return { combat, state, links, shelf: await openShelf(combat.campaign, combat.ruleset) };
}

/** @param {string} id @param {() => unknown} done @returns {Promise<import("./casting.js").Casting>} */
export async function castingFor(id, done) {
  const { combat, state, shelf, links } = await openPreparation(id);
  return {
    shelf,
    sides: sidesIn(state),
    present: links.map((link) => link.character),
    take: async (cast) => {
      await bring(combat.id, cast);
      await done();
    },
  };
}

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params, me }) {
  const fight = await openPreparation(params.id);
  const { combat, state, shelf, links } = fight;
  const campaign = await openCampaign(combat.campaign, me);
  const isOver = state.stage === "ended";
  const sides = sidesIn(state).map((side) => {
    const rows = state.combatants
      .filter((each) => each.side === side)
      .map((each) => combatantLine(fight, each));
    return section(side, null, roll(rows, ""));
  });
  const toScreen = h(
    "a.button",
    { href: `#/fight/${combat.id}`, class: sides.length > 0 && "primary" },
    t("toTheScreen"),
  );
  const toCarry = carrySection(shelf.game, combat, links, refresh);
  const adding = !isOver && castingButtons(() => castingFor(combat.id, refresh));
  return page(
    {
      title: combat.name,
      subtitle: `${t("cast")} · ${shelf.game.ruleset.name}`,
      home: `#/campaign/${campaign.id}`,
    },
    h("div.row.spread.toolbar", {}, h("div.row.toolbar", {}, adding), toScreen),
    isOver && toCarry,
    state.stage === "setup" && (await leftBehind(fight, campaign)),
    sides.length ? sides : h("p.empty", {}, t("emptyCast")),
    !isOver && toCarry,
    h(
      "div.row.toolbar",
      {},
      button(t("invite"), () => invite(campaign.id, me, refresh, combat.id)),
      button(t("tableOptions"), () => editOptions(fight)),
      sides.length > 0 && [
        button(t("keepEncounter"), async () => keepEncounter(await openPreparation(combat.id))),
        button(t("printSheets"), () => go(`/fight/${combat.id}/print`)),
      ],
    ),
  );
}

/** @param {import("../app/types.js").State} state */
function sidesIn({ combatants }) {
  return [...new Set(combatants.map((each) => each.side))];
}

/**
 * Wounds that the fight before never carried, while there is still time to start from them.
 * @param {Preparation} fight @param {import("./types.js").Campaign} campaign
 */
async function leftBehind({ combat, shelf, links }, { combats }) {
  const earlier = combats.slice(combats.findIndex((each) => each.id === combat.id) + 1);
  const last = earlier.find((each) => each.ruleset === combat.ruleset);
  if (!last) return null;
  const absent = (await linked(last.id)).filter(
    ({ character }) => !links.some((link) => link.character === character),
  );
  return carrySection(shelf.game, last, absent, refresh);
}

/** @param {Preparation} fight @param {Combatant} who */
function combatantLine(fight, who) {
  const { combat, state, shelf, links } = fight;
  const { id: actor, name, secrecy } = who;
  const isLinked = links.some((link) => link.combatant === actor);
  const isOver = state.stage === "ended";
  const then = (/** @type {() => Promise<unknown>} */ run) => () => run().finally(refresh);
  const owner = ownerPicker(shelf, who.owner);
  owner.node.setAttribute("aria-label", t("playerOf", { name }));
  owner.node.dataset.key = `owner-${actor}`;
  const give = then(() => assign(combat.campaign, combat.id, actor, owner.read()));
  owner.node.addEventListener("change", () => attempt(give));
  const veil = { type: "set_secrecy", actor, secrecy: { ...secrecy, hidden: !secrecy?.hidden } };
  return line(
    [
      h("strong", {}, name),
      chip(who.health !== 1 && capitalised(shelf.game.word(who.condition)), "bad"),
      chip(who.gone && capitalised(shelf.game.word(who.gone))),
      chip(who.group && t("labelled", { label: shelf.game.field("group"), value: who.group })),
      chip(secrecy?.hidden && shelf.game.field("hidden"), "accent"),
      chip(isLinked && t("inLibrary")),
    ],
    brief(shelf.game, who.sheet ?? {}),
    shelf.players.length > 0 && !isOver && owner.node,
    !isOver && iconButton("pen", t("edit", { name }), () => editCombatant(fight, who)),
    menu(name, [
      {
        label: t(secrecy?.hidden ? "reveal" : "hide"),
        run: then(() => postCommand(combat.id, veil)),
      },
      !isLinked && {
        label: t("keepCharacter"),
        run: then(() => post(`/v1/combats/${combat.id}/characters`, { combatant: actor })),
      },
      state.stage === "setup" && {
        label: t("takeOut"),
        run: then(() => takeOut(combat.id, actor)),
      },
    ]),
  );
}

/** @param {Values} before @param {Values} after */
function changed(before, after) {
  const keys = Object.keys({ ...before, ...after }).filter((key) => !same(before[key], after[key]));
  return keys.length ? Object.fromEntries(keys.map((key) => [key, after[key] ?? null])) : null;
}

/** @param {Preparation} fight @param {Combatant} who */
function editCombatant({ combat, state, shelf }, who) {
  const name = nameInput(who.name);
  const side = sideField(who.side, sidesIn(state));
  const sheet = sheetForm(shelf, who.sheet);
  const before = sheet.read();
  const send = (/** @type {string} */ type, /** @type {Values} */ rest) =>
    postCommand(combat.id, { type, actor: who.id, ...rest });
  const save = async () => {
    const values = changed(before, sheet.read());
    if (values) await send("set", { values });
    if (name.value.trim() !== who.name) await send("assign", { name: name.value });
    if (side.read() !== who.side) await send("change_side", { side: side.read() });
    await refresh();
  };
  const identity = h("div.fields.identity", {}, field(shelf.game.field("name"), name), side.node);
  const content = [identity, h("h3", {}, shelf.game.field("sheet")), sheet.node];
  formDialog(who.name, content, save, { wide: true, describe: describeIn(shelf.game) });
}

/** @param {Preparation} fight */
function editOptions({ combat, state, shelf: { game } }) {
  const form = optionsForm(game, state.options);
  const save = async () => {
    const values = changed(state.options, form.read());
    if (values) await postCommand(combat.id, { type: "set", values });
    await refresh();
  };
  formDialog(t("tableOptions"), form.node, save, { describe: describeIn(game) });
}

/** Strikes out the entry that brought them, and whatever was done to them since. @param {string} combat @param {string} actor */
async function takeOut(combat, actor) {
  /** @type {number | null} */
  let after = 0;
  while (after !== null) {
    /** @type {{ entries: import("../app/types.js").Entry[], next: number | null }} */
    const log = await get(`/v1/combats/${combat}/log?after=${after}`);
    const joined = log.entries.find(
      ({ command }) => command?.type === "join" && command.id === actor,
    );
    if (joined)
      return postCommand(combat, { type: "retract", seq: joined.seq, on_conflict: "drop" });
    after = log.next;
  }
  // Those whom a fork starts with have no entry of their own.
  return postCommand(combat, { type: "leave", actor });
}

/** The opposition as it stands, for the GM to trim. @param {Preparation} fight */
function keepEncounter({ combat, state, shelf, links }) {
  const cast = state.combatants
    .filter((each) => !each.owner && !each.gone)
    .map(({ id, name, side, sheet, group, secrecy, standing }) => {
      const character = links.find((link) => link.combatant === id)?.character;
      return { name, side, group, secrecy, standing, ...(character ? { character } : { sheet }) };
    });
  editEncounter(shelf, { name: combat.name, cast }, async () => {
    await refresh();
    toast(t("encounterKept"));
  });
}
