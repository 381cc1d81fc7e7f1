import { language } from "./i18n.js";
import { refresh } from "./router.js";
import { applyTheme } from "./shell.js";

document.documentElement.lang = language;
applyTheme();
addEventListener("hashchange", refresh);
refresh();
