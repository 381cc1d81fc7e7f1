/** The form of a prepared encounter. */

import { Problem } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { formDialog, iconButton } from "../app/ui.js";
import { t as common } from "../app/words.js";
import { castingButtons, editPart } from "./casting.js";
import { chip, field, line, nameInput, notesField, roll } from "./parts.js";
import { saveCard } from "./shelf.js";
import { brief } from "./values.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Part} Part */
/** @typedef {import("./types.js").Shelf} Shelf */

/** @param {Shelf} shelf @param {Part} part */
export function partName(shelf, part) {
  const character = shelf.characters.find((each) => each.id === part.character);
  const name =
    part.character && !character ? t("removedCharacter") : (part.name ?? character?.name);
  return (part.count ?? 1) > 1 ? `${name} × ${part.count}` : String(name);
}

/** @param {Shelf} shelf @param {Partial<import("./types.js").Encounter>} was @param {() => unknown} done */
export function editEncounter(shelf, was, done) {
  const name = nameInput(was.name);
  const notes = notesField(t("notes"), was.notes);
  const cast = [...(was.cast ?? [])];
  const list = h("div");

  /** Puts what is gathered in the place of `replaced` parts, from `at` on. */
  const casting = (at = cast.length, replaced = 0) => ({
    shelf: { ...shelf, encounters: shelf.encounters.filter((each) => each.id !== was.id) },
    sides: cast.flatMap((part) => part.side ?? []),
    present: cast.flatMap((part) => part.character ?? []),
    take: (/** @type {Part[]} */ parts) => {
      cast.splice(at, replaced, ...parts);
      draw();
    },
  });
  const row = (/** @type {Part} */ part, /** @type {number} */ at) => {
    const title = partName(shelf, part);
    const hidden = part.secrecy?.hidden && shelf.game.field("hidden");
    return line(
      [
        h("strong", {}, title),
        chip(part.side),
        chip(part.group && t("aGroup")),
        chip(hidden, "accent"),
      ],
      part.sheet && brief(shelf.game, part.sheet),
      iconButton("pen", t("edit", { name: title }), () => editPart(casting(at, 1), part)),
      iconButton("close", common("remove", { name: title }), () => casting(at, 1).take([])),
    );
  };
  const draw = () => fill(list, roll(cast.map(row), t("nobodyYet")));
  draw();

  const save = async () => {
    if (!cast.length) throw new Problem(422, { detail: t("needsSomebody") });
    await saveCard(shelf, {
      ...was,
      kind: "encounter",
      name: name.value,
      notes: notes.read(),
      cast,
    });
    await done();
  };
  const content = [
    field(shelf.game.field("name"), name),
    h("div.row", {}, castingButtons(casting)),
    list,
    notes.node,
  ];
  formDialog(was.id ? String(was.name) : t("newEncounter"), content, save, { wide: true });
}
