/** The forms of items and powers, and the use of a power in a fight. */

import { postCommand } from "../app/api.js";
import { h } from "../app/dom.js";
import { capitalised } from "../app/i18n.js";
import { formDialog } from "../app/ui.js";
import { checkbox, picker } from "../forms/controls.js";
import { describeIn, schemaForm } from "../forms/form.js";
import { field, notesField, pointToLibrary } from "./parts.js";
import { itemSchemas } from "./sheet-form.js";
import { saveCard } from "./shelf.js";
import { detailsOf, stated, worded } from "./values.js";
import { t } from "./words.js";

/** @typedef {import("../app/game.js").Game} Game */
/** @typedef {import("./types.js").Item} Item */
/** @typedef {import("./types.js").Power} Power */
/** @typedef {import("./types.js").Shelf} Shelf */

/** @param {Shelf} shelf @param {Partial<Item> & { field: string }} was @param {() => unknown} done */
export function editItem(shelf, was, done) {
  const { game } = shelf;
  const form = schemaForm(itemSchemas(game).get(was.field) ?? {}, { game }, { value: was.value });
  const read = () => ({ ...was, kind: "item", value: form.read() });
  edit(shelf, was.value?.name ?? game.field(was.field), was, { node: form.node, read }, done);
}

/** @param {Shelf} shelf @param {Partial<Power>} was @param {() => unknown} done */
export function editPower(shelf, was, done) {
  const { game } = shelf;
  const { roles, harm_kinds: kinds, schemas } = game.ruleset;
  const words = (/** @type {string[]} */ keys) =>
    keys.map((value) => ({ value, label: capitalised(game.word(value)) }));
  const cost = Object.entries(game.fields(schemas.sheet))
    .filter(([, schema]) => game.resolve(schema).type === "integer")
    .map(([value]) => ({ value, label: game.field(value) }));
  const options = { role: words(roles), "harm.kind": words(kinds), cost };
  const setting = {
    game,
    omit: ["rule", "source", "on"],
    options,
    labels: { harm: t("eachRound", game.terms) },
  };
  const form = schemaForm(schemas.commands.add_effect, setting, {
    value: was,
    only: ["effect", "cost"],
  });
  const read = () => ({ ...was, kind: "power", ...form.read() });
  edit(shelf, was.effect?.name ?? t("newPower"), was, { node: form.node, read }, done);
}

/**
 * @param {Shelf} shelf @param {string} title @param {{ shared?: boolean, notes?: string }} was
 * @param {import("../forms/controls.js").Control} form @param {() => unknown} done
 */
function edit(shelf, title, was, form, done) {
  const shared = checkbox(was.shared);
  const notes = notesField(t("notes"), was.notes);
  const save = async () => {
    await saveCard(shelf, { ...form.read(), shared: shared.read(), notes: notes.read() });
    await done();
  };
  const content = [form.node, notes.node, field(t("shared"), shared.node)];
  formDialog(title, content, save, { describe: describeIn(shelf.game) });
}

/** @param {Game} game @param {Item} item */
export function aboutItem(game, item) {
  return detailsOf(game, item.value).join(" · ");
}

/** @param {Game} game @param {Power} power */
export function aboutPower(game, { effect, cost }) {
  const modifiers = (effect.modifiers ?? []).map(({ value, role }) => {
    const signed = `${value > 0 ? "+" : ""}${worded(game, value)}`;
    return `${signed} ${role ? game.word(role) : t("everyTest")}`;
  });
  const price = stated(game, cost).join(", ");
  const harm =
    effect.harm && t("labelled", { label: t("eachRound", game.terms), value: effect.harm.amount });
  const rounds = effect.rounds && `${game.field("rounds")} ${effect.rounds}`;
  const costs = price && t("labelled", { label: game.field("cost"), value: price });
  return [...modifiers, harm, rounds, costs].filter(Boolean).join(" · ");
}

/**
 * @param {Shelf} shelf @param {string} combat @param {{ id: string, name: string }[]} combatants
 */
export function usePower(shelf, combat, combatants) {
  const { game, powers } = shelf;
  if (!powers.length) return pointToLibrary(shelf, t("usePower"), t("noPowerYet"));
  const people = combatants.map(({ id, name }) => ({ value: id, label: name }));
  const power = picker(
    powers.map((value) => ({ value, label: value.effect.name })),
    powers[0],
    true,
  );
  const bearer = picker(people, undefined, true);
  const source = picker(people, undefined, false);
  const about = h("p.help", { role: "status" }, aboutPower(game, powers[0]));
  power.node.addEventListener("change", () =>
    about.replaceChildren(aboutPower(game, power.read())),
  );
  const content = [
    field(t("power"), power.node),
    about,
    field(t("bearer"), bearer.node),
    field(t("paidBy"), source.node, t("paidByHelp")),
  ];
  const apply = async () => {
    const { effect, cost } = power.read();
    const sourced = { ...effect, source: source.read() ?? null };
    await postCommand(combat, { type: "add_effect", actor: bearer.read(), effect: sourced, cost });
  };
  formDialog(t("usePower"), content, apply, { label: t("apply") });
}
