/**
 * x := a + 1 => Assign(Name(x), Binary(+, Name(a), IntegerLiteral(1)))
 *
 * Recursive descent, with a function for each rule of the grammar. The parser knows no names or types, so it keeps
 * whatever they would decide (a call or a typecast, a field or a unit's name) for `elaborate`. It follows `lex`,
 * which has applied the directives, since those may stand anywhere and fit no grammar.
 */
import { Program, Syntax } from "../../../languages/generated/Syntax.ts";
import { Tokens } from "../../../languages/generated/Tokens.ts";
import { wholePass } from "../../driver/pass.ts";
import { Cursor } from "./parse/cursor.ts";
import { programOrUnit } from "./parse/modules.ts";

export const parse = wholePass({
  name: "parse",
  summary: "Builds a syntax tree from each module's tokens.",
  from: Tokens,
  to: Syntax,
  run: ({ modules, switches, span }, { options }) =>
    Program(
      modules.map(({ tokens, fromRuntime }) =>
        programOrUnit(new Cursor(tokens, switches, 0, options.debugInfo), fromRuntime),
      ),
      switches,
      span,
    ),
});
