/** Calls the public API as this tab's seat. */

import { language } from "./i18n.js";
import { token } from "./session.js";
import { t } from "./words.js";

/** @typedef {import("./types.js").Json} Json */
/**
 * @typedef {object} Call
 * @property {Json} [body] Sent as JSON, or as it is if it is a Blob.
 * @property {Record<string, string>} [headers]
 * @property {AbortSignal} [signal]
 * @property {string} [token] Another seat's, in place of this tab's.
 */

const RETRY_DELAYS_MS = [300, 700, 1500, 3000, 5000];
const ATTEMPT_MS = 10_000;
const UNAVAILABLE = [0, 502, 503, 504];

/** An RFC 9457 problem document. Status 0 means that no answer came. */
export class Problem extends Error {
  /** @param {number} status @param {import("./types.js").Values} document */
  constructor(status, document) {
    super(document.detail ?? t("unreachable"));
    this.status = status;
    this.document = document;
  }
}

/** @param {number} ms */
export function pause(ms) {
  return new Promise((resolve) => setTimeout(resolve, ms));
}

/**
 * The raw response, for files. Only what is safe to repeat is retried.
 * @param {string} method @param {string} path @param {Call} call
 */
export async function request(method, path, call = {}) {
  const isKeyed = Boolean(call.headers?.["Idempotency-Key"]);
  for (const delay of method === "GET" || isKeyed ? RETRY_DELAYS_MS : []) {
    try {
      // On a bad network a request can hang for minutes, and a move cannot wait that long.
      const signal = isKeyed ? AbortSignal.timeout(ATTEMPT_MS) : call.signal;
      return await attempt(method, path, { ...call, signal });
    } catch (error) {
      if (!(error instanceof Problem && UNAVAILABLE.includes(error.status))) throw error;
      await pause(delay);
    }
  }
  return attempt(method, path, call);
}

/** @param {string} method @param {string} path @param {Call} call */
async function attempt(method, path, { body, headers, signal, token: bearer = token() ?? "" }) {
  const isJson = body !== undefined && !(body instanceof Blob);
  const response = await fetch(path, {
    method,
    signal,
    body: isJson ? JSON.stringify(body) : body,
    headers: {
      "Accept-Language": language,
      ...(bearer && { Authorization: `Bearer ${bearer}` }),
      ...(isJson && { "Content-Type": "application/json" }),
      ...headers,
    },
  }).catch((error) => {
    throw error.name === "AbortError" ? error : new Problem(0, {});
  });
  if (response.ok) return response;
  throw new Problem(response.status, await response.json().catch(() => ({})));
}

/** @param {string} method @param {string} path @param {Call} [call] @returns {Promise<Json>} */
export async function api(method, path, call) {
  const response = await request(method, path, call);
  return response.status === 204 ? null : response.json();
}

/** @param {string} path @param {Call} [call] */
export function get(path, call) {
  return api("GET", path, call);
}

/** @param {string} path @param {Json} [body] @param {Call} [call] */
export function post(path, body, call) {
  return api("POST", path, { ...call, body });
}

/** `crypto.randomUUID` needs a secure context, which a phone on the local network lacks. */
export function newKey() {
  return crypto.getRandomValues(new Uint32Array(4)).join("-");
}

/**
 * Posts a command, which lands once however often the network makes it retry.
 * @param {string} combat @param {import("./types.js").Command} command
 * @param {{ key?: string, ifSeq?: number }} options
 */
export function postCommand(combat, command, { key = newKey(), ifSeq } = {}) {
  const headers = { "Idempotency-Key": key, ...(ifSeq ? { "If-Match": `"${ifSeq}"` } : {}) };
  return post(`/v1/combats/${combat}/commands`, command, { headers });
}
