/**
 * sum.pas => the tokens of sum.pas and of each unit that it uses, but for those of the runtime
 *
 * Directives end here: conditionals and includes are applied, and switches become a table that is searched by span.
 * It comes first, and finds the files, because only a module's tokens say which units it uses. Where {$if} asks about a
 * declaration, an oracle works out the answer from the tokens so far, so the lexer itself knows nothing of types.
 * Bad text becomes a token, so that the parser reports whichever error comes first.
 */
import { Source } from "../../../languages/generated/Source.ts";
import { Module, Program, Tokens } from "../../../languages/generated/Tokens.ts";
import { wholePass } from "../../driver/pass.ts";
import { readModules } from "./lex/units.ts";
import { declarationsOracle } from "./oracle/oracle.ts";

export const lex = wholePass({
  name: "lex",
  summary: "Reads the program and its units as tokens, applying directives and includes.",
  from: Source,
  to: Tokens,
  run({ path }, setting) {
    const modules = readModules(path, setting, (interfaces) => declarationsOracle(interfaces, setting));
    return Program(
      modules.map(({ file, tokens }) => Module(file.fromRuntime, tokens, tokens[0].span)),
      modules.flatMap(({ switches }) => switches).sort((a, b) => a.span - b.span),
      0,
    );
  },
});
