// How events reach the server. Each reruns the page and stops any work in hand, except a hand's moves:
// those go to moves.py, one at a time.
import { isConnected, isRunning, showWaiting } from "./internals.js";

const PATIENCE_MS = 1000;
const REST_MS = 150;
const RESEND_MS = 3000;
const [ANSWERED, OVERTAKEN] = [200, 204];
let [resting, resending] = [0, 0];

export const line = {
  /** @type {(event: object) => void} */
  toPage: () => {},
  /** The tab's secret, which tells the server whose move this is. */
  key: "",
  /** @type {(answer: Uint8Array) => any} shows an answer to a move, and returns its header */
  toPlayer: () => {},
  /** @type {Promise<any> | undefined} the player on screen */
  player: undefined,
  /** @type {Promise<unknown> | undefined} settles once its newest picture is drawn */
  shown: undefined,
  showAddress: () => {},
  isHeld: false,
  /** Whether the moves have changed other controls too, or left out the advice. */
  isPageBehind: false,
  /** Of the last move sent. */
  ticket: 0,
  /** @type {{since: number, done: () => void} | undefined} */
  inFlight: undefined,
};

/** @param {{setTriggerValue: (name: string, value: unknown) => void}} component */
export function wire({ setTriggerValue }) {
  line.toPage = (event) => isConnected() && setTriggerValue("event", event);
}

/** @param {boolean} isHeld */
export function hold(isHeld) {
  if (isHeld) line.isHeld = true;
  else release();
  line.player?.then((player) => player.hold(isHeld));
}

/** Settles once the picture has arrived. @param {object} event @returns {Promise<void>} */
export function sendMove(event) {
  const move = { ...event, ticket: ++line.ticket };
  askDirectly(move).then((answer) => answer || move.ticket < line.ticket || line.toPage(move));
  clearInterval(resending); // a server that is down or has just started misses it
  resending = setInterval(() => isRunning() || line.toPage(move), RESEND_MS);
  return new Promise((done) => (line.inFlight = { since: performance.now(), done }));
}

/**
 * @param {{ticket: number, link?: string}} move
 * @returns {Promise<any>} the answer's header, an empty one if it was overtaken, or nothing if the page must be asked
 */
export async function askDirectly(move) {
  if (isRunning()) return undefined;
  showWaiting(true);
  const request = { method: "POST", headers: { "Playground-Tab": line.key }, body: JSON.stringify(move) };
  const response = await fetch("./playground-move", request).catch(() => undefined);
  const answer = response?.status === ANSWERED && (await response.arrayBuffer().catch(() => undefined));
  if (move.ticket === line.ticket) showWaiting(false);
  if (answer) return line.toPlayer(new Uint8Array(answer));
  return response?.status === OVERTAKEN ? {} : undefined;
}

/** The player's drags say nothing of their end, so a rest stands for it. @param {object} event */
export async function sendDrag(event) {
  clearTimeout(resting);
  const hurried = line.isHeld;
  line.isHeld = true;
  await sendMove({ ...event, hurried });
  resting = setTimeout(release, REST_MS);
}

function release() {
  line.isHeld = false;
  if (line.isPageBehind) line.toPage({ type: "release" });
  else line.showAddress();
}

/** The hand has moved on, so a slow picture is not worth waiting for. */
export function outdate() {
  const { inFlight } = line;
  if (inFlight) setTimeout(inFlight.done, inFlight.since + PATIENCE_MS - performance.now());
}

/** @param {number} ticket of the last move that the newest picture answers */
export function answered(ticket) {
  if (ticket < line.ticket) return;
  clearInterval(resending);
  showWaiting(false);
  line.inFlight?.done();
  line.inFlight = undefined;
}
