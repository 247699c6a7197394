/** Chooses which of V8's two compilers a module gets. */

/** Beyond this many bytes of code, optimising all that runs takes longer than it is likely to save. */
const mostToOptimise = 256 * 1024;

/**
 * Whether those flags may be set once V8 has started, which spares a second Node. A flag that is set late implies no
 * other, and from V8 14 on `--no-liftoff` must imply more, or the process aborts.
 */
export const takesTiersLate = Number.parseInt(process.versions.v8, 10) < 14;

/** From V8 14 on, it reads a module's branch hints unasked. */
export const hintsFlag = "--experimental-wasm-branch-hinting";

const [headerSize, codeSection] = [8, 10];

/**
 * The size of each function's body. Any bytes will do: the engine judges them later.
 * @param {Uint8Array} bytes
 * @returns {number[]}
 */
function bodySizes(bytes) {
  let at = headerSize;
  /** @type {() => number} */
  const number = () => {
    let value = 0;
    for (let scale = 1; scale < 2 ** 32; scale *= 0x80) {
      const digit = bytes[at++] ?? 0;
      value += (digit & 0x7f) * scale;
      if (digit < 0x80) break;
    }
    return value;
  };
  /** @type {() => number} */
  const skip = () => {
    const size = number();
    at += size;
    return size;
  };
  while (at < bytes.length && bytes[at++] !== codeSection) skip();
  number();
  const sizes = [];
  for (let count = number(); count > 0 && at < bytes.length; count--) sizes.push(skip());
  return sizes;
}

/**
 * @param {Uint8Array} bytes
 * @returns {string[]} V8's flags, with those that they imply.
 */
export function tiersFor(bytes) {
  const sizes = bodySizes(bytes);
  // V8 moves a function to its optimising compiler only between calls, so a program's main loop would never get there.
  if (sizes.reduce((sum, size) => sum + size, 0) <= mostToOptimise)
    return ["--no-liftoff", "--no-wasm-dynamic-tiering"];
  // Node does not exit until that compiler has finished, which for one giant function can take minutes.
  return sizes.some((size) => size > 2 * mostToOptimise) ? ["--no-wasm-dynamic-tiering", "--no-wasm-tier-up"] : [];
}
