/** The conditions of an order: "if she is down, flee instead". */

import { h } from "../app/dom.js";
import { icon } from "../app/icons.js";
import { button, iconButton } from "../app/ui.js";
import { field, select } from "./fields.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Command} Command */
/** @typedef {{ who: string, looks?: string, health_below?: number }} Condition */
/** @typedef {{ command: Command, when?: Condition[] }} Candidate */
/** @typedef {{ order: Command, when: Condition }} Exception */

/** A turn has four candidates at most, and the main move may need two. */
const MAX_EXCEPTIONS = 2;
const PERCENTS = [100, 75, 50, 25];

/**
 * @param {import("../fight/live.js").Fight} fight @param {string} actor
 * @param {{ label: string, command: Command }[]} orders @param {Exception[]} start
 * @returns {{ node: HTMLElement, read: () => Exception[] }}
 */
export function exceptionsForm({ state }, actor, orders, start) {
  const people = state.combatants.filter((each) => !each.gone);
  /** @type {Set<() => Exception>} */
  const readers = new Set();
  /** @param {Exception} [was] */
  const append = (was) => {
    const who = select(
      people.map(({ id, name }) => [id, name]),
      was?.when.who ?? actor,
    );
    const how = select([]);
    const move = select([["", "—"], ...orders.map(({ label }, at) => option(at, label))]);
    move.required = true;
    const offer = () => {
      const options = states(people.find(({ id }) => id === who.value)?.health !== undefined);
      how.replaceChildren(...select(options).options);
      how.selectedIndex = 0;
    };
    who.addEventListener("change", offer);
    offer();
    how.required = true;
    if (was) {
      how.value = String(was.when.health_below ?? was.when.looks);
      move.value = String(orders.findIndex(({ command }) => command === was.order));
    }
    const read = () => {
      const below = Number(how.value);
      const test = below ? { health_below: below } : { looks: how.value };
      return { order: orders[Number(move.value)].command, when: { who: who.value, ...test } };
    };
    const remove = () => {
      readers.delete(read);
      row.remove();
      add.hidden = false;
      add.focus();
    };
    const fields = [field(t("ifWho"), who), field(t("ifState"), how), field(t("thenMove"), move)];
    const row = h(
      "div.item",
      {},
      h("div.fields.exception", {}, fields),
      iconButton("close", t("dropException"), remove),
    );
    readers.add(read);
    add.before(row);
    add.hidden = readers.size >= MAX_EXCEPTIONS;
    who.focus();
  };
  const add = button([icon("plus"), t("addException")], () => append(), { class: "small" });
  const node = h("div.items", {}, orders.length > 0 && add);
  for (const each of start.slice(0, MAX_EXCEPTIONS)) append(each);
  return { node, read: () => [...readers].map((read) => read()) };
}

/** @param {number} value @param {string} label @returns {[string, string]} */
function option(value, label) {
  return [String(value), label];
}

/** A condition on health that the seat cannot read would never hold. @param {boolean} knowsHealth @returns {[string, string][]} */
function states(knowsHealth) {
  const hurt = PERCENTS.map((percent) =>
    option(percent, t(percent === 100 ? "hurt" : "below", { percent })),
  );
  return [...(knowsHealth ? hurt : []), ["down", t("down")], ["up", t("up")]];
}

/**
 * One order that tries each exception ahead of the main move, at each turn of the round.
 * @param {Command} main @param {Exception[]} exceptions @returns {Command}
 */
export function withExceptions(main, exceptions) {
  const orders = [main, ...exceptions.map(({ order }) => order)];
  /** @type {Candidate[][][]} */
  const plans = orders.map((order) => order.moves ?? []);
  const longest = plans.reduce((best, each) => (each.length > best.length ? each : best));
  const moves = longest.map((candidates, turn) => {
    // A later turn ends with the game's default, which also serves a plan that has run out.
    const usual = plans[0][turn] ?? (turn > 0 ? candidates.slice(-1) : []);
    const special = exceptions.flatMap(({ when }, at) => {
      const own = plans[at + 1][turn]?.[0] ?? (usual.length > 1 ? usual.at(-1) : undefined);
      return own ? [{ ...own, when: [...(own.when ?? []), when] }] : [];
    });
    return [...special, ...usual];
  });
  return { ...main, moves, then_ask: orders.some((order) => order.then_ask) };
}

/**
 * Undoes `withExceptions`, as far as the orders on offer match what was sealed.
 * @param {Candidate[]} candidates Those of the first turn. @param {Command[]} orders
 */
export function takenApart(candidates, orders) {
  const found = candidates.flatMap(({ command, when = [] }) => {
    const wanted = JSON.stringify(command);
    const order = orders.find(({ moves }) => JSON.stringify(moves[0][0].command) === wanted);
    return order ? [{ order, when: when[order.moves[0][0].when?.length ?? 0] }] : [];
  });
  return {
    main: found.find(({ when }) => !when)?.order,
    exceptions: found.filter(({ when }) => when),
  };
}
