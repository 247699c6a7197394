import { form, oneOf } from "../../kit/define.ts";

export const mode = oneOf("Mode", "fpc", "objfpc", "delphi", "tp", "iso", "extendedpascal");

/** What directives leave behind. Tokens and syntax trees both carry a list of these, sorted by span. */
export const Switches = form("The compiler switches in force from this span up to the next entry's.", {
  mode,
  /** fpc's names, in lower case: `result`, `out`, `objpas`, `nestedprocvars`, `classicprocvars`, ... */
  modeSwitches: "string*",
  rangeChecks: "boolean",
  overflowChecks: "boolean",
  ioChecks: "boolean",
  completeBooleans: "boolean",
  longStrings: "boolean",
  writableConstants: "boolean",
  assertions: "boolean",
  typedAddresses: "boolean",
  openStrings: "boolean",
  strictVarStrings: "boolean",
  extendedSyntax: "boolean",
  pointerMath: "boolean",
  scopedEnums: "boolean",
  /** False under {$interfaces corba}. */
  countedInterfaces: "boolean",
  /** The greatest alignment of a record's field; 0 leaves each its natural one. */
  packRecords: "int",
  /** The least size of an enumeration. */
  packEnum: "int",
  /** The size that a set's is a multiple of; 0 makes every set 4 or 32 bytes. */
  packSet: "int",
  /** The least size of a real constant: 4 or 8. */
  minRealSize: "int",
  /** The source is UTF-8, by a byte order mark or {$codepage utf8}. */
  utf8: "boolean",
  /** The calling convention of a heading that names none, in lower case. */
  calling: "string",
  /** `packed` means `bitpacked`. */
  bitPacking: "boolean",
  /** The single-byte code page that the source is in unless it is UTF-8, or 0. */
  codePage: "int",
  /** A managed string's first element is at index 0. */
  zeroBasedStrings: "boolean",
  /** {$M+}: the members of a class are published until it says otherwise. */
  publishing: "boolean",
});
