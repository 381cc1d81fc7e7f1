/** A round's audit, as the service writes it, in a frame where nothing can run. */

import { get, request } from "../app/api.js";
import { download, h } from "../app/dom.js";
import { loadGame } from "../app/game.js";
import { go } from "../app/router.js";
import { page } from "../app/shell.js";
import { button, iconButton } from "../app/ui.js";
import { t } from "./words.js";

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params: { id, round: number }, signal, me }) {
  const path = `/v1/combats/${id}`;
  const round = Number(number);
  const written = async (/** @type {string} */ format) =>
    (await request("GET", `${path}/rounds/${round}/audit?format=${format}`, { signal })).blob();
  const [html, { name, ruleset }, now] = await Promise.all([
    written("html"),
    get(path, { signal }),
    get(`${path}/initiative`, { signal }),
  ]);
  const { terms } = await loadGame(ruleset);
  const title = round ? t("auditOf", { ...terms, round }) : t("auditOfSetup");
  const src = URL.createObjectURL(html);
  signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  const turn = (/** @type {number} */ to) => () => go(`/audit/${id}/${to}`);
  const saveMarkdown = async () => download(await written("markdown"), `${name} - ${title}.md`);
  // These two rights let this page print the frame. It still runs no script.
  const frame = h("iframe", { src, title, sandbox: "allow-same-origin allow-modals" });
  const controls = h(
    "div.row",
    {},
    iconButton("previous", t("previousRound", terms), turn(round - 1), {
      class: "square",
      disabled: !round,
    }),
    iconButton("next", t("nextRound", terms), turn(round + 1), {
      class: "square",
      disabled: round >= now.round,
    }),
    button(t("print"), () => frame.contentWindow?.print()),
    button(t("saveHtml"), () => download(html, `${name} - ${title}.html`)),
    button(t("saveMarkdown"), saveMarkdown),
  );
  const actions = h(
    "a.button",
    { href: me.seat.role === "gm" ? `#/fight/${id}` : "#/" },
    t("back"),
  );
  return page({ title, subtitle: name, actions, layout: "audit" }, controls, frame);
}
