/** What the compiler, the interpreters and `runtime/system/real-errors.inc` agree on about operations on reals that fail. */

/** What a signalling routine can be asked to do, in the order of its first argument. */
export const realOperations = [
  "add",
  "sub",
  "mul",
  "div",
  "sqrt",
  "toSingle",
  "toDouble",
  "trunc",
  "round",
  "compare",
] as const;

export type RealOperation = (typeof realOperations)[number];

/** Each does one operation on reals of a size, and raises the error that it meets unless that is masked. */
export const signallingRoutines: Readonly<Record<number, string>> = {
  4: "SignalSingle",
  8: "SignalDouble",
  10: "SignalExtended",
};

const symbols: ReadonlySet<string> = new Set(Object.values(signallingRoutines).map((name) => `System.${name}`));

/** Such a call is seldom reached, and of the memory that its caller can see it touches only the thread's block. */
export const isSignalling = (symbol: string): boolean => symbols.has(symbol);

/** The bit that masks each error, as the x87 numbers them. */
export const maskBits = { invalidReal: 1, realDivisionByZero: 4, realOverflow: 8 } as const;

export type RealError = keyof typeof maskBits;

/** A threadvar of two bytes: the bits that are masked for Single and Double, then those for Extended. */
export const maskedErrorsSymbol = "System.MaskedRealErrors";
