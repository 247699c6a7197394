const utf16 = new TextDecoder("utf-16le");

/** Bytes as programs hold them: one character each. */
export const byteString = (bytes: Uint8Array): string => utf16.decode(new Uint16Array(bytes));
