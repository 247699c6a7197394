/** The compiler holds bytes as strings, one character each. */

export const toArray = (bytes: string): Uint8Array<ArrayBuffer> => {
  const array = new Uint8Array(bytes.length);
  for (let index = 0; index < bytes.length; index++) array[index] = bytes.charCodeAt(index);
  return array;
};

export function fromArray(array: Uint8Array): string {
  let bytes = "";
  // Each keystroke comes through here, and spreading a typed array is slow.
  for (let at = 0; at < array.length; at += 8192)
    bytes += Reflect.apply(String.fromCharCode, null, array.subarray(at, at + 8192));
  return bytes;
}

export const encodeUtf8 = (text: string): string => fromArray(new TextEncoder().encode(text));

/** Drops a byte-order mark. */
export const decodeUtf8 = (bytes: string): string => new TextDecoder().decode(toArray(bytes));
