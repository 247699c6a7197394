/** The variables of a running program. Late languages have lost names and types, so those come from earlier stages. */
import * as tree from "../../../../languages/generated/AnyTree.ts";
import type { Node } from "../../../../languages/kit/node.ts";
import type { Observed } from "../../../../languages/machine/machine.ts";
import type { Thread } from "../../../../languages/machine/threads.ts";
import type { Compilation } from "../../../../passes/driver/compilation.ts";
import type { Cell } from "./values.ts";

export interface Variable extends Cell {
  readonly name: string;
}

export type Threadvar = tree.ThreadVariable | tree.ThreadSlot;

const isTree = (program: Node): program is tree.Program => "threads" in program && "types" in program;

function globalsIn(definition: tree.Definition): tree.GlobalVariable[] {
  if (definition.kind === "Specialisation") return definition.definitions.flatMap(globalsIn);
  return definition.kind === "GlobalVariable" ? [definition] : [];
}

function threadvarsIn({ threads }: tree.Program): readonly Threadvar[] {
  if (threads.kind === "ThreadVariables") return threads.variables;
  return threads.kind === "ThreadLayout" ? threads.slots : [];
}

/** What the last program that has any declares, with its types. */
function lastDeclared<T>(
  programs: readonly tree.Program[],
  declared: (program: tree.Program) => readonly T[],
): { readonly all: readonly T[]; readonly types: tree.Program["types"] } {
  const program = programs.findLast((each) => declared(each).length > 0);
  return { all: program ? declared(program) : [], types: program?.types ?? [] };
}

export class Variables {
  /** Whether the run has met locals that are only registers or slots. */
  hasUnnamedLocals = false;
  private readonly globals;
  private readonly declaredThreadvars;
  /** The locals that the source declares. Those that passes add would only crowd them out. */
  private readonly sourceLocals = new Set<string>();
  private readonly localTypes: tree.Program["types"];

  /** `stages` lead up to the one that runs. */
  constructor(stages: readonly Compilation[]) {
    const programs = stages.map(({ program }) => program).filter(isTree);
    this.globals = lastDeclared(programs, ({ definitions }) => definitions.flatMap(globalsIn));
    this.declaredThreadvars = lastDeclared(programs, threadvarsIn);
    this.localTypes = programs.at(-1)?.types ?? [];
    for (const first of programs.slice(0, 1))
      tree.forEachNode(first, (node) => {
        if (node.kind === "Variable") this.sourceLocals.add(`${node.span} ${node.name}`);
      });
  }

  get threadvars(): readonly Threadvar[] {
    return this.declaredThreadvars.all;
  }

  /** Undefined while a threadvar with no offset has not been used. */
  cellOf(thread: Thread, threadvar: Threadvar): Cell | undefined {
    const { name, type } = threadvar;
    const address = threadvar.kind === "ThreadSlot" ? thread.block + threadvar.offset : thread.threadvars.get(name);
    return address === undefined ? undefined : { address, types: this.declaredThreadvars.types, type };
  }

  /** The globals that the run has used, then each thread's threadvars and locals. */
  *all({ symbols, threads }: Observed): Generator<Variable> {
    for (const { name, type } of this.globals.all) {
      const address = symbols.placeOf(name);
      if (address !== undefined) yield { name, address, types: this.globals.types, type };
    }
    for (const thread of threads.filter(({ ended }) => !ended))
      for (const variable of this.ofThread(thread))
        yield threads.length === 1 ? variable : { ...variable, name: `thread ${thread.id}: ${variable.name}` };
  }

  private *ofThread(thread: Thread): Generator<Variable> {
    for (const threadvar of this.threadvars) {
      const cell = this.cellOf(thread, threadvar);
      if (cell) yield { ...cell, name: threadvar.name };
    }
    if ("entry" in thread.progress) return;
    this.hasUnnamedLocals ||= !thread.progress.variables;
    for (const { routine, name, span, address, type } of thread.progress.variables?.() ?? []) {
      if (type === null) this.hasUnnamedLocals = true;
      else if (this.sourceLocals.has(`${span} ${name}`))
        yield { name: `${routine.split("(")[0]}.${name}`, address, types: this.localTypes, type };
    }
  }
}
