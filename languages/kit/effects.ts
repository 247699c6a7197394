/** What running a form may do besides giving its result. What its operands do is theirs to declare. */
export const allEffects = [
  /** End the run, or raise an exception. */
  "fault",
  /** Depend on a variable or on other memory. */
  "read",
  /** Change a variable or other memory. */
  "write",
  /** Run other code, which may do anything. */
  "call",
  /** Go on somewhere other than after it. */
  "jump",
] as const;

export type Effect = (typeof allEffects)[number];

export type Effects = Readonly<Record<Effect, boolean>>;
