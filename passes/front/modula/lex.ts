/**
 * sum.mod => the tokens of sum.mod, and of the definition and implementation of each module that it imports
 *
 * It comes first, and finds the files, because only a module's tokens say which others it imports.
 * Bad text becomes a token, so that the parser reports whichever error comes first.
 */
import { ModulaTokens, Program } from "../../../languages/generated/ModulaTokens.ts";
import { Source } from "../../../languages/generated/Source.ts";
import { wholePass } from "../../driver/pass.ts";
import { readUnits } from "./lex/units.ts";

export const lex = wholePass({
  name: "lex",
  summary: "Reads the program and the modules that it imports as tokens.",
  from: Source,
  to: ModulaTokens,
  run: ({ path }, setting) => Program(readUnits(path, setting), 0),
});
