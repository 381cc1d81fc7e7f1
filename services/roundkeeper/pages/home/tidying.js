/** Renames and deletes fights and campaigns. */

import { api, get, postCommand } from "../app/api.js";
import { refresh } from "../app/router.js";
import { confirmDialog, formDialog } from "../app/ui.js";
import { field, nameInput } from "../library/parts.js";
import { t } from "./words.js";

/** @typedef {import("../app/ui.js").Action} Action */

/** @param {import("../library/types.js").Listing} combat @returns {Action[]} */
export function fightActions({ id, name }) {
  const remove = async () => {
    await deleteFight(id);
    refresh();
  };
  return [
    renaming(t("renameFight"), `/v1/combats/${id}`, name, t("fightName"), t("renameFightHelp")),
    {
      label: t("deleteFight"),
      run: () => confirmDialog(t("deleteFight"), t("deleteFightHelp", { name }), remove),
    },
  ];
}

/** @param {import("../library/types.js").Campaign} campaign @param {boolean} isHost @returns {Action[]} */
export function campaignActions({ id, name }, isHost) {
  const path = `/v1/campaigns/${id}`;
  const ask = async () => {
    // Only the fights that the question counts are deleted: a newer one makes the service refuse.
    const { combats } = await get(path);
    const text = t("deleteCampaignHelp", { name, count: combats.length });
    confirmDialog(t("deleteCampaign"), text, async () => {
      for (; combats.length; combats.pop()) await deleteFight(combats.at(-1).id);
      await api("DELETE", path);
      history.replaceState(null, "", "#/");
      refresh();
    });
  };
  return [
    renaming(t("renameCampaign"), path, name, t("campaignName")),
    ...(isHost ? [{ label: t("deleteCampaign"), run: ask }] : []),
  ];
}

/** @param {string} label @param {string} path @param {string} name @param {string} caption @param {string} [help] @returns {Action} */
function renaming(label, path, name, caption, help) {
  const run = () => {
    const input = nameInput(name);
    formDialog(label, field(caption, input, help), async () => {
      await api("PATCH", path, { body: { name: input.value } });
      refresh();
    });
    input.focus();
    input.select();
  };
  return { label, run };
}

/** The service deletes only a fight that has ended. @param {string} id */
async function deleteFight(id) {
  const { stage } = await get(`/v1/combats/${id}/initiative`);
  if (stage !== "ended") await postCommand(id, { type: "end" });
  await api("DELETE", `/v1/combats/${id}`);
}
