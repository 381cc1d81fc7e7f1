/** A cast from a file or from pasted rows, shown before it is taken. */

import { Problem, post } from "../app/api.js";
import { download, fill, h } from "../app/dom.js";
import { capitalised } from "../app/i18n.js";
import { button, explain, formDialog } from "../app/ui.js";
import { chip, field, line, roll } from "./parts.js";
import { brief, notable, worded } from "./values.js";
import { t } from "./words.js";

/** @typedef {import("../app/game.js").Game} Game */
/** @typedef {import("./types.js").Part} Part */

const TYPING_MS = 300;

/** @param {import("./types.js").Shelf} shelf @param {(cast: Part[]) => unknown} take */
export function importCast({ game }, take) {
  const file = h("input", { type: "file", accept: ".csv,.tsv,.txt,.md,.yaml,.yml,.json" });
  const pasted = h("textarea.pasted", { rows: 5, wrap: "off", spellcheck: "false" });
  const preview = h("div.stack.tight", { "aria-live": "polite" });
  let turn = 0;
  let timer = 0;

  /** A file goes as its bytes, so that the server finds its encoding. @returns {Promise<Part[]>} */
  const read = async () => {
    const data = file.files?.[0] ?? new Blob([pasted.value]);
    return (await post(`/v1/rulesets/${game.ruleset.id}/casts`, data)).cast;
  };
  const show = async () => {
    const mine = ++turn;
    const isEmpty = !(file.files?.length || pasted.value.trim());
    const shown = isEmpty ? null : await read().then((cast) => listing(game, cast), faults);
    if (mine === turn) fill(preview, shown);
  };
  file.addEventListener("change", () => {
    pasted.value = "";
    show();
  });
  pasted.addEventListener("input", () => {
    file.value = "";
    clearTimeout(timer);
    timer = setTimeout(show, TYPING_MS);
  });

  const example = () => download(template(game), `${t("templateFile")}.csv`);
  const content = [
    h("p", {}, t("importHelp")),
    h("div.row", {}, button(t("template"), example, { class: "small" })),
    field(t("aFile"), file),
    field(t("orPaste"), pasted),
    preview,
  ];
  const submit = async () => take(await read());
  formDialog(t("importCast"), content, submit, { wide: true, label: t("import") });
}

/** @param {Game} game @param {Part[]} cast */
function listing(game, cast) {
  const rows = cast.map(({ name, side, secrecy, sheet }) =>
    line(
      [h("strong", {}, name), chip(side), chip(secrecy?.hidden && game.field("hidden"), "accent")],
      brief(game, sheet ?? {}),
    ),
  );
  return [h("h3", {}, t("wasRead", { count: cast.length })), roll(rows, "")];
}

/** @param {unknown} error */
function faults(error) {
  /** @type {{ message: string }[] | undefined} */
  const problems = error instanceof Problem ? error.document.problems : undefined;
  const messages = problems?.map((each) => each.message) ?? [explain(error)];
  return messages.map((message) => h("p.notice.error", {}, capitalised(message)));
}

/** The sample cast's plain values, as a spreadsheet opens them. @param {Game} game */
function template(game) {
  const cast = game.ruleset.sample_cast;
  const isPlain = (/** @type {unknown} */ value) =>
    [value].flat().every((each) => typeof each !== "object");
  const keys = Object.keys(game.fields(game.ruleset.schemas.sheet)).filter((key) =>
    cast.some(({ sheet }) => key in notable(game, sheet) && isPlain(sheet[key])),
  );
  const cell = (/** @type {unknown} */ value) => (isPlain(value) ? worded(game, value) : "");
  const rows = [
    [game.field("name"), t("side"), t("count"), ...keys.map((key) => game.field(key))],
    ...cast.map(({ name, side, sheet }) => [
      name,
      side,
      "1",
      ...keys.map((key) => cell(sheet[key])),
    ]),
  ];
  const quoted = (/** @type {string} */ text) =>
    `"${text.replaceAll('"', '""').replace("−", "-")}"`;
  const lines = rows.map((row) => `${row.map(quoted).join(t("separator"))}\r\n`);
  return new Blob(["\ufeff", ...lines], { type: "text/csv" });
}
