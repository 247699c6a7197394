/** Edits that do away with a routine, its nesting, its parameters or its result, and that mend its calls to match. */
import {
  Assign,
  type Call,
  Compound,
  type Declaration,
  type Module,
  Name,
  type Node,
  type Parameters,
  Perform,
  type Routine,
  type Stmt,
  Variables,
} from "../../languages/generated/AnySyntax.ts";
import { usesIn } from "./declarations.ts";
import { type Edit, nodesIn, replacing } from "./edits.ts";

type Change = [Node, Node];

const isNamed = (node: Node, name: string): boolean =>
  node.kind === "Name" && node.name.toLowerCase() === name.toLowerCase();

const callsOf = ({ name }: Routine, root: Node): Call[] =>
  nodesIn(root).flatMap((node) => (node.kind === "Call" && isNamed(node.callee, name) ? [node] : []));

const oneByOne = ({ signature }: Routine): Parameters[] =>
  signature.parameters.flatMap((group) => group.names.map((name) => ({ ...group, names: [name] })));

/** Puts declarations in place of a routine's, wherever that is. */
function declaring(routine: Routine, module: Module, declarations: readonly Declaration[]): Change {
  const spliced = (all: readonly Declaration[]): Declaration[] =>
    all.flatMap((each) => (each === routine ? declarations : [each]));
  const home = nodesIn(module).find((node) => node.kind === "Block" && node.declarations.includes(routine));
  return home?.kind === "Block"
    ? [home, { ...home, declarations: spliced(home.declarations) }]
    : [module, { ...module, implementationDeclarations: spliced(module.implementationDeclarations) }];
}

/** For a routine with one call, which is a statement: its parameters become variables, or the arguments themselves. */
function inlined(routine: Routine, module: Module): Edit[] {
  const [call, ...others] = callsOf(routine, module);
  const statement = nodesIn(module).find(
    (node) =>
      (node.kind === "Perform" && (node.call === call || isNamed(node.call, routine.name))) ||
      (node.kind === "Assign" && node.value === call),
  );
  const { body } = routine;
  if (!body || !statement || others.length > 0) return [];
  const parameters = oneByOne(routine).map((parameter, index) => ({
    ...parameter,
    value: call?.args[index] ?? parameter.initial,
  }));
  const renamed = (name: string, to: Node): Change[] =>
    nodesIn(body).flatMap((node): Change[] => (isNamed(node, name) ? [[node, to]] : []));
  const result = statement.kind === "Assign" ? renamed("Result", statement.target) : [];

  return [false, true].map((keepsVariables) => {
    const byValue = parameters.filter(({ passing }) => keepsVariables && passing === "value");
    const variables = byValue.flatMap(({ names, type }) => (type ? [Variables(names, type, null)] : []));
    const bindings = byValue.flatMap(({ names, value }): Stmt[] => (value ? [Assign(Name(names[0].name), value)] : []));
    const substituted = parameters.flatMap((each) =>
      each.value && !byValue.includes(each) ? renamed(each.names[0].name, each.value) : [],
    );
    const moved = declaring(routine, module, [...variables, ...body.declarations]);
    return new Map([moved, [statement, Compound([...bindings, ...body.body])], ...result, ...substituted]);
  });
}

/** Declares a routine's inner routines before it. */
function unnested(routine: Routine, module: Module): Edit[] {
  const { body } = routine;
  const inner = body?.declarations.filter(({ kind }) => kind === "Routine") ?? [];
  if (!body || inner.length === 0) return [];
  const emptied = {
    ...routine,
    body: { ...body, declarations: body.declarations.filter((each) => !inner.includes(each)) },
  };
  return [new Map([declaring(routine, module, [...inner, emptied])])];
}

/** Drops parameters that the body does not mention, and their arguments. */
function fewerParameters(routine: Routine, module: Module): Edit[] {
  const { signature, body } = routine;
  const isUsed = body ? usesIn(body) : (): boolean => true;
  const parameters = oneByOne(routine);
  const unused = parameters.filter(({ names }) => !isUsed(names[0].name));
  return [unused, ...unused.map((each) => [each])].map((dropped) => {
    const stays = (_: unknown, index: number): boolean => !dropped.includes(parameters[index]);
    const calls = callsOf(routine, module).map((call): Change => [call, { ...call, args: call.args.filter(stays) }]);
    return new Map<Node, Node>([[signature, { ...signature, parameters: parameters.filter(stays) }], ...calls]);
  });
}

function asProcedure(routine: Routine, module: Module): Edit[] {
  const { signature, body } = routine;
  if (!signature.result || !body) return [];
  const calls: readonly Node[] = callsOf(routine, module);
  const changes = [
    ...nodesIn(body).flatMap((node): Change[] =>
      node.kind === "Assign" && isNamed(node.target, "Result") ? [[node, Compound([])]] : [],
    ),
    ...nodesIn(module).flatMap((node): Change[] =>
      node.kind === "Assign" && calls.includes(node.value) ? [[node, Perform(node.value)]] : [],
    ),
  ];
  return [new Map<Node, Node>([[signature, { ...signature, isFunction: false, result: null }], ...changes])];
}

export const simplerRoutines = (node: Node, module: Module): Edit[] =>
  node.kind === "Routine" && node.body && node.owners.length === 0
    ? [inlined, unnested, fewerParameters, asProcedure].flatMap((edits) => edits(node, module))
    : [];

/** A statement, cut down to one of the calls of the program's own routines that it makes. */
export function justTheCall(node: Node, module: Module): Edit[] {
  if (!["Assign", "Perform", "If", "For", "While", "Case"].includes(node.kind)) return [];
  const calls = nodesIn(module).flatMap((each) => (each.kind === "Routine" ? callsOf(each, node) : []));
  return calls.map((call) => new Map([[node, Perform(call)]]));
}

/** A routine's statements, or one of them, as the whole main program, with the routine's own declarations. */
export function asMainProgram(node: Node, module: Module): Edit[] {
  if (node.kind !== "Routine" || !node.body) return [];
  const { declarations, body } = node.body;
  const emptied = { ...node, body: { ...node.body, declarations: [], body: [] } };
  const others = module.implementationDeclarations.map((each) => (each === node ? emptied : each));
  const implementationDeclarations = [...others, ...declarations];
  return replacing(
    module,
    [...body.map((each) => [each]), body].map((initialization) => ({
      ...module,
      implementationDeclarations,
      initialization,
    })),
  );
}
