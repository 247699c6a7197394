/** Writes a routine at the moment that a statement or expression wants to call one. */
import { Frame, type Variable } from "./frame.ts";
import { Scope } from "./scope.ts";
import { applied, assignment, bare, type Lines, writeLine } from "./text.ts";
import type { Type } from "./type.ts";

/** What code may do besides changing its own locals: nothing, write output, or also change what others can see. */
export type Effects = "none" | "output" | "any";

export interface Argument {
  readonly text: string;
  /** Statements for before and after the call. Only a routine with `any` effects may need them. */
  readonly before?: Lines;
  readonly after?: Lines;
}

export interface Parameter {
  /** As in a heading. */
  readonly declaration: string;
  readonly name: string;
  /** What the body may use, once `prologue` has run. */
  readonly variable?: Variable;
  readonly prologue?: string;
  argument(caller: Scope): Argument;
}

export interface Signature {
  readonly parameters: readonly Parameter[];
  readonly result?: Type;
  readonly effects: Effects;
}

export interface Routine extends Signature {
  readonly name: string;
  /** About how many statements a call executes. */
  readonly cost: number;
  /** The exception classes that a call may raise. */
  readonly raises: readonly string[];
}

export function signatureFor(scope: Scope, effects: Effects, result?: Type): Signature {
  const { dice, draft } = scope;
  const parameter = (): Parameter | undefined =>
    dice.firstOf(draft.features, ({ parameters = [] }) => dice.firstOf(parameters, (rule) => rule(scope, effects)));
  return {
    parameters: dice.several(dice.percent(10) ? 0 : 1, 3, parameter).flatMap((each) => each ?? []),
    result,
    effects,
  };
}

/** With no name, it is a procedural type. */
export function heading(name: string, { parameters, result }: Signature): string {
  const list = parameters.length > 0 ? `(${parameters.map(({ declaration }) => declaration).join("; ")})` : "";
  return result ? `${`function ${name}`.trim()}${list}: ${result.name}` : `${`procedure ${name}`.trim()}${list}`;
}

/** Prints variables, a few to a line. */
export function printAll(scope: Scope, variables: readonly Variable[]): Lines {
  const printed = variables.flatMap(({ name, type }) => type.print(scope, name));
  return printed.flatMap((_, index) => (index % 6 === 0 ? writeLine(printed.slice(index, index + 6)) : []));
}

/** Statements, then something that lets their work be seen. */
export function usualBody(scope: Scope, { result, effects }: Signature): Lines {
  const { dice, here } = scope;
  const body = scope.block(effects === "none" ? 2 : 3);
  const shown = effects === "none" ? [] : printAll(scope, here.frame.variables.slice(0, here.repeats > 4 ? 1 : 4));
  return [...body, ...shown, ...(result && dice.percent(50) ? [assignment("Result", scope.varying(result))] : [])];
}

/** Declares a routine in `parent`, which is the caller's frame or one around it. */
export function define(
  caller: Scope,
  parent: Frame,
  signature: Signature,
  body: (scope: Scope, signature: Signature, name: string) => Lines = usualBody,
  name: string = caller.draft.fresh(signature.result ? "Fun" : "Proc"),
): Routine {
  const { draft, dice, here } = caller;
  const { parameters, result, effects } = signature;
  // In fpc, a function that raises may already have changed the variable that its result is for.
  const raises = effects === "none" || (result && draft.dialect.portable) ? [] : here.caught;
  const frame = new Frame(parent);
  const jumps = dice.percent(50) ? ["Exit;"] : [];
  const scope = Scope.enter(draft, frame, effects, {
    repeats: here.repeats,
    nesting: here.nesting,
    jumps,
    caught: raises,
  });
  const workBefore = draft.work;
  draft.room--;

  frame.variables.push(...parameters.flatMap(({ variable }) => variable ?? []));
  frame.prologue.push(...parameters.flatMap(({ prologue }) => prologue ?? []));
  const first = result ? [assignment("Result", scope.but({ depth: 1 }).value(result))] : [];
  // It is no variable of the frame, since an inner function has a Result of its own.
  const own: Variable[] = result ? [{ name: "Result", type: result, storage: "own" }] : [];
  const mayChange = (variable: Variable): boolean => own.includes(variable) || scope.here.mayChange(variable);
  const rest = body(scope.exposing(...own).but({ mayChange }), signature, name);

  const inline = !draft.dialect.portable && !name.includes(".") && dice.percent(15) ? " inline;" : "";
  parent.routineLines.push(`${heading(name, signature)};${inline}`, ...frame.lines([...first, ...rest], "end;"));
  return { ...signature, name, raises, cost: (draft.work - workBefore) / here.repeats + 1 };
}

export function call(scope: Scope, { name, parameters, cost }: Routine): Required<Argument> {
  scope.draft.work += cost * scope.here.repeats;
  const args = parameters.map((parameter) => parameter.argument(scope));
  return {
    text: applied(name, ...args.map(({ text }) => bare(text))),
    before: args.flatMap(({ before = [] }) => before),
    after: args.flatMap(({ after = [] }) => after),
  };
}

/** A call as a whole statement. A result goes to a whole variable, which the call cannot move. */
export function callStatement(scope: Scope, routine: Routine): Lines {
  const { text, before, after } = call(scope, routine);
  const kept = scope.dice.percent(90) ? routine.result : undefined;
  const statement = kept
    ? assignment(
        scope.target(kept, ({ isWhole }) => isWhole),
        text,
      )
    : `${text};`;
  return [...before, statement, ...after];
}
