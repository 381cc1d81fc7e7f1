import { request } from "../app/api.js";
import { download } from "../app/dom.js";
import { actionList, dialog } from "../app/ui.js";
import { t } from "./words.js";

/** @param {import("./live.js").Fight} fight */
export function open({ path, summary }) {
  const save = (/** @type {string} */ format) => async () => {
    const response = await request("GET", `${path}/export?format=${format}`);
    download(await response.blob(), `${summary.name}.${format}`);
  };
  const actions = [
    { label: t("exportLog"), run: save("jsonl") },
    { label: t("exportSheet"), run: save("csv") },
  ];
  dialog(t("export"), actionList(actions));
}
