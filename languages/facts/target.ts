export const targets = ["x86_64-linux", "wasm32-wasi"] as const;

export type Target = (typeof targets)[number];

export const pointerSize = (target: Target): 4 | 8 => (target === "wasm32-wasi" ? 4 : 8);
