/** A campaign's seats: who has one, what they play, and their links. */

import { api, post } from "../app/api.js";
import { h } from "../app/dom.js";
import { listed } from "../app/i18n.js";
import { refresh } from "../app/router.js";
import { forgetSeat, useToken } from "../app/session.js";
import { seatName } from "../app/shell.js";
import { button, confirmDialog, formDialog } from "../app/ui.js";
import { t as common } from "../app/words.js";
import { checkbox } from "../forms/controls.js";
import { assign } from "../library/assigning.js";
import { addButton, chip, field, line, menu, roll, section } from "../library/parts.js";
import { openPreparation } from "../library/prepare.js";
import { allCards, allSeats, replaceCard } from "../library/shelf.js";
import { campaignPage, openCampaign } from "./frame.js";
import { invite, reach, reachNotice, showTicket } from "./invitations.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Me} Me */
/** @typedef {import("../app/types.js").Seat} Seat */
/** @typedef {import("../library/types.js").Campaign} Campaign */
/** @typedef {{ name: string, owner?: string | null, give: (seat: string) => Promise<unknown> }} Role */

const ORDER = ["player", "spectator", "gm"];

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params, me }) {
  const campaign = await openCampaign(params.id, me);
  const [seats, where, roles] = await Promise.all([
    allSeats(campaign.id),
    reach(me),
    rolesIn(campaign),
  ]);
  seats.sort((a, b) => ORDER.indexOf(a.role) - ORDER.indexOf(b.role));
  const rows = seats.map((seat) => seatLine(campaign, seat, roles, me));
  const add = () => invite(campaign.id, me, refresh, campaign.combats[0]?.id);
  return campaignPage(
    campaign,
    "players",
    section(
      t("seats"),
      addButton(t("invite"), add, { class: "primary" }),
      h("p.muted", {}, t("seatsHelp")),
      roll(rows, t("noSeats")),
    ),
    section(t("phones"), null, reachNotice(where)),
  );
}

/**
 * Whoever can be played: the latest fight's combatants, and the library's other characters.
 * @param {Campaign} campaign @returns {Promise<Role[]>}
 */
async function rolesIn({ id: campaign, combats: [latest] }) {
  const [cards, fight] = await Promise.all([
    allCards(campaign),
    latest && openPreparation(latest.id),
  ]);
  const open = fight?.state.stage === "ended" ? undefined : fight;
  const inFight = (open?.state.combatants ?? []).map(({ id, name, owner }) => ({
    name,
    owner,
    give: (/** @type {string} */ seat) => assign(campaign, latest.id, id, seat),
  }));
  const shelved = cards
    .filter((card) => card.kind === "character")
    .filter((card) => card.lasting && !open?.links.some((link) => link.character === card.id))
    .map((card) => ({
      name: card.name,
      owner: card.owner,
      give: (/** @type {string} */ seat) => replaceCard(campaign, { ...card, owner: seat || null }),
    }));
  return [...inFight, ...shelved];
}

/** @param {Campaign} campaign @param {Seat} seat @param {Role[]} roles @param {Me} me */
function seatLine(campaign, seat, roles, me) {
  const name = seatName(seat);
  const path = `/v1/campaigns/${campaign.id}/seats/${seat.id}`;
  const isMine = seat.id === me.seat.id;
  const renew = async () => {
    const where = await reach(me);
    const ticket = await post(`${path}/token`);
    if (isMine) {
      forgetSeat();
      useToken(ticket.token);
    }
    await refresh();
    showTicket(ticket, where);
  };
  const revoke = async () => {
    await api("DELETE", path);
    await refresh();
  };
  const played = roles.filter((role) => role.owner === seat.id).map((role) => role.name);
  const plays = played.length ? t("playsNames", { names: listed(played) }) : t("playsNobody");
  const askToRenew = () =>
    formDialog(t("newLink"), h("p", {}, t("renewHelp", { name })), renew, { label: t("makeLink") });
  const named = (/** @type {string} */ label) => ({
    class: "small",
    "aria-label": t("forSeat", { label, name }),
  });
  return line(
    [
      h("strong", {}, name),
      chip(seat.name && common(seat.role)),
      chip(isMine && t("you"), "accent"),
    ],
    seat.role === "player" ? plays : t(seat.role === "gm" ? "gmSeat" : "spectatorSeat"),
    seat.role === "player" &&
      roles.length > 0 &&
      button(t("assign"), () => chooseRoles(seat, roles), named(t("assign"))),
    button(t("newLink"), askToRenew, named(t("newLink"))),
    !isMine &&
      menu(name, [
        {
          label: t("revoke"),
          run: () => confirmDialog(t("revoke"), t("revokeHelp", { name }), revoke),
        },
      ]),
  );
}

/** @param {Seat} seat @param {Role[]} roles */
function chooseRoles(seat, roles) {
  const ticks = roles.map((role) => ({ role, tick: checkbox(role.owner === seat.id) }));
  const save = async () => {
    for (const { role, tick } of ticks) {
      if (tick.read() === (role.owner === seat.id)) continue;
      await role.give(tick.read() ? seat.id : "");
      role.owner = tick.read() ? seat.id : null;
    }
    await refresh();
  };
  const boxes = ticks.map(({ role, tick }) => field(role.name, tick.node));
  formDialog(t("whomPlays", { name: seatName(seat) }), h("div.fields", {}, boxes), save);
}
