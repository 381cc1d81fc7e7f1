/** The ways to gather a cast. Each hands what it gathered to a fight, or to an encounter. */

import { h } from "../app/dom.js";
import { formDialog } from "../app/ui.js";
import { checkbox } from "../forms/controls.js";
import { describeIn } from "../forms/form.js";
import { importCast } from "./importing.js";
import { addButton, field, nameInput, pointToLibrary, sideField } from "./parts.js";
import { secrecyForm, sheetForm, standingForm } from "./sheet-form.js";
import { sidesOf } from "./shelf.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Character} Character */
/** @typedef {import("./types.js").Part} Part */
/** @typedef {import("./types.js").Shelf} Shelf */
/**
 * @typedef {object} Casting
 * @property {Shelf} shelf
 * @property {string[]} sides Those already in the cast.
 * @property {string[]} present The library characters already in it.
 * @property {(cast: Part[]) => unknown} take
 */

const MAX_COPIES = 200;

/** @param {() => Casting | Promise<Casting>} casting Asked at each click: players add characters meanwhile. */
export function castingButtons(casting) {
  const imported = async () => {
    const { shelf, take } = await casting();
    importCast(shelf, take);
  };
  return [
    addButton(t("fromLibrary"), async () => pickCast(await casting())),
    addButton(t("newCombatants"), async () => editPart(await casting(), {})),
    addButton(t("importCast"), imported),
  ];
}

/** @param {Casting} casting */
function knownSides({ shelf, sides }) {
  return [...new Set([...sides, ...sidesOf(shelf), t("heroes"), t("foes")])];
}

/** “Six of these”. @param {Part} was */
function copiesFields(was) {
  const count = h("input", {
    type: "number",
    min: 1,
    max: MAX_COPIES,
    value: was.count ?? 1,
    required: true,
  });
  const together = checkbox(was.group);
  const grouping = field(t("asGroup"), together.node);
  const follow = () => {
    grouping.hidden = !(count.valueAsNumber > 1 || was.group);
  };
  count.addEventListener("input", follow);
  follow();
  const read = (/** @type {string} */ name) => ({
    count: count.valueAsNumber,
    group: together.read() && !grouping.hidden ? (was.group ?? name) : null,
  });
  return { nodes: [field(t("howMany"), count), grouping], read };
}

/** One line of a cast: its own sheet, or a library character's. @param {Casting} casting @param {Part} was */
export function editPart(casting, was) {
  const { shelf, take } = casting;
  const character = shelf.characters.find((each) => each.id === was.character);
  const name = nameInput(was.name ?? character?.name);
  const side = sideField(was.side ?? character?.side, knownSides(casting));
  const copies = copiesFields(was);
  const sheet = was.character ? null : sheetForm(shelf, was.sheet ?? undefined);
  const secrecy = secrecyForm(shelf.game, was.secrecy ?? character?.secrecy);
  const standing = standingForm(shelf.game, was.standing ?? character?.standing);
  const content = [
    h("div.fields.identity", {}, field(shelf.game.field("name"), name), side.node, copies.nodes),
    sheet && [h("h3", {}, shelf.game.field("sheet")), sheet.node],
    h(
      "details.fold",
      { open: !sheet },
      h("summary", {}, t("secrecyAndAnswers")),
      h("div.stack", {}, secrecy.node, standing.node),
    ),
  ];
  const submit = () => {
    const who = { name: name.value.trim(), side: side.read(), ...copies.read(name.value.trim()) };
    return take([
      { ...was, ...who, sheet: sheet?.read(), secrecy: secrecy.read(), standing: standing.read() },
    ]);
  };
  const label = t(was.side ? "keep" : "add");
  const options = { wide: true, label, describe: describeIn(shelf.game) };
  formDialog(name.value || t("newCombatants"), content, submit, options);
}

/** @param {Casting} casting */
export function pickCast(casting) {
  const { shelf, present, take } = casting;
  const characters = shelf.characters.filter(
    (each) => !(each.lasting && present.includes(each.id)),
  );
  const groups = [
    {
      title: t("characters"),
      picks: characters.filter((each) => each.lasting).map((each) => characterPick(casting, each)),
    },
    {
      title: t("creatures"),
      picks: characters.filter((each) => !each.lasting).map((each) => characterPick(casting, each)),
    },
    {
      title: t("encounters"),
      picks: shelf.encounters.map((each) => pick(each.name, [], () => each.cast, false)),
    },
  ].filter((group) => group.picks.length);
  if (!groups.length) return pointToLibrary(shelf, t("fromLibrary"), t("nothingToBring"));
  const content = groups.map(({ title, picks }) =>
    h(
      "fieldset.group",
      {},
      h("legend", {}, title),
      picks.map((each) => each.node),
    ),
  );
  const submit = () => {
    const cast = groups.flatMap((group) => group.picks.flatMap((each) => each.read()));
    return cast.length && take(cast);
  };
  formDialog(t("fromLibrary"), content, submit, { label: t("add") });
}

/** The players' own characters start ticked. @param {Casting} casting @param {Character} character */
function characterPick(casting, character) {
  const usual = t(character.lasting ? "heroes" : "foes");
  const party = casting.shelf.characters.find((each) => each.owner && each.side)?.side;
  const side = sideField(
    character.side ?? (character.owner && party ? party : usual),
    knownSides(casting),
  );
  const copies = character.lasting ? null : copiesFields({});
  const read = () => [
    { character: character.id, side: side.read(), ...copies?.read(character.name) },
  ];
  return pick(
    character.name,
    [side.node, ...(copies?.nodes ?? [])],
    read,
    Boolean(character.owner),
  );
}

/** @param {string} name @param {HTMLElement[]} details @param {() => Part[]} read @param {boolean} isTicked */
function pick(name, details, read, isTicked) {
  const ticked = checkbox(isTicked);
  const more = h("fieldset.group", { "aria-label": name }, h("div.fields", {}, details));
  const follow = () => {
    more.hidden = !(ticked.read() && details.length);
    more.disabled = more.hidden;
  };
  ticked.node.addEventListener("change", follow);
  follow();
  return {
    node: h("div.pick", {}, field(name, ticked.node), more),
    read: () => (ticked.read() ? read() : []),
  };
}
