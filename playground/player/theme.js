// Colours. The style sheet decides the theme; canvases and Plotly read it from there.

/** @param {Element} element @returns {Theme} */
export function readTheme(element) {
  const style = getComputedStyle(element);
  const [ink, paper] = [style.color, style.backgroundColor];
  /** @param {number} share */
  const inkOnPaper = (share) => `rgb(${colourAlong([rgbOf(paper), rgbOf(ink)], share)})`;
  return { ink, paper, muted: inkOnPaper(0.72), grid: inkOnPaper(0.11), font: style.fontFamily, size: Math.round(parseFloat(style.fontSize)) };
}

/** @param {string} colour @param {Theme} theme */
export function themed(colour, theme) {
  return colour === "ink" || colour === "muted" || colour === "paper" ? theme[colour] : colour;
}

/** @param {string} colour as #rgb, #rrggbb or rgb(r, g, b) @returns {Rgb} */
export function rgbOf(colour) {
  if (!colour.startsWith("#")) return (colour.match(/[\d.]+/g) ?? []).slice(0, 3).map(Number);
  const hex = colour.length < 7 ? colour.replace(/\w/g, "$&$&") : colour;
  return [1, 3, 5].map((start) => parseInt(hex.slice(start, start + 2), 16));
}

/** @param {number[]} stops evenly spaced @param {number} share from 0 to 1 */
export function valueAlong(stops, share) {
  const position = share * (stops.length - 1);
  const below = Math.floor(position);
  return stops[below] + (position - below) * (stops[Math.ceil(position)] - stops[below]);
}

/** @param {Rgb[]} stops @param {number} share @returns {Rgb} */
export function colourAlong(stops, share) {
  return [0, 1, 2].map((channel) => Math.round(valueAlong(stops.map((stop) => stop[channel]), share)));
}
