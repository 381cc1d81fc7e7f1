/** The replay: any moment of a fight as it stood, while others play on. */

import { get } from "../app/api.js";
import { fill, h } from "../app/dom.js";
import { loadGame } from "../app/game.js";
import { icon } from "../app/icons.js";
import { page } from "../app/shell.js";
import { attempt, button, dialog, iconButton } from "../app/ui.js";
import { readLog, viewAt } from "../fight/live.js";
import { passagesOf, passageView } from "../fight/log.js";
import { orderStrip } from "../fight/order.js";
import { roster } from "../fight/roster.js";
import { t as shared } from "../fight/words.js";
import { along, healthPlot, roundMarks } from "./plot.js";
import { t } from "./words.js";

/** @typedef {import("../app/types.js").Entry} Entry */

const STEP_MS = 1500;
const ENTRIES_SHOWN = 12;

/** @param {import("../app/types.js").Visit} visit */
export async function show({ params: { id }, query, signal, me }) {
  const read = (/** @type {string} */ what) => get(`/v1/combats/${id}${what}`, { signal });
  const [summary, timeline] = await Promise.all([read(""), read("/timeline")]);
  const [game, entries, now] = await Promise.all([
    loadGame(summary.ruleset),
    readLog(id, 0, timeline.seq, signal),
    viewAt(id, timeline.seq, signal),
  ]);
  const replay = new Replay(id, game, entries, signal);
  await replay.seek(Number.parseInt(query.get("at") ?? "", 10) || timeline.seq);
  const actions = h(
    "a.button",
    { href: me.seat.role === "gm" ? `#/fight/${id}` : "#/" },
    t("back"),
  );
  replay.track.append(
    roundMarks(timeline, game, (seq) => replay.jump(seq)),
    replay.slider,
    healthPlot(timeline, entries, { game, ...now }),
  );
  return page(
    { title: summary.name, subtitle: shared("replay"), actions, layout: "replay" },
    h(
      "section.card.stack.tight.timeline",
      { "aria-label": t("timeline") },
      replay.controls(),
      replay.track,
    ),
    replay.strip,
    replay.cast,
    replay.log,
  );
}

class Replay {
  at = 1;
  track = h("div.scrub");
  strip = h("div.strip");
  cast = h("section.cast", { "aria-label": shared("combatants") });
  log = h("section.log", { "aria-label": shared("log") });
  #position = h("span.muted.position");
  #audit = h("a.button.small");
  #player = button([icon("play"), t("play")], () => this.#setPlaying(!this.#timer), {
    class: "primary",
  });
  #timer = 0;
  #isLoading = false;

  /** @param {string} id @param {import("../app/game.js").Game} game @param {Entry[]} entries @param {AbortSignal} signal */
  constructor(id, game, entries, signal) {
    this.id = id;
    this.game = game;
    this.signal = signal;
    this.#audit.append(shared("audit", game.terms));
    this.last = entries.length;
    this.told = entries.filter((entry) => entry.lines.length);
    this.slider = h("input", { type: "range", min: 1, max: this.last, "aria-label": t("moment") });
    this.slider.addEventListener("input", () => this.jump(this.slider.valueAsNumber));
    signal.addEventListener("abort", () => clearInterval(this.#timer));
  }

  controls() {
    const step = (/** @type {"previous" | "next"} */ way) =>
      iconButton(way, t(way), () => this.jump(this.#neighbour(way)), {
        class: "square",
        "data-repeats": true,
      });
    const link = button(t("link"), () => this.#showLink(), { class: "small" });
    return h(
      "div.row",
      {},
      step("previous"),
      this.#player,
      step("next"),
      this.#position,
      link,
      this.#audit,
    );
  }

  /** A move by hand stops the playing. @param {number} seq */
  jump(seq) {
    this.#setPlaying(false);
    attempt(() => this.seek(seq));
  }

  /** While one moment loads, only the last of those asked for since is kept. @param {number} seq */
  async seek(seq) {
    this.at = Math.min(this.last, Math.max(1, seq));
    const position = t("position", { seq: this.at, last: this.last });
    this.slider.value = String(this.at);
    this.slider.setAttribute("aria-valuetext", position);
    this.#position.textContent = position;
    this.track.style.setProperty("--at", String(along(this.at, this.last)));
    if (this.#isLoading) return;
    this.#isLoading = true;
    try {
      let view;
      do {
        view = await viewAt(this.id, this.at, this.signal);
        this.#draw(view);
      } while (view.seq !== this.at);
      history.replaceState(null, "", `#/replay/${this.id}?at=${this.at}`);
    } finally {
      this.#isLoading = false;
    }
  }

  /** @param {import("../app/types.js").View} view */
  #draw({ seq, state, initiative }) {
    const scene = { game: this.game, state, initiative };
    const passages = this.told
      .filter((entry) => entry.seq <= seq)
      .slice(-ENTRIES_SHOWN)
      .flatMap(passagesOf);
    const items = passages.reverse().map((passage) => passageView(this.game, passage));
    fill(this.strip, orderStrip(scene));
    fill(this.cast, roster(scene));
    fill(this.log, h("h2.eyebrow", {}, shared("log")), h("ol.plain.passages", {}, items));
    this.#audit.href = `#/audit/${this.id}/${state.round}`;
  }

  /** Entries with nothing to read are stepped over. @param {"previous" | "next"} way */
  #neighbour(way) {
    if (way === "next") return this.told.find((entry) => entry.seq > this.at)?.seq ?? this.last;
    return this.told.findLast((entry) => entry.seq < this.at)?.seq ?? 1;
  }

  /** @param {boolean} plays */
  #setPlaying(plays) {
    const advance = () => {
      attempt(() => this.seek(this.at === this.last ? 1 : this.#neighbour("next")));
      if (this.at === this.last) this.#setPlaying(false);
    };
    clearInterval(this.#timer);
    this.#timer = plays ? setInterval(advance, STEP_MS) : 0;
    fill(this.#player, icon(plays ? "pause" : "play"), t(plays ? "pause" : "play"));
    if (plays) advance();
  }

  #showLink() {
    const address = h("input", { readonly: true, value: location.href });
    dialog(t("link"), h("label.field", {}, h("span", {}, t("linkText")), address));
    address.select();
  }
}
