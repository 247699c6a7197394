/** `make test-thorough` adds the tests that cost most and tell least. */
export const isThorough = process.env.MODE === "thorough";
