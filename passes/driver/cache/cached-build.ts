/** A build that takes what it can from the program's last, and leaves itself for the next. docs/cache.md has the design. */
import type { Definition, Program } from "../../../languages/generated/Typed.ts";
import { type Diagnostic, Refusal } from "../../../languages/kit/diagnostics.ts";
import { flatten, unflatten } from "../../../languages/kit/flat.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { symbolOf } from "../../../languages/tree/mentions.ts";
import { type Built, lastWholePass, link } from "../build/link.ts";
import type { Note } from "../build/notes.ts";
import { type Product, Segment } from "../build/segment.ts";
import { compileOnThreads, type Threads } from "../build/threads.ts";
import { Compilation } from "../compilation.ts";
import { warningsBy } from "../warnings.ts";
import { Answers } from "./answers.ts";
import { type Elaboration, elaborateChanges, typedProgramOf } from "./bodies.ts";
import {
  type Cache,
  type Entry,
  entryOf,
  linesOf,
  type Outcome,
  type StoredDefinition,
  type StoredFindings,
  type Subject,
} from "./entry.ts";
import { storedFindings } from "./findings.ts";
import { hasRoomFor, StableSpans } from "./stable-spans.ts";
import { definitionOf, Subjects } from "./subjects.ts";

/** If more than this share of the definitions have changed, it is quicker to compile them all on several threads. */
const shareForThreads = 1 / 3;

/** If less than this share had to be done again, that is quicker than saving the entry, and the old one stays. */
const shareForSaving = 1 / 100;

/** The program as the linker takes it, but with stable spans. */
interface Compiled {
  readonly tables: Node;
  /** One for each of the program's definitions. */
  readonly outcomes: readonly Outcome[];
  /** What passes added of their own accord, which is never stored. */
  readonly added: readonly Product[];
}

export class CachedBuild {
  private readonly cache: Cache;
  private readonly key: string;
  private readonly earlier: Entry | undefined;
  /** The earlier build's definitions, by symbol. */
  private readonly stored: ReadonlyMap<string, StoredDefinition>;
  private readonly sources: StableSpans;
  private readonly spans: ReturnType<StableSpans["renumberings"]>;
  private readonly elaboration: Elaboration;
  /** Those of `stored` that stand for an empty definition of the program. */
  private readonly skipped: ReadonlyMap<string, StoredDefinition>;
  /** Where the passes begin that map one definition at a time. */
  private readonly stage: Compilation;
  private readonly program: Program;
  private readonly subjects: Subjects;
  private readonly subjectsByDefinition = new Map<Definition, Subject>();
  private readonly tables: string;
  private readonly newFindings = new Map<string, StoredFindings>();

  /** `read` stands just before `elaborate`. */
  constructor(read: Compilation, cache: Cache) {
    const { options, files, sources } = read.plan.setting;
    this.cache = cache;
    this.key = JSON.stringify([files.folder?.(), sources[0].path, options]);
    const lines = cache.load(this.key);
    const entry = lines && entryOf(lines);
    this.earlier = entry && hasRoomFor(sources, entry.sources) ? entry : undefined;
    this.stored = new Map(this.earlier?.definitions.map((stored) => [stored.subject.symbol, stored]));
    this.sources = new StableSpans(sources, this.earlier?.sources, cache.digest);
    this.spans = this.sources.renumberings(sources);
    this.elaboration = elaborateChanges(read, this.earlier, this.spans.toStable, cache.digest);
    this.skipped = new Map([...this.stored].filter(([symbol]) => this.elaboration.skipped.has(symbol)));
    this.stage = this.elaboration.typed.after(lastWholePass);
    this.program = typedProgramOf(this.stage);
    this.subjects = new Subjects(this.program.types, this.spans.toStable, cache.digest);
    this.tables = this.subjects.fingerprintOfTables(this.program);
  }

  async finish(threads: Threads | undefined, findsWarnings: boolean): Promise<Built> {
    let warnings: readonly Diagnostic[] | undefined = findsWarnings ? undefined : [];
    const findWarnings = (): readonly Diagnostic[] => (warnings ??= this.warnings());
    const shared = threads && this.isMostlyNew() ? await this.compileAll(threads, findWarnings) : null;
    const { tables, outcomes, added } = shared ?? this.compileChanges();
    const code = [...outcomes.map((outcome) => outcome.code()), ...added.map(({ definitions }) => definitions)];
    const built = { warnings: findWarnings(), image: link(this.stage.plan, tables, code, { span: this.spans.toTrue }) };
    const { definitions } = this.program;
    const compiled = definitions.filter((each, at) => outcomes[at] !== this.stored.get(symbolOf(each))?.outcome).length;
    this.save(outcomes, compiled);
    const elaborated = definitions.length - this.skipped.size;
    return { ...built, work: { definitions: definitions.length, elaborated, compiled } };
  }

  private warnings(): Diagnostic[] {
    const shortcut = storedFindings(this.skipped, this.newFindings, this.spans, this.cache.digest);
    return warningsBy(this.elaboration.typed, shortcut);
  }

  private subjectOf(definition: Definition): Subject {
    const known = this.skipped.get(symbolOf(definition))?.subject ?? this.subjectsByDefinition.get(definition);
    const subject = known ?? this.subjects.of(definition);
    this.subjectsByDefinition.set(definition, subject);
    return subject;
  }

  /** What the same definition gave before, with the same tables. */
  private earlierOutcomeOf(definition: Definition): Outcome | undefined {
    const stored = this.earlier?.tables === this.tables ? this.stored.get(symbolOf(definition)) : undefined;
    return stored && stored.subject.fingerprint === this.subjectOf(definition).fingerprint ? stored.outcome : undefined;
  }

  private isMostlyNew(): boolean {
    const { definitions } = this.program;
    return definitions.filter((each) => !this.earlierOutcomeOf(each)).length > shareForThreads * definitions.length;
  }

  /** As the passes are given it: with its body, and with stable spans. */
  private prepared(definition: Definition): Definition {
    const isReady = !this.spans.toStable && !this.skipped.has(symbolOf(definition));
    return isReady ? definition : definitionOf(this.subjectOf(definition));
  }

  private stageWith(definitions: readonly Definition[]): Compilation {
    const { plan, language, done } = this.stage;
    const bare: Program = { ...this.program, types: [], definitions: [] };
    const text = flatten([bare], language.traversal, { span: this.spans.toStable });
    const [stable] = unflatten<Program>(text, language.traversal);
    const program: Program = { ...stable, types: this.program.types, definitions };
    return new Compilation(plan, program, done);
  }

  private async compileAll(threads: Threads, findWarnings: () => unknown): Promise<Compiled | null> {
    const { definitions } = this.program;
    const meanwhile = (): void => {
      findWarnings();
      for (const definition of definitions) this.subjectOf(definition);
    };
    const stage = this.stageWith(definitions.map((definition) => this.prepared(definition)));
    const assembly = await compileOnThreads(stage, threads, { isTraced: true, meanwhile });
    if (!assembly) return null;
    const answers = new Answers(this.cache.digest);
    const outcomes = assembly.products.slice(0, definitions.length).map((product) => {
      const outcome = answers.outcomeOf(product);
      answers.add(outcome);
      return outcome;
    });
    return { tables: assembly.tables, outcomes, added: assembly.products.slice(definitions.length) };
  }

  private compileChanges(): Compiled {
    const { plan } = this.stage;
    try {
      const segment = new Segment(this.stageWith([]), plan.steps.length - 1, true);
      const answers = new Answers(this.cache.digest);
      const outcomes = this.program.definitions.map((definition) => {
        const earlier = this.earlierOutcomeOf(definition);
        const isGood = earlier !== undefined && answers.agreeWith(earlier);
        if (isGood) restoreNotes(segment, earlier);
        const outcome = isGood ? earlier : answers.outcomeOf(segment.compile([this.prepared(definition)]));
        answers.add(outcome);
        return outcome;
      });
      return { tables: segment.tables, outcomes, added: [segment.close()] };
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      const placed = error.diagnostics.map((each) => ({ ...each, span: this.spans.toTrue?.(each.span) ?? each.span }));
      throw new Refusal(placed).quoting(plan.setting.sources);
    }
  }

  private save(outcomes: readonly Outcome[], compiled: number): void {
    const { outline, isOutlineStale } = this.elaboration;
    const examined = [...this.newFindings.keys()].filter((symbol) => this.skipped.has(symbol)).length;
    if (!isOutlineStale && compiled + examined < shareForSaving * outcomes.length) return;
    const definitions = this.program.definitions.map((definition, at): StoredDefinition => {
      const subject = this.subjectOf(definition);
      const findings = this.newFindings.get(subject.symbol) ?? this.skipped.get(subject.symbol)?.findings;
      return { subject, outcome: outcomes[at], findings };
    });
    const { sources, tables, program } = this;
    this.cache.save(this.key, linesOf({ sources, outline, types: program.types, tables, definitions }));
  }
}

function restoreNotes({ notes }: Segment, outcome: Outcome): void {
  let parsed: readonly Note[] | undefined;
  const read = (): readonly Note[] => (parsed ??= JSON.parse(outcome.notes()));
  for (const [symbol] of outcome.writes) notes.restore(symbol, read);
}
