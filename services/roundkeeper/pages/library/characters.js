/** The form of a library character, for the GM and for its player. */

import { h } from "../app/dom.js";
import { seatName } from "../app/shell.js";
import { formDialog } from "../app/ui.js";
import { checkbox, picker } from "../forms/controls.js";
import { describeIn } from "../forms/form.js";
import { field, nameInput, notesField, sideField } from "./parts.js";
import { secrecyForm, sheetForm, standingForm } from "./sheet-form.js";
import { saveCard, sidesOf } from "./shelf.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Shelf} Shelf */
/** @typedef {Partial<import("./types.js").Character>} Draft */

/** @param {Shelf} shelf @param {Draft} was @param {() => unknown} done */
export function editCharacter(shelf, was, done) {
  const { game, isGm } = shelf;
  const name = nameInput(was.name);
  const sheet = sheetForm(shelf, was.sheet);
  const standing = standingForm(game, was.standing);
  const notes = notesField(t(isGm ? "sharedNotes" : "notes"), was.notes);
  const gms = isGm ? gmsFields(shelf, was) : null;
  const content = [
    h("div.fields.identity", {}, field(game.field("name"), name), gms?.first),
    h("h3", {}, game.field("sheet")),
    sheet.node,
    h(
      "details.fold",
      {},
      h("summary", {}, t("more")),
      h("div.stack", {}, standing.node, notes.node, gms?.last),
    ),
  ];
  const save = async () => {
    const own = {
      name: name.value,
      sheet: sheet.read(),
      standing: standing.read(),
      notes: notes.read(),
    };
    await saveCard(shelf, { ...was, kind: "character", ...own, ...gms?.read() });
    await done();
  };
  const title = was.id
    ? String(was.name)
    : t(was.lasting === false ? "newCreature" : "newCharacter");
  formDialog(title, content, save, { wide: true, describe: describeIn(game) });
}

/** @param {Shelf} shelf @param {string | null | undefined} owner */
export function ownerPicker({ players }, owner) {
  const options = [
    { value: "", label: t("theGm") },
    ...players.map((seat) => ({ value: seat.id, label: seatName(seat) })),
  ];
  return picker(options, players.some((seat) => seat.id === owner) ? owner : "", true);
}

/** @param {Shelf} shelf @param {Draft} was */
function gmsFields(shelf, was) {
  const side = sideField(was.side, sidesOf(shelf), false);
  const owner = ownerPicker(shelf, was.owner);
  const lasting = checkbox(was.lasting ?? true);
  const secrecy = secrecyForm(shelf.game, was.secrecy);
  const notes = notesField(t("gmNotes"), was.gm_notes);
  return {
    first: [
      side.node,
      field(t("playedBy"), owner.node),
      field(t("lasting"), lasting.node, t("lastingHelp")),
    ],
    last: [notes.node, secrecy.node],
    read: () => ({
      side: side.read(),
      owner: owner.read() || null,
      lasting: lasting.read(),
      secrecy: secrecy.read(),
      gm_notes: notes.read(),
    }),
  };
}
