/** The GM's library, one game at a time. */

import { h } from "../app/dom.js";
import { listed } from "../app/i18n.js";
import { refresh } from "../app/router.js";
import { seatName } from "../app/shell.js";
import { actionList, button, confirmDialog, dialog, iconButton } from "../app/ui.js";
import { campaignPage, gamePicker, openCampaign } from "../home/frame.js";
import { editCharacter } from "./characters.js";
import { editEncounter, partName } from "./encounters.js";
import { aboutItem, aboutPower, editItem, editPower } from "./gear.js";
import { importCast } from "./importing.js";
import { addButton, chip, line, menu, roll, section } from "./parts.js";
import { itemSchemas } from "./sheet-form.js";
import { addCards, openShelf, removeCard, titleOf } from "./shelf.js";
import { brief } from "./values.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Card} Card */
/** @typedef {import("./types.js").Character} Character */
/** @typedef {import("./types.js").Shelf} Shelf */

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params, query, me }) {
  const campaign = await openCampaign(params.id, me);
  const { ruleset, node: picker } = await gamePicker(
    campaign,
    query,
    `/campaign/${campaign.id}/library`,
  );
  const shelf = await openShelf(campaign.id, ruleset);
  return campaignPage(
    campaign,
    "library",
    picker,
    characters(shelf, true),
    characters(shelf, false),
    encounters(shelf),
    itemSchemas(shelf.game).size > 0 && items(shelf),
    powers(shelf),
  );
}

/**
 * @param {Shelf} shelf @param {Card} card @param {import("../app/dom.js").Child} chips
 * @param {string} about @param {(card: import("../app/types.js").Json) => void} edit
 */
export function cardLine(shelf, card, chips, about, edit) {
  const name = titleOf(card);
  const remove = async () => {
    await removeCard(shelf, card);
    await refresh();
  };
  const print = () => location.assign(`${printPath(shelf)}&card=${card.id}`);
  return line(
    [h("strong", {}, name), chips],
    about,
    iconButton("pen", t("edit", { name }), () => edit(card)),
    menu(name, [
      card.kind === "character" && { label: t("printSheet"), run: print },
      { label: t("duplicate"), run: () => edit({ ...card, id: undefined }) },
      {
        label: t("delete"),
        run: () => confirmDialog(t("delete"), t("deleteHelp", { name }), remove),
      },
    ]),
  );
}

/** @param {Shelf} shelf */
function printPath({ campaign, game }) {
  return `#/campaign/${campaign}/print?game=${game.ruleset.id}`;
}

/** @param {Shelf} shelf @param {boolean} lasting Characters, or else stock creatures. */
function characters(shelf, lasting) {
  const edit = (/** @type {Partial<Character>} */ card) => editCharacter(shelf, card, refresh);
  const rows = shelf.characters
    .filter((card) => card.lasting === lasting)
    .map((card) => {
      const player = shelf.players.find((seat) => seat.id === card.owner);
      const chips = [chip(card.side), chip(player && seatName(player), "accent")];
      return cardLine(shelf, card, chips, brief(shelf.game, card.sheet), edit);
    });
  const keep = async (/** @type {import("./types.js").Part[]} */ cast) => {
    const drafts = cast.map(({ group: _, ...part }) => ({ ...part, kind: "character", lasting }));
    await addCards(shelf, drafts);
    await refresh();
  };
  const actions = [
    lasting && rows.length > 0 && h("a.button.quiet", { href: printPath(shelf) }, t("print")),
    button(t("import"), () => importCast(shelf, keep), { class: "quiet" }),
    addButton(t(lasting ? "newCharacter" : "newCreature"), () => edit({ lasting })),
  ];
  const whenEmpty = t(lasting ? "noCharacters" : "noCreatures");
  return section(t(lasting ? "characters" : "creatures"), actions, roll(rows, whenEmpty));
}

/** @param {Shelf} shelf */
function encounters(shelf) {
  const edit = (card = {}) => editEncounter(shelf, card, refresh);
  const rows = shelf.encounters.map((card) =>
    cardLine(shelf, card, null, listed(card.cast.map((part) => partName(shelf, part))), edit),
  );
  return section(
    t("encounters"),
    addButton(t("newEncounter"), edit),
    roll(rows, t("noEncounters")),
  );
}

/** @param {Shelf} shelf */
function items(shelf) {
  const { game } = shelf;
  const edit = (/** @type {{ field: string }} */ card) => editItem(shelf, card, refresh);
  const kinds = [...itemSchemas(game).keys()].map((field) => ({
    label: game.field(field),
    run: () => edit({ field }),
  }));
  const add = kinds.length > 1 ? () => dialog(t("newItem"), actionList(kinds)) : kinds[0].run;
  const rows = shelf.items.map((card) =>
    cardLine(
      shelf,
      card,
      [chip(game.field(card.field)), sharing(card)],
      aboutItem(game, card),
      edit,
    ),
  );
  return section(t("items"), addButton(t("newItem"), add), roll(rows, t("noItems")));
}

/** @param {Shelf} shelf */
function powers(shelf) {
  const edit = (card = {}) => editPower(shelf, card, refresh);
  const rows = shelf.powers.map((card) =>
    cardLine(shelf, card, sharing(card), aboutPower(shelf.game, card), edit),
  );
  return section(t("powers"), addButton(t("newPower"), edit), roll(rows, t("noPowers")));
}

/** @param {{ shared: boolean }} card */
function sharing({ shared }) {
  return chip(shared && t("shared"), "accent");
}
