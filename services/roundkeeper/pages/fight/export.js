import { saveExport } from "../app/export.js";
import { actionList, dialog } from "../app/ui.js";
import { t } from "./words.js";

/** @param {import("./live.js").Fight} fight */
export function open({ path, summary }) {
  const actions = [
    { label: t("exportLog"), run: () => saveExport(path, summary.name, "jsonl") },
    { label: t("exportSheet"), run: () => saveExport(path, summary.name, "csv") },
  ];
  dialog(t("export"), actionList(actions));
}
