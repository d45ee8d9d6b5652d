// Bytes to a scene: the reverse of scenes/pack.py.

/** @param {Uint8Array} bytes @returns {Promise<Scene>} */
export async function unpack(bytes) {
  const inflater = new DecompressionStream("deflate-raw");
  const writer = inflater.writable.getWriter();
  const [buffer] = await Promise.all([
    new Response(inflater.readable).arrayBuffer(),
    writer.write(bytes.slice()),
    writer.close(),
  ]);
  const headerLength = new DataView(buffer).getUint32(0, true);
  const header = new TextDecoder().decode(new Uint8Array(buffer, 4, headerLength));
  return withArrays(JSON.parse(header), buffer, 4 + headerLength);
}

/** @param {any} value @param {ArrayBuffer} buffer @param {number} start @returns {any} */
function withArrays(value, buffer, start) {
  if (value === null || typeof value !== "object") return value;
  if (value.$array === "polynomial") return spreadOut(withArrays(value.samples, buffer, start), withArrays(value.spread, buffer, start));
  if (value.$array) return { shape: value.shape, data: readArray(value, buffer, start + value.offset) };
  for (const key of Object.keys(value)) value[key] = withArrays(value[key], buffer, start);
  return value;
}

/** @param {{$array: string, shape: number[], digits: number}} array @param {ArrayBuffer} buffer @param {number} at */
function readArray({ $array: encoding, shape, digits }, buffer, at) {
  const size = shape.reduce((product, length) => product * length, 1);
  if (encoding === "exact") return new Float64Array(buffer, at, size);
  const bytes = new Uint8Array(buffer, at);
  return encoding === "bits" ? readBits(bytes, size) : readRounded(bytes, size, size / shape[0], digits);
}

/** Each small grid of samples as a whole one: spread × samples × spread transposed. @param {Tensor} samples @param {Tensor} spread */
function spreadOut(samples, { shape: [nodes, few], data: shares }) {
  const grids = samples.data.length / few ** 2;
  const [data, wide] = [new Float64Array(grids * nodes ** 2), new Float64Array(grids * few * nodes)];
  for (let row = 0; row < grids * few; row++) {
    for (let k = 0; k < few; k++) for (let i = 0; i < nodes; i++) wide[row * nodes + i] += samples.data[row * few + k] * shares[i * few + k];
  }
  for (let row = 0; row < grids * nodes; row++) {
    for (let k = 0; k < few; k++) {
      const share = shares[(row % nodes) * few + k], from = (Math.floor(row / nodes) * few + k) * nodes;
      for (let i = 0; i < nodes; i++) data[row * nodes + i] += share * wide[from + i];
    }
  }
  return { shape: [...samples.shape.slice(0, -2), nodes, nodes], data };
}

/** @param {Uint8Array} bytes @param {number} size */
function readBits(bytes, size) {
  const bits = new Uint8Array(size);
  for (let i = 0; i < size; i++) bits[i] = (bytes[i >> 3] >> (7 - (i & 7))) & 1;
  return bits;
}

/** @param {Uint8Array} planes @param {number} size @param {number} frameSize @param {number} digits */
function readRounded(planes, size, frameSize, digits) {
  const values = new Float64Array(size);
  const halves = new Int32Array(values.buffer);
  const dropped = 20 - digits;
  for (let i = 0; i < size; i++) {
    let zigzag = planes[i] | (planes[size + i] << 8);
    if (dropped < 16) zigzag |= (planes[2 * size + i] << 16) | (planes[3 * size + i] << 24);
    const step = (zigzag >>> 1) ^ -(zigzag & 1);
    const before = i < frameSize ? 0 : halves[2 * (i - frameSize) + 1];
    halves[2 * i + 1] = before + (step << dropped);
  }
  return values;
}
