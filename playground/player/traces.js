// Plain points and lines go on a canvas, which takes a millisecond where Plotly takes tens. Plotly keeps the
// axes, so a change that leaves those alone costs it nothing.

/**
 * The part of a figure that Plotly must draw, the layers that stand for the rest, and unseen traces to hover on.
 * @param {Figure} figure @returns {{frame: Figure, layers: Mark[], hoverable: any[]}}
 */
export function splitFigure({ data = [], layout = {} }) {
  const plain = layout.xaxis?.range && layout.yaxis?.range ? data.filter(isPlain) : [];
  const left = data.filter((trace) => !plain.includes(trace) && trace.x?.[0] !== null); // null marks a legend entry
  const hoverable = plain.map((trace) => ({ ...trace, opacity: 0 }));
  return { frame: { data: left, layout }, layers: plain.map(layerOf), hoverable };
}

/** @param {any} trace */
function isPlain({ x, y, mode, marker, line, fill }) {
  const hasOneColour = mode === "markers" ? typeof marker?.color === "string" : mode === "lines" && line?.color && !fill;
  return x?.data && y?.data && hasOneColour;
}

/** @param {any} trace @returns {Mark} */
function layerOf({ x, y, mode, marker, line, opacity = 1 }) {
  const data = Float64Array.from({ length: 2 * x.data.length }, (_, i) => (i % 2 ? y : x).data[i >> 1]);
  const points = { shape: [1, x.data.length, 2], data };
  if (mode === "lines") {
    return { kind: "Lines", points, colour: line.color, width: line.width, dashed: line.dash === "dash", opacity, filled: false };
  }
  const { color: colour, size = 6, symbol = "circle" } = marker;
  return { kind: "Markers", points, colour, size, symbol: symbol.replace("-open", ""), hollow: symbol.endsWith("-open"), shown: null, opacity };
}
