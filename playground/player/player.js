// The player: shows packed scenes in an element. It needs a global Plotly, and knows no model and no server.
import { make } from "./dom.js";
import { DrawingPad } from "./drawing.js";
import { listenToKeys } from "./keys.js";
import { Playback } from "./playback.js";
import { PlotView } from "./plot.js";
import { follower } from "./slider.js";
import { SurfaceView } from "./surface.js";
import { TextView } from "./text.js";
import { readTheme } from "./theme.js";
import { makeTransport } from "./transport.js";
import { unpack } from "./unpack.js";
import { makeVerdict } from "./verdict.js";
import { Viewpoints } from "./viewpoints.js";

const NARROWEST_GRID = { few: 680, many: 820 }; // pixels, for up to three panels and for more
const VIEWS = { Plot: PlotView, Surface: SurfaceView, TextPanel: TextView };

/**
 * @param {HTMLElement} host
 * @param {{onEvent?: (event: PlayerEvent) => unknown}} options `onEvent` returns a promise that settles once the
 *   answer has come, which a drag waits for before its next move
 */
export function mountPlayer(host, options = {}) {
  const { onEvent = () => {} } = options;
  const playback = new Playback(draw);
  const transport = makeTransport(playback);
  const verdict = makeVerdict(options.onEvent);
  const grid = make("div", { class: "player-grid" });
  const swatch = make("div", { class: "player-swatch" });
  const rows = make("div", { class: "player-rows" }, transport.element, grid, verdict.element);
  const root = make("div", { class: "player", "data-testid": "player", tabindex: "-1" }, rows, swatch);
  const mounted = new AbortController();
  /** @type {Map<string, {kind: string, view: PanelView}>} */
  const views = new Map();
  /** @type {PanelHost} */
  const panelHost = {
    report: onEvent,
    viewpoints: new Viewpoints(),
    highlight: (link) => views.forEach(({ view }) => view.highlight?.(link)),
    follow: options.onEvent && ((onHold) => follower(async (event) => onEvent(event), (isHeld) => {
      playback.follow(isHeld);
      onHold(isHeld);
    })),
  };
  /** @type {Uint8Array | undefined} */
  let newest;
  /** @type {Uint8Array | undefined} */
  let unpacked;
  /** @type {Scene | undefined} */
  let onScreen;
  /** @type {Promise<unknown>} scenes are put on screen one at a time */
  let queue = Promise.resolve();
  /** @type {Sheet | undefined} */
  let newestSheet;
  /** @type {DrawingPad | undefined} */
  let pad;

  host.append(root);
  let width = root.clientWidth;
  listenToKeys(root, playback, mounted.signal);
  root.addEventListener("viewpoint", () => {
    root.dataset.viewpoint = JSON.stringify(Object.fromEntries([...views].map(([key, { view }]) => [key, view.viewpoint])));
  });
  // The swatch's colour has a transition, which ends whenever the theme changes and whatever changed it.
  swatch.addEventListener("transitionend", () => inTurn(async () => onScreen && present(onScreen)));

  const resizes = new ResizeObserver(([{ contentRect }]) => {
    width = contentRect.width;
    chooseFlow();
    for (const { view } of views.values()) if (view instanceof TextView) view.fit();
  });
  resizes.observe(swatch);

  /** A host that gives the player a fixed box says so with `--player-keeps-grid`. */
  function chooseFlow() {
    const narrowest = NARROWEST_GRID[(onScreen?.panels.length ?? 0) > 3 ? "many" : "few"];
    rows.toggleAttribute("data-flowing", width < narrowest && !getComputedStyle(root).getPropertyValue("--player-keeps-grid"));
  }

  /** @param {() => Promise<void>} task */
  function inTurn(task) {
    const done = queue.then(() => (mounted.signal.aborted ? undefined : task()));
    queue = Promise.allSettled([done]);
    return done;
  }

  function draw() {
    for (const { view } of views.values()) view.draw(playback.drawnTime);
    transport.draw();
    verdict.draw(playback.frame);
    if (root.dataset.frame !== String(playback.frame)) root.dataset.frame = String(playback.frame);
  }

  /** @param {(key: string, kind: string) => boolean} isWanted */
  function keepViews(isWanted) {
    for (const [key, { kind, view }] of views) {
      if (isWanted(key, kind)) continue;
      view.destroy?.();
      view.element.remove();
      views.delete(key);
    }
  }

  /** @param {Panel} panel @param {number} order */
  function placedView({ key, kind }, order) {
    const view = views.get(key)?.view ?? new VIEWS[kind](panelHost);
    views.set(key, { kind, view });
    Object.assign(view.element.dataset, { panel: key, kind });
    view.element.style.setProperty("--area", key);
    if (grid.children[order] !== view.element) grid.insertBefore(view.element, grid.children[order] ?? null);
    return view;
  }

  /** @param {Scene} scene @param {boolean} finished skips to the end, unless the user chose a step */
  async function present(scene, finished = false) {
    const theme = readTheme(swatch);
    const [was, is] = [onScreen?.subject, scene.subject];
    if (is.data !== was?.data || is.method !== was.method) playback.held = null;
    playback.load(scene.timeline, is.runs ? is.runs === was?.runs : scene.run === onScreen?.run);
    if (finished) playback.finish();
    panelHost.viewpoints.follow(is.data);
    onScreen = scene;
    transport.load();
    transport.draw(); // with all text in place, measuring the plots is the only layout
    verdict.show(scene);
    verdict.draw(playback.frame);
    const { areas, columns, rows: heights, whole_foot } = scene.grid;
    grid.style.setProperty("--areas", areas.map((row) => `"${row}"`).join(" "));
    grid.style.setProperty("--columns", tracks(columns, areas[0].trim().split(/ +/).length, false));
    grid.style.setProperty("--rows", tracks(heights, areas.length, whole_foot));
    chooseFlow();
    keepViews((key, kind) => scene.panels.some((panel) => panel.key === key && panel.kind === kind));
    const placed = scene.panels.map(placedView);
    // Text goes first, since a row of the grid may take its height from it and leave the plots the rest.
    const textFirst = [...placed.keys()].sort((a, b) => Number(placed[b] instanceof TextView) - Number(placed[a] instanceof TextView));
    await Promise.all(textFirst.map((i) => placed[i].show(scene.panels[i], theme, playback.drawnTime)));
    if (mounted.signal.aborted) return;
    playback.resume();
    Object.assign(root.dataset, { run: scene.run, frames: String(playback.last + 1) });
  }

  /** @param {Sheet | undefined} sheet */
  function followSheet(sheet) {
    const plot = views.get("decision")?.view;
    rows.toggleAttribute("data-drawn-on", Boolean(sheet));
    if (sheet) pad ??= new DrawingPad(onEvent, mounted.signal);
    pad?.follow(plot instanceof PlotView ? plot : undefined, sheet);
  }

  // An exercise has no hold of the player beside it, so it sends its scenes as events.
  root.addEventListener("scene", (event) => player.show(/** @type {CustomEvent} */ (event).detail));

  const player = {
    /**
     * Resolves once the scene is on screen, or a newer one has taken its place.
     * @param {Uint8Array} bytes @param {Sheet} [sheet] lets the decision plot be drawn on
     */
    show(bytes, sheet) {
      const answersEdit = Boolean(sheet && pad?.edits.isAhead);
      if (bytes.length !== newest?.length || bytes.some((byte, i) => byte !== newest?.[i])) newest = bytes;
      newestSheet = sheet;
      const wanted = newest;
      return inTurn(async () => {
        if (wanted !== newest) return;
        if (wanted !== unpacked) await present(await unpack(bytes), answersEdit);
        unpacked = wanted;
        if (sheet === newestSheet && !mounted.signal.aborted) followSheet(sheet);
      });
    },

    /** @param {boolean} waiting whether a new scene is on its way */
    wait(waiting) {
      playback.waiting = waiting;
    },

    /** While a slider is held, each scene shows its end or the paused step. On release a new run plays. @param {boolean} isHeld */
    hold(isHeld) {
      playback.follow(isHeld);
    },

    /** Forgets a pause and plays from the start, as after Reset. */
    unpause() {
      playback.begin();
      playback.resume();
    },

    destroy() {
      mounted.abort();
      resizes.disconnect();
      cancelAnimationFrame(playback.request);
      keepViews(() => false);
      root.remove();
    },
  };
  return player;
}

/** A `Grid`'s shares as CSS. A share of 0 fits its text. @param {number[]} shares @param {number} count @param {boolean} wholeFoot */
function tracks(shares, count, wholeFoot) {
  const least = (/** @type {number} */ i) => (wholeFoot && i === count - 1 ? "min-content" : 0);
  return Array.from({ length: count }, (_, i) => (shares[i] === 0 ? "auto" : `minmax(${least(i)}, ${shares[i] ?? 1}fr)`)).join(" ");
}
