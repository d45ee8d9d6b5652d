// Reading what changes from frame to frame. Whatever holds a single frame stands still.

/** @template T @param {T[]} items @param {number} time */
export function itemAt(items, time) {
  return items[Math.min(Math.floor(time), items.length - 1)];
}

/** @param {Tensor | null} tensor */
export function isMoving(tensor) {
  return tensor !== null && tensor.shape[0] > 1;
}

/** @param {Tensor} tensor @param {number} time */
export function frameAt({ shape, data }, time) {
  const size = data.length / shape[0];
  const frame = Math.min(Math.floor(time), shape[0] - 1);
  return data.subarray(frame * size, (frame + 1) * size);
}

/** The values part-way between two frames. @param {Tensor} tensor @param {number} time */
export function blendAt(tensor, time) {
  const now = frameAt(tensor, time);
  const share = time % 1;
  if (share === 0 || time >= tensor.shape[0] - 1) return now;
  const next = frameAt(tensor, time + 1);
  const blend = new Float64Array(now.length);
  for (let i = 0; i < now.length; i++) {
    blend[i] = Number.isFinite(next[i]) ? now[i] + share * (next[i] - now[i]) : now[i];
  }
  return blend;
}
