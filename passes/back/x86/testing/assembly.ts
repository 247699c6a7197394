import { shown } from "../../../../properties/testing/pascal.ts";

/** A program around a routine `F` that is kept out of line, because its address is taken. */
export const around = (declarations) =>
  `program P;\n${declarations}\nvar Kept: Pointer; begin Kept := @F; WriteLn(Kept <> nil) end.`;

/** The instructions of `F` after a pass, without labels and comments. */
export function assemblyOf(pass, declarations, settings) {
  const [routine] = shown(pass, around(declarations), settings).match(/^\S*\bF:\n(?: .*\n)+/m);
  return routine
    .split("\n")
    .filter((line) => line.startsWith("    "))
    .map((line) => line.replace(/;.*/, "").trim());
}
