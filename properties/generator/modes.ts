/** fpc's modes, each with the switches that give it the statements that all programs use. */

export interface Mode {
  readonly directives: readonly string[];
  /** What stands before a routine's name to make a value of it. */
  readonly routinePrefix: "@" | "";
  readonly hasInitialValues: boolean;
  readonly hasCaseOnStrings: boolean;
  readonly hasPropertiesInObjects: boolean;
  readonly hasHelpers: boolean;
  /** Otherwise `AnsiString(P)` takes the pointer for a string's handle. */
  readonly convertsPChars: boolean;
  /** Every mode but delphi marks them with `generic` and `specialize`. */
  readonly generics: "marked" | "bare" | "none";
  /** Delphi declares an operator in its record, and by a name. */
  readonly operators: "symbols" | "names" | "none";
}

const switches = (names: string): string[] => names.split(" ").map((name) => `{$modeswitch ${name}}`);

const objfpc: Mode = {
  directives: ["{$mode objfpc}", "{$H+}"],
  routinePrefix: "@",
  hasInitialValues: true,
  hasCaseOnStrings: true,
  hasPropertiesInObjects: true,
  hasHelpers: true,
  convertsPChars: true,
  generics: "marked",
  operators: "symbols",
};

const fpc: Mode = { ...objfpc, directives: ["{$mode fpc}", ...switches("result class exceptions out")] };

const delphi: Mode = {
  ...objfpc,
  directives: ["{$mode delphi}"],
  routinePrefix: "",
  hasCaseOnStrings: false,
  generics: "bare",
  operators: "names",
};

const tp: Mode = {
  directives: ["{$mode tp}", ...switches("result class exceptions out initfinal properties allowinline")],
  routinePrefix: "",
  hasInitialValues: false,
  hasCaseOnStrings: false,
  hasPropertiesInObjects: false,
  hasHelpers: false,
  convertsPChars: false,
  generics: "none",
  operators: "none",
};

/** One that is listed more often is chosen more often. */
export const modes: readonly Mode[] = [objfpc, objfpc, objfpc, objfpc, fpc, delphi, delphi, tp];
