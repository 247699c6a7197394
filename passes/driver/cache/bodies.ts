/**
 * Elaborates a program but for the bodies that the cache has. A body means what it meant before if its own syntax is the
 * same, and so is every declaration, and no body that was edited has or had an effect on the others.
 */
import { Block, type Declaration, Decoded, Nil, type Program } from "../../../languages/generated/Decoded.ts";
import { type Type, Typed, type Program as TypedProgram } from "../../../languages/generated/Typed.ts";
import { Refusal } from "../../../languages/kit/diagnostics.ts";
import { flatten, type Renumbering } from "../../../languages/kit/flat.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { Compilation } from "../compilation.ts";
import { elaborated } from "../warnings.ts";
import type { BodyLog, BodyNote } from "./body-log.ts";
import type { Digest, Entry, Outline } from "./entry.ts";

export interface Elaboration {
  readonly typed: Compilation;
  /** The symbols of the definitions that are empty in `typed`, because the cache has them. */
  readonly skipped: ReadonlySet<string>;
  readonly outline?: Outline;
  /** Whether the earlier outline would fail the next build too. */
  readonly isOutlineStale: boolean;
}

/** The digests of an outline, with the syntax by which `elaborate` knows each body. */
interface Digests {
  readonly declarations: string;
  readonly bodies: readonly { readonly node: Node; readonly digest: string }[];
}

function digestsOf(program: Program, digestOf: (nodes: readonly Node[]) => string): Digests {
  const bodies: Digests["bodies"][number][] = [];
  function heading(node: Declaration): Declaration {
    const body = node.kind === "TypedConstant" ? node.value : node.kind === "Routine" && node.body;
    if (!body) return node;
    bodies.push({ node: body, digest: digestOf([body]) });
    return { ...node, ...(node.kind === "Routine" ? { body: Block([], [], 0) } : { value: Nil(0) }) };
  }
  const modules = program.modules.map((node) => {
    const interfaceDeclarations = node.interfaceDeclarations.map(heading);
    const implementationDeclarations = node.implementationDeclarations.map(heading);
    bodies.push({ node, digest: digestOf(node.initialization) + digestOf(node.finalization) });
    return { ...node, interfaceDeclarations, implementationDeclarations, initialization: [], finalization: [] };
  });
  const headings: Program = { ...program, modules };
  return { declarations: digestOf([headings]), bodies };
}

/** One such type changes how every routine is elaborated, and makes it matter which variables are used. */
const hasManagedRecords = (types: readonly Type[]): boolean => types.some(({ kind }) => kind === "ManagedRecordType");

const mayBeEdited = (note: BodyNote | undefined): boolean => note !== undefined && note.effects !== "shared";

const newLog = (types: BodyLog["types"], skipped: BodyLog["skipped"]): BodyLog => ({
  types,
  skipped,
  notes: new Map(),
  facts: "",
});

const isPascal = (stage: Compilation, _program: Node): _program is Program => stage.language === Decoded;

export function typedProgramOf({ language, program }: Compilation): TypedProgram {
  const isTyped = (_program: Node): _program is TypedProgram => language.traversal === Typed.traversal;
  if (isTyped(program)) return program;
  throw new Error(`a program in ${language.name} has no types`);
}

export function elaborateChanges(
  read: Compilation,
  earlier: Entry | undefined,
  toStable: Renumbering["span"],
  digest: Digest,
): Elaboration {
  const { plan, program, done } = read;
  // With -g, every body leaves notes for the debugger.
  if (!isPascal(read, program) || plan.setting.options.debugInfo)
    return { typed: elaborated(read), skipped: new Set(), isOutlineStale: false };
  const digests = digestsOf(program, (nodes) => digest(flatten(nodes, Decoded.traversal, { span: toStable })));

  const notesIn = ({ skipped, notes }: BodyLog): Outline["bodies"] =>
    digests.bodies.map(({ node, digest }) => ({ digest, note: skipped.get(node) ?? notes.get(node) }));

  function elaborate(log: BodyLog): Elaboration {
    const typed = elaborated(new Compilation({ ...plan, setting: { ...plan.setting, bodies: log } }, program, done));
    const hasSpecialisations = typedProgramOf(typed).definitions.some(({ kind }) => kind === "Specialisation");
    return {
      typed: new Compilation(plan, typed.program, typed.done),
      skipped: new Set(Array.from(log.skipped.values(), ({ symbol }) => symbol)),
      outline: { declarations: digests.declarations, bodies: notesIn(log), facts: log.facts, hasSpecialisations },
      isOutlineStale: false,
    };
  }

  /** Undefined if that may give another program than elaborating it all, or other errors. */
  function elaborateEdited(entry: Entry, before: Outline): Elaboration | undefined {
    const edited = digests.bodies.flatMap(({ digest }, at) => (digest === before.bodies[at].digest ? [] : [at]));
    const mayAllBeEdited = (bodies: Outline["bodies"]): boolean => edited.every((at) => mayBeEdited(bodies[at].note));
    if (!mayAllBeEdited(before.bodies)) return undefined;
    const log = newLog(entry.types, skippable(digests, entry, before));
    try {
      const elaboration = elaborate(log);
      const keepsFacts = log.facts === before.facts && !hasManagedRecords(typedProgramOf(elaboration.typed).types);
      return keepsFacts && mayAllBeEdited(notesIn(log)) ? elaboration : undefined;
    } catch (error) {
      if (error instanceof Refusal && !mayAllBeEdited(notesIn(log))) return undefined;
      throw error;
    }
  }

  const hasSameDeclarations = earlier?.outline?.declarations === digests.declarations;
  const maySkip = earlier?.outline && hasSameDeclarations && !hasManagedRecords(earlier.types);
  const partial = maySkip && earlier.outline && elaborateEdited(earlier, earlier.outline);
  return partial || { ...elaborate(newLog([], new Map())), isOutlineStale: !hasSameDeclarations || !!maySkip };
}

function skippable({ bodies }: Digests, { definitions }: Entry, before: Outline): Map<Node, BodyNote> {
  // Which parts of a specialisation are made, and where they go, depends on the code that names them.
  const subjects = definitions.filter(({ subject }) => !(before.hasSpecialisations && subject.mayNameSpecialisation));
  const stored = new Set(subjects.map(({ subject }) => subject.symbol));
  return new Map(
    bodies.flatMap(({ node, digest }, at) => {
      const { note, digest: earlier } = before.bodies[at];
      return digest === earlier && note?.effects === "none" && stored.has(note.symbol) ? [[node, note]] : [];
    }),
  );
}
