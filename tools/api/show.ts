import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import { render } from "../../languages/kit/listing.ts";
import type { Node } from "../../languages/kit/node.ts";
import { type Only, printerFor } from "../../languages/printers.ts";
import type { Compilation } from "../../passes/driver/compilation.ts";
import { WrongCall } from "../../passes/driver/errors.ts";
import { explanationsOf } from "../../passes/driver/explanations.ts";

/** Matches a symbol in any letter case, with or without the units and routines around it, and every overload. */
export function named(routine: string): Only {
  const wanted = routine.toLowerCase();
  return (symbol) => [symbol, symbol.split("(")[0]].some((name) => `.${name.toLowerCase()}`.endsWith(`.${wanted}`));
}

/** The program that has the routine: the user's if it does, else the runtime. */
function owner(stage: Compilation, routine: string | undefined): [Node, Only | undefined] {
  if (routine === undefined) return [stage.program, undefined];
  const only = named(routine);
  const has = (program: Node): boolean => {
    let found = false;
    printerFor(stage.language).print(program, (name) => {
      found ||= only(name);
      return false;
    });
    return found;
  };
  if (has(stage.program)) return [stage.program, only];
  for (const unit of stage.isFinished ? [] : stage.runtime) if (has(unit)) return [unit, only];
  throw new WrongCall(`there is no routine named ${routine} in ${stage.language.name}, in the program or the runtime`);
}

/** The user's program as it stands, or one routine of it or of the runtime. */
export const show = (stage: Compilation, routine?: string): string =>
  render(printerFor(stage.language).print(...owner(stage, routine)));

/** What the next pass has to say, such as why a loop is not vectorised, as comments for the end of a listing. */
export function showExplanations(before: Compilation, routine?: string): string {
  const isWanted = routine === undefined ? () => true : named(routine);
  const comments = explanationsOf(before)
    .filter((explanation) => isWanted(explanation.routine))
    .map(
      ({ place, routine, text }) =>
        `; ${`${place ? `${place}, ` : ""}in ${routine}: ${text}`.replace(/\p{Cc}/gu, "?")}\n`,
    );
  return comments.length === 0 ? "" : `\n${comments.join("")}`;
}

/** Its control-flow graphs, in Graphviz's language. */
export function showDot(stage: Compilation, routine?: string): string {
  const printer = printerFor(stage.language);
  if (!printer.dot)
    throw new WrongCall(`a program in ${stage.language.name} has no control-flow graph; try --after build-cfg`);
  return printer.dot(...owner(stage, routine));
}

/** A unified diff between two stages. */
export function showDiff(before: Compilation, after: Compilation, routine?: string): string {
  const name = after.pass?.name;
  const texts = [show(before, routine), show(after, routine)] as const;
  return createTwoFilesPatch(`before ${name}`, `after ${name}`, ...texts, undefined, undefined, {
    headerOptions: FILE_HEADERS_ONLY,
  });
}
