/**
 * procedure P(x: TLease); var y: TLease; S  =>  addRefRecords(x); initializeRecords(y); try S finally finalizeRecords(x); ...
 *
 * Says when fpc runs the management operators of a routine's variables. `record-statements.ts` does the same for its body.
 */

import { hasOperators, type Types } from "../../../../../languages/facts/representation.ts";
import { programSymbols } from "../../../../../languages/facts/runtime.ts";
import * as tree from "../../../../../languages/generated/AnyTree.ts";
import type { LocalId } from "../../../../../languages/kit/ids.ts";
import { holdsInterface } from "../../../../tree/kit/interfaces.ts";
import { RoutineEditor } from "../../../../tree/kit/routine-editor.ts";
import { operatedBody } from "./record-statements.ts";

interface Surroundings {
  /** How many locals the routine had before it got hidden ones for results. It finalizes those already. */
  readonly declared: number;
  readonly inner: readonly tree.Node[];
  readonly startUp: readonly tree.Stmt[];
}

/** The statements that start units and static variables, which come before any hidden variable; and the routine without. */
export function splitStartUp(routine: tree.Routine): [readonly tree.Stmt[], tree.Routine] {
  const { name, body } = routine;
  if (body.kind !== "Block" || (name !== programSymbols.main && !name.endsWith(".initialization")))
    return [[], routine];
  let count = body.body.findIndex(({ kind }) => kind === "InitializeUnits") + 1;
  while (body.body[count]?.kind === "Initialize") count++;
  return [body.body.slice(0, count), { ...routine, body: { ...body, body: body.body.slice(count) } }];
}

/** The locals of a routine that it or the routines inside it mention. */
function usedLocals(routine: tree.Routine, inner: readonly tree.Node[]): Set<LocalId> {
  const used = new Set<LocalId>();
  function visit(node: tree.Node, depth: number): void {
    if ((node.kind === "Local" && depth === 0) || (node.kind === "Outer" && node.up === depth)) used.add(node.local);
    tree.forEachChild(node, (child) =>
      visit(child, node.kind === "Nest" && child !== node.routine ? depth + 1 : depth),
    );
  }
  visit(routine.body, 0);
  for (const definition of inner) visit(definition, 1);
  return used;
}

export function withOperators(
  routine: tree.Routine,
  { declared, inner, startUp }: Surroundings,
  types: Types,
): tree.Routine {
  const { span } = routine;
  const isOperated = ({ type }: tree.Place): boolean => hasOperators(types, type);
  const result = routine.result?.kind === "Local" ? routine.result : null;
  const passedResult = result && isOperated(result) ? result.local : null;
  const parameters = new Map(routine.parameters.map((parameter) => [parameter.local, parameter]));
  const variables = routine.locals.flatMap((declaration, local) =>
    declaration.kind === "Variable" && local !== result?.local ? [tree.Local(local, declaration.type, span)] : [],
  );
  const used = variables.some(isOperated) ? usedLocals(routine, inner) : new Set();

  function start(variable: tree.Local): tree.Stmt[] {
    const { local, type } = variable;
    const parameter = parameters.get(local);
    if (!parameter) return used.has(local) ? [tree.Manage("initialize", variable, span)] : [];
    if (parameter.kind === "ValueParameter" && !parameter.borrowed) return [tree.Manage("addRef", variable, span)];
    const isOut = parameter.kind === "RefParameter" && parameter.mode === "out";
    return isOut ? [tree.Manage("initialize", tree.Referent(local, type, span), span)] : [];
  }

  /** Interfaces take their turns too, since the program can tell. */
  function end(variable: tree.Local): tree.Stmt[] {
    const parameter = parameters.get(variable.local);
    if (parameter ? parameter.kind !== "ValueParameter" || parameter.borrowed : !used.has(variable.local)) return [];
    if (isOperated(variable)) return [tree.Manage("finalize", variable, span)];
    return holdsInterface(types, variable.type) ? [tree.Finalize(variable, span)] : [];
  }

  const [own, hidden] = [
    variables.filter(({ local }) => local < declared),
    variables.filter(({ local }) => local >= declared),
  ];
  const starts = [...own, ...hidden.toReversed()].filter(isOperated).flatMap(start);
  const ends = own.flatMap(end);
  const editor = new RoutineEditor();
  return editor.edit(routine, () => {
    const inside = operatedBody(routine.body, passedResult, types, editor);
    const guarded = ends.some(({ kind }) => kind === "Manage")
      ? tree.TryFinally(inside, tree.Block(ends, span), span)
      : inside;
    const first = [...startUp.map((step) => operatedBody(step, null, types, editor)), ...starts];
    const body = first.length > 0 ? tree.Block([...first, guarded], span) : guarded;
    if (passedResult === null) return body === routine.body ? routine : { ...routine, body };
    return {
      ...routine,
      body,
      parameters: [...routine.parameters, tree.ResultParameter(passedResult, span)],
      result: null,
    };
  });
}
