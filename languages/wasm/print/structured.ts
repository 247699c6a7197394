/** Three-address code inside WebAssembly's control flow. */

import { printData } from "../../data/print.ts";
import type { Program, Routine, Statement } from "../../generated/Structured.ts";
import { RoutinePrinter } from "../../graph/print/routine-printer.ts";
import { type Line, type Listing, line, phrase } from "../../kit/listing.ts";
import { graphOfStructured } from "../meaning/structured.ts";

export function printStructured(program: Program, only: (definitionName: string) => boolean = () => true): Listing {
  return program.definitions
    .filter(({ name }) => only(name))
    .flatMap((definition, index) => [
      ...(index > 0 ? [line("")] : []),
      ...(definition.kind === "Data" ? printData(definition) : printRoutine(definition)),
    ]);
}

function printRoutine(routine: Routine): Line[] {
  const printer = new RoutinePrinter(graphOfStructured(routine));
  const lines = printer.heading();

  function print(node: Statement, indent: number): void {
    const say = (text: string): void => void lines.push(line(phrase(node.span, text), indent));
    const nest = (statements: readonly Statement[]): void => {
      for (const statement of statements) print(statement, indent + 1);
    };
    switch (node.kind) {
      case "Run":
        for (const { text } of printer.instructions(node.body)) lines.push(line(text, indent));
        break;
      case "Block":
      case "Loop":
        say(`${node.kind.toLowerCase()} $${node.label}`);
        nest(node.body);
        say("end");
        break;
      case "If":
        say(`if ${printer.comparison(node)}`);
        nest(node.whenTrue);
        if (node.whenFalse.length > 0) say("else");
        nest(node.whenFalse);
        say("end");
        break;
      case "Br":
        say(`br $${node.label}`);
        break;
      case "BrTable":
        say(`br_table ${node.labels.map((label) => `$${label}`).join(" ")} by ${printer.names[node.index]}`);
        break;
      case "Return":
      case "Unreachable":
        say(printer.ending(node));
        break;
      default:
        node satisfies never;
    }
  }

  for (const statement of routine.body) print(statement, 1);
  return lines;
}
