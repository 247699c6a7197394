import type * as tree from "../../generated/AnyTree.ts";
import { printExpr } from "./expressions.ts";
import { type Names, symbolName } from "./names.ts";
import { applied, atLeast, atom, level, spanning, type Term } from "./notation.ts";
import { printPlace } from "./places.ts";

export function printCall(names: Names, { callee, args }: tree.Call): Term {
  const printed = args.map((argument) => spanning(argument, printArgument(names, argument)));
  return applied(atLeast(level.atom, spanning(callee, printCallee(names, callee))), ...printed);
}

export function printCallee(names: Names, callee: tree.Callee): Term {
  switch (callee.kind) {
    case "Direct":
    case "Nested":
      return atom(symbolName(names, callee.name));
    case "Indirect":
      return printExpr(names, callee.address);
    case "Virtual":
      return atom(
        atLeast(level.atom, printExpr(names, callee.receiver)),
        `.${callee.name}{${callee.dispatch} slot ${callee.slot}}`,
      );
    case "ThroughMethod":
      return printPlace(names, callee.method);
    case "ThroughClosure":
      return printPlace(names, callee.closure);
  }
}

export function printArgument(names: Names, argument: tree.Argument): Term {
  switch (argument.kind) {
    case "ByValue":
      return printExpr(names, argument.value);
    case "ByRef":
      return atom("var ", printPlace(names, argument.place).text);
    case "ByOut":
      return atom("out ", printPlace(names, argument.place).text);
    case "OutElements":
      return atom("out ", printArgument(names, argument.elements).text);
    case "WholeArray":
      return atom(atLeast(level.atom, printPlace(names, argument.array)), "[..]");
    case "Slice": {
      const [first, last] = [argument.first, argument.last].map((bound) => printExpr(names, bound).text);
      return atom(atLeast(level.atom, printPlace(names, argument.array)), "[", first, "..", last, "]");
    }
  }
}
