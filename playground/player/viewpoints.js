// How the user has set each panel. It outlasts the panels, for as long as their axes mean the same.

/** @typedef {{log?: boolean, zoom?: Span[], angles?: number[], hidden: Set<string>}} Viewpoint */

export class Viewpoints {
  /** @type {Map<string, Viewpoint>} */
  kept = new Map();
  data = "";

  /** Other data has other coordinates and classes, but a log scale and a camera still suit it. @param {string} data */
  follow(data) {
    if (data !== this.data) for (const kept of this.kept.values()) Object.assign(kept, { zoom: undefined, hidden: new Set() });
    this.data = data;
  }

  /** @param {Plot | Surface} panel @returns {Viewpoint} to be changed in place */
  of(panel) {
    const axes = panel.kind === "Plot" ? [panel.x, panel.y].map((axis) => [axis.meaning || axis.title || panel.title, axis.log]) : [];
    const name = JSON.stringify([panel.key, axes]);
    const viewpoint = this.kept.get(name) ?? { hidden: new Set() };
    this.kept.set(name, viewpoint);
    return viewpoint;
  }
}

/**
 * The spans to draw for a zoom: none if it lies off the axes, and with `equal` the same share of each.
 * @param {Span[] | undefined} zoom @param {Span[]} whole @param {boolean} equal @returns {Span[] | undefined}
 */
export function fittedZoom(zoom, whole, equal) {
  if (!zoom || zoom.some(([low, high], i) => low >= whole[i][1] || high <= whole[i][0])) return undefined;
  if (!equal) return zoom;
  const share = Math.max(...zoom.map(([low, high], i) => (high - low) / (whole[i][1] - whole[i][0])));
  if (share >= 1) return undefined;
  return zoom.map(([low, high], i) => {
    const size = share * (whole[i][1] - whole[i][0]);
    const start = Math.max(whole[i][0], Math.min(whole[i][1] - size, (low + high - size) / 2));
    return [start, start + size];
  });
}
