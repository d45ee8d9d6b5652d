// A grid of values, resampled at the screen's resolution and traced.

const LAST_CELL_SLACK = 1e-9; // keeps a sample on the far edge inside the last cell

/** The part of an axis that a field covers, cut into cells of about `pitch` pixels. */
class Sampling {
  /** @param {Scale} scale @param {number} from @param {number} to @param {number} nodes @param {number} pitch @param {boolean} isImage */
  constructor(scale, from, to, nodes, pitch, isImage) {
    const ends = [from, to].map((value) => Math.max(0, Math.min(scale.length, scale.toPixel(value))));
    this.start = Math.min(...ends);
    this.length = Math.abs(ends[1] - ends[0]);
    this.count = Math.max(2, Math.ceil(this.length / pitch) || 0);
    this.step = this.length / this.count;
    this.node = new Int32Array(this.count);
    this.share = new Float64Array(this.count);
    for (let i = 0; i < this.count; i++) {
      const along = (scale.toData(this.pixel(i)) - from) / (to - from);
      const inside = Math.max(0, Math.min(1 - LAST_CELL_SLACK, along));
      const position = isImage ? Math.floor(inside * nodes) : inside * (nodes - 1);
      this.node[i] = Math.min(Math.floor(position), nodes - 2);
      this.share[i] = position - this.node[i];
    }
  }

  /** @param {number} cell */
  pixel(cell) {
    return this.start + (cell + 0.5) * this.step;
  }
}

/** @param {Path2D} path @returns {(from: Point, to: Point) => void} */
export function addingTo(path) {
  return (from, to) => {
    path.moveTo(...from);
    path.lineTo(...to);
  };
}

export class Raster {
  /** @param {Extent} extent @param {number[]} shape ends in rows, columns @param {Axes} axes @param {number} pitch */
  constructor([left, right, bottom, top], shape, axes, pitch, isImage = false) {
    this.rows = shape[shape.length - 2];
    this.columns = shape[shape.length - 1];
    this.x = new Sampling(axes.x, left, right, this.columns, pitch, isImage);
    this.y = new Sampling(axes.y, bottom, top, this.rows, pitch, isImage);
    this.size = this.x.count * this.y.count;
    this.box = [this.x.start, this.y.start, this.x.length, this.y.length];
    this.widened = new Float64Array(this.rows * this.x.count);
  }

  /** Bilinear interpolation: along the rows, then between them. @param {Tensor["data"]} grid @param {Float64Array} out */
  sample(grid, out) {
    const { widened, rows, columns, y } = this;
    const { count, node, share } = this.x;
    for (let row = 0; row < rows; row++) {
      for (let i = 0; i < count; i++) {
        const at = row * columns + node[i];
        widened[row * count + i] = grid[at] + share[i] * (grid[at + 1] - grid[at]);
      }
    }
    for (let j = 0; j < y.count; j++) {
      const below = y.node[j] * count, above = below + count, start = j * count, up = y.share[j];
      for (let i = 0; i < count; i++) {
        out[start + i] = widened[below + i] + up * (widened[above + i] - widened[below + i]);
      }
    }
  }

  /**
   * Passes on each piece of the line between cells whose labels differ.
   * @param {(from: Point, to: Point) => unknown} add @param {Uint8Array} labels
   * @param {(from: number, to: number) => number} crossing how far between two cells the label changes
   */
  trace(add, labels, crossing) {
    const { x, y } = this;
    const width = x.count;
    for (let j = 0; j < y.count - 1; j++) {
      for (let i = 0; i < width - 1; i++) {
        const a = j * width + i, b = a + 1, c = a + width, d = c + 1;
        const label = labels[a];
        if (label === labels[b] && label === labels[c] && label === labels[d]) continue;
        /** @type {Point[]} */
        const points = [];
        if (label !== labels[b]) points.push([x.pixel(i + crossing(a, b)), y.pixel(j)]);
        if (label !== labels[c]) points.push([x.pixel(i), y.pixel(j + crossing(a, c))]);
        if (labels[b] !== labels[d]) points.push([x.pixel(i + 1), y.pixel(j + crossing(b, d))]);
        if (labels[c] !== labels[d]) points.push([x.pixel(i + crossing(c, d)), y.pixel(j + 1)]);
        if (Number.isNaN(points[0][0] + points[0][1])) continue; // the edge of a hole in the field
        for (let k = 1; k < points.length; k++) add(points[0], points[k]);
      }
    }
  }

  /** The lines along which `values` equal each level. @param {Float64Array} values @param {number[]} levels */
  contours(values, levels) {
    const path = new Path2D();
    const above = new Uint8Array(levels.length && this.size);
    for (const level of levels) {
      for (let i = 0; i < above.length; i++) above[i] = values[i] > level ? 1 : 0;
      this.trace(addingTo(path), above, (from, to) => (level - values[from]) / (values[to] - values[from]));
    }
    return path;
  }
}
