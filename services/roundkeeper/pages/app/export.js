import { request } from "./api.js";
import { download, h } from "./dom.js";
import { dialog } from "./ui.js";
import { t } from "./words.js";

/** An entry without its body ends on its hash. */
const WITHHELD = '"}\n';

/**
 * Saves a fight's log, and says so now if it could not be imported later.
 * @param {string} path @param {string} name @param {"jsonl" | "csv"} format
 */
export async function saveExport(path, name, format) {
  const file = await (await request("GET", `${path}/export?format=${format}`)).blob();
  download(file, `${name}.${format}`);
  if (format === "jsonl" && (await file.text()).includes(WITHHELD)) {
    dialog(t("partialExport"), [h("p", {}, t("whyPartial")), h("p", {}, t("forWholeExport"))]);
  }
}
