/**
 * x := a + 1 => Assign(Name(x), Binary(+, Name(a), IntegerLiteral(1)))
 *
 * Recursive descent, with a function for each rule of PIM4's grammar. The parser knows no names, so it leaves what they
 * decide (a call or a type transfer, a field or a module's name) for `elaborate`. It follows `lex`, which has
 * found every module, so it opens no files.
 */
import { ModulaSyntax, Program } from "../../../languages/generated/ModulaSyntax.ts";
import { ModulaTokens } from "../../../languages/generated/ModulaTokens.ts";
import { wholePass } from "../../driver/pass.ts";
import { Cursor } from "./parse/cursor.ts";
import { compilationUnit } from "./parse/declarations.ts";

export const parse = wholePass({
  name: "parse",
  summary: "Builds a syntax tree from each module's tokens.",
  from: ModulaTokens,
  to: ModulaSyntax,
  run: ({ modules, span }) =>
    Program(
      modules.map(({ tokens, fromRuntime }) => compilationUnit(new Cursor(tokens), fromRuntime)),
      span,
    ),
});
