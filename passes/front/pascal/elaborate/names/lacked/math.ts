/** What fpc's Math has and ours lacks. */
export const math = "SetRoundMode SetPrecisionMode";
