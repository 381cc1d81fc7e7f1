/** A WebSocket that comes back by itself, and resumes after the last entry that it delivered. */

import { language } from "../app/i18n.js";
import { token } from "../app/session.js";

/**
 * @typedef {object} Follower
 * @property {() => { after: number, hash: string }} head
 * @property {(message: import("../app/types.js").Values) => void} onMessage
 * @property {(online: boolean) => void} onStatus
 * @property {() => void} onRefused The seat or the combat is gone.
 */

/** The server sends a heartbeat every 15 seconds. */
const SILENCE_MS = 35_000;
const OPENING_MS = 5000;
const FIRST_DELAY_MS = 250;
const LONGEST_DELAY_MS = 3000;
const FINAL_CODES = [4401, 4403, 4404];

/**
 * @param {string} combat @param {Follower} follower @param {AbortSignal} signal
 * @returns {() => void} Starts again at once.
 */
export function connect(combat, follower, signal) {
  const url = `${location.origin.replace("http", "ws")}/v1/combats/${combat}/socket`;
  /** @type {WebSocket | undefined} */
  let socket;
  let timer = 0;
  let delay = FIRST_DELAY_MS;

  /** @param {() => void} next @param {number} ms */
  function schedule(next, ms) {
    clearTimeout(timer);
    timer = setTimeout(next, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    if (!socket) return;
    socket.onopen = socket.onmessage = socket.onclose = null;
    socket.close();
  }

  function lost() {
    hangUp();
    follower.onStatus(false);
    schedule(open, delay * (0.5 + Math.random()));
    delay = Math.min(delay * 2, LONGEST_DELAY_MS);
  }

  function open() {
    hangUp();
    if (signal.aborted) return;
    socket = new WebSocket(url);
    schedule(lost, OPENING_MS);
    socket.onopen = () => {
      socket?.send(JSON.stringify({ token: token(), lang: language, ...follower.head() }));
      schedule(lost, SILENCE_MS);
      follower.onStatus(true);
    };
    socket.onmessage = ({ data }) => {
      schedule(lost, SILENCE_MS);
      const message = JSON.parse(data);
      if (message.type !== "problem") delay = FIRST_DELAY_MS;
      if (message.seq) follower.onMessage(message);
    };
    socket.onclose = ({ code }) => (FINAL_CODES.includes(code) ? follower.onRefused() : lost());
  }

  // After a locked screen or a change of network, a socket can look open and be dead.
  document.addEventListener("visibilitychange", () => document.hidden || open(), { signal });
  addEventListener("online", open, { signal });
  addEventListener("offline", lost, { signal });
  signal.addEventListener("abort", hangUp);
  open();
  return open;
}
