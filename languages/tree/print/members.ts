/** Properties, operators, helpers, enumerators, constructors and units, as in the source. Braces say what was chosen. */
import type * as tree from "../../generated/AnyTree.ts";
import { type Phrase, phrase, separated } from "../../kit/listing.ts";
import { printArgument, printCallee } from "./calls.ts";
import { printExpr } from "./expressions.ts";
import { type Names, symbolName } from "./names.ts";
import { applied, atLeast, atom, level, list, spanning, type Term, term } from "./notation.ts";
import { printPlace } from "./places.ts";

const methodName = (names: Names, method: tree.Method): string =>
  method.kind === "NamedMethod" ? symbolName(names, method.name) : `${method.name} in slot ${method.slot}`;

const printArguments = (names: Names, args: readonly tree.Argument[]): Term[] =>
  args.map((argument) => spanning(argument, printArgument(names, argument)));

/** `list.Items{read TList.Get}[i]`. */
export function printProperty(names: Names, node: tree.ReadProperty | tree.WriteProperty): Term {
  const { receiver, name, method, indices, index } = node;
  const property = atom(
    ...(receiver ? [atLeast(level.atom, printExpr(names, receiver)), "."] : []),
    `${name}{`,
    ...(index ? ["index ", printArgument(names, index).text, " "] : []),
    `${node.kind === "ReadProperty" ? "read" : "write"} ${methodName(names, method)}}`,
    ...(indices.length > 0 ? ["[", ...list(printArguments(names, indices)), "]"] : []),
  );
  return node.kind === "ReadProperty" ? property : atom(property.text, " := ", printArgument(names, node.value).text);
}

/** `box^.Left{.Corners[0].X}`, or for a property of no instance, `Count{FCount}`. */
export function printPropertyField(names: Names, { name, owner, path }: tree.PropertyField): Term {
  const whole = atLeast(level.atom, printPlace(names, owner));
  const steps = path.map((step) => (step.kind === "FieldSelector" ? `.${step.name}` : `[${step.index}]`)).join("");
  return path[0]?.kind === "FieldSelector" ? atom(whole, `.${name}{${steps}}`) : atom(`${name}{`, whole, `${steps}}`);
}

/** `a +{TVector.plus} b`. */
export function printOperator(names: Names, { operator, callee, args, negated }: tree.ApplyOperator): Term {
  const symbol = phrase(0, `${operator}{${negated ? "not " : ""}`, printCallee(names, callee).text, "}");
  const operands = printArguments(names, args);
  if (operands.length !== 2) return applied(symbol, ...operands);
  const [left, right] = operands.map((operand) => atLeast(level.prefix, operand));
  return term(level.loose, left, " ", symbol, " ", right);
}

/** `count.{TCountHelper.Clamp}(9)`, or `copy(n + 1).{TCountHelper.Show}()`. */
export function printHelperCall(names: Names, { receiver, name, args, constructs }: tree.CallHelper): Term {
  const self =
    receiver.kind === "ByRef" ? printPlace(names, receiver.place) : applied("copy", printArgument(names, receiver));
  const method = `.{${constructs ? "constructor " : ""}${symbolName(names, name)}}`;
  return atom(atLeast(level.atom, self), applied(method, ...printArguments(names, args)).text);
}

/** `for x in e := c.GetEnumerator while e.MoveNext take e.Current then Free do`. */
export function printEnumeration(names: Names, node: tree.Enumerate): Phrase[] {
  const [item, enumerator] = [node.item, node.enumerator].map((place) => printPlace(names, place).text);
  const [start, moveNext, current] = [node.start, node.moveNext, node.current].map((it) => printExpr(names, it).text);
  const end = node.destructor
    ? [" then ", printExpr(names, node.destructor).text]
    : node.isInstance
      ? [" then Free"]
      : [];
  return ["for ", item, " in ", enumerator, " := ", start, " while ", moveNext, " take ", current, ...end, " do"];
}

type Construction = Extract<tree.Node, { method: tree.Method; args: unknown }>;

export function printConstruction(names: Names, node: Construction): Term {
  const { method } = node;
  const name = method.kind === "NamedMethod" ? symbolName(names, method.name) : `${method.name}{slot ${method.slot}}`;
  const call = applied(name, ...printArguments(names, node.args));
  const on = (verb: string, { receiver }: { receiver: tree.Expr }): Term =>
    applied(verb, printExpr(names, receiver), call);
  switch (node.kind) {
    case "NewInstance":
      return on("NewInstance", node);
    case "NewRecord":
      return applied("NewRecord", call);
    case "Reconstruct":
      return on(node.completes ? "Reconstruct" : "Chain", node);
    case "InitObject":
      return on("Init", node);
    case "NewObject":
      return applied("New", atom(names.types.name(node.layout)), call);
    case "DestroyInstance":
      return on("Destroy", node);
    case "DisposeObject":
      return on("Dispose", node);
  }
}

/** `initialize Shapes{Shapes.initialization}, Logs`. */
export function printUnits(names: Names, { kind, units }: tree.InitializeUnits | tree.FinalizeUnits): Term {
  const starts = kind === "InitializeUnits";
  const printed = units.map(({ name, initialization, finalization, span }) => {
    const procedure = starts ? initialization : finalization;
    return phrase(span, procedure ? `${name}{${symbolName(names, procedure)}}` : name);
  });
  return atom(starts ? "initialize " : "finalize ", ...separated(starts ? printed : printed.toReversed(), ", "));
}
