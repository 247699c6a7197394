/** The WASI host is loaded as it is, and never bundled. This file and its bundled copies are all one folder below the root. */
export const wasiHost: URL = new URL("../runtime/host/main.js", import.meta.url);
