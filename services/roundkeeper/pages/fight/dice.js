/** Where the dice thrown at the table are typed in. */

import { h } from "../app/dom.js";
import { attempt } from "../app/ui.js";
import { numberInput, numbersInput } from "../forms/controls.js";
import { t } from "./words.js";

/**
 * @param {import("../app/types.js").Pending} decision
 * @param {(answer: import("../app/types.js").Command) => unknown} send
 */
export function diceEntry({ id, dice }, send) {
  const faces = numbersInput([], true);
  if (dice?.count === 1) faces.node.placeholder = "";
  const result = numberInput({ type: "integer" }, undefined, false);
  result.node.addEventListener("input", () => {
    faces.node.required = result.read() === undefined;
  });
  const onsubmit = (/** @type {Event} */ event) => {
    event.preventDefault();
    const thrown = faces.read().length ? { faces: faces.read() } : { result: result.read() };
    attempt(() => send({ type: "answer", decision: id, ...thrown }));
  };
  return h(
    "form.dice-entry",
    { onsubmit },
    h("label.field", {}, h("span", {}, t("faces", dice)), faces.node),
    h("label.field", {}, h("span", {}, t("orResult")), result.node),
    h("button.button.primary", {}, t("enterDice")),
  );
}
