/**
 * if n > 0 then sum := n; WriteLn(sum) => warning[uninitialised] at the second `sum`
 *
 * Two walks with a bit for each part find the reads that every path has set, and those that none has. Between the two,
 * a record or an array is given the benefit of the doubt. For a simple variable, a third walk follows only the paths on
 * which it is unset, and drops those whose conditions contradict one another.
 */
import { isManaged } from "../../../languages/facts/representation.ts";
import type { Complaint } from "../../../languages/kit/diagnostics.ts";
import { type Flow, isRuledOut, type Step, walk } from "../flow/flow.ts";
import type { Part, VariableKey } from "../flow/parts.ts";
import { isNoReturn, type Subject, writtenAt } from "../subject.ts";
import { type Facts, joinFacts, Reasoner } from "./facts.ts";
import { type Neighbours, Watched } from "./watched.ts";

type Read = Extract<Step, { kind: "read" }>;

/** The runtime's routines that end a path, though their headings do not say so. */
const endingRoutines =
  /^(System\.(Error|AbstractError|SafecallError|LongJmp|EndThread)|SysUtils\.(Abort|OutOfMemoryError|RaiseLastOSError)|BaseUnix\.FpExit)\b/;

/** The third walk is taken for only so many variables of a routine, so that time stays in step with its length. */
const mostSearches = ({ statements }: Flow): number => Math.max(8, Math.min(64, 40_000 / statements.length));

export const unsetVariables = (flow: Flow, subject: Subject, neighbours: Neighbours): Complaint[] =>
  flow.hasLanding ? [] : new UnsetVariables(flow, subject, neighbours).find();

class UnsetVariables {
  private readonly flow: Flow;
  private readonly subject: Subject;
  private readonly neighbours: Neighbours;
  /** The caller's read of the result. */
  private readonly returning: Read | null;
  private readonly watched: Watched;

  constructor(flow: Flow, subject: Subject, neighbours: Neighbours) {
    this.flow = flow;
    this.subject = subject;
    this.neighbours = neighbours;
    this.returning = flow.result && { kind: "read", part: flow.result, span: flow.routine.span };
    this.watched = new Watched(flow, subject.types, neighbours);
  }

  find(): Complaint[] {
    const doubtful = this.readsNotSurelySet();
    if (doubtful.size === 0) return [];
    const maybeSet = this.readsMaybeSet();
    const { addressed } = this.flow;
    const isPrivate = ({ variable }: Part): boolean =>
      typeof variable === "number" && !addressed.has(variable) && !this.neighbours.shared.has(variable);
    const reasoner = new Reasoner(this.subject.types, isPrivate);
    const found = new Map<VariableKey, Complaint>();
    const searched = new Map<Part, ReadonlySet<Read>>();
    // The result's own warning comes last, since it says less than one at a read.
    const order = (read: Read): number => (read === this.returning ? Number.MAX_SAFE_INTEGER : read.span);
    for (const read of [...doubtful].sort((a, b) => order(a) - order(b))) {
      const { part, span } = read;
      const name = this.nameOf(part);
      if (found.has(part.variable) || !name) continue;
      if (maybeSet.has(read) && !searched.has(part) && this.isSimple(part) && searched.size < mostSearches(this.flow))
        searched.set(part, this.readsWhileUnset(part, reasoner));
      if (maybeSet.has(read) && !searched.get(part)?.has(read)) continue;
      found.set(part.variable, { code: "uninitialised", message: this.message(read, name, !maybeSet.has(read)), span });
    }
    return [...found.values()];
  }

  /** The first walk: its state is the parts that every path has set. */
  private readsNotSurelySet(): Set<Read> {
    const reads = new Set<Read>();
    const atReturn = walk(this.flow, {
      atEntry: 0n,
      after: (step, set) => {
        if (
          step.kind === "read" &&
          this.watched.isMissing(step.part, set) &&
          !isManaged(this.subject.types, step.part.type)
        )
          reads.add(step);
        return this.endsPath(step) ? null : set | this.watched.setBy(step);
      },
      join: (known, arriving) => known & arriving,
    });
    if (atReturn === null) this.neighbours.neverReturning.add(this.flow.routine.name);
    else if (this.returning && this.watched.isMissing(this.returning.part, atReturn)) reads.add(this.returning);
    return reads;
  }

  /** The second: the parts that some path has set. `sum := sum + n` sets nothing that was not set before. */
  private readsMaybeSet(): Set<Read> {
    const reads = new Set<Read>();
    let operands = 0n;
    const atReturn = walk(this.flow, {
      atEntry: 0n,
      after: (step, set) => {
        if (step.kind === "read" && !this.watched.isMissing(step.part, set)) reads.add(step);
        if (step.kind !== "read" && step.kind !== "write") operands = 0n;
        else if (step.kind === "read" && !isManaged(this.subject.types, step.part.type))
          operands |= this.watched.bitOf(step.part);
        const written = this.watched.setBy(step);
        return this.endsPath(step) ? null : set | (step.kind === "write" && step.value ? written & ~operands : written);
      },
      join: (known, arriving) => known | arriving,
    });
    if (this.returning && !this.watched.isMissing(this.returning.part, atReturn ?? 0n)) reads.add(this.returning);
    return reads;
  }

  /** The third: what holds on every path that has not set this part. */
  private readsWhileUnset(part: Part, reasoner: Reasoner): Set<Read> {
    const reads = new Set<Read>();
    const bit = this.watched.bitOf(part);
    const atReturn = walk<Facts>(this.flow, {
      atEntry: new Map(),
      after: (step, facts) => {
        if (step.kind === "read" && step.part === part) reads.add(step);
        return this.endsPath(step) || this.watched.setBy(step) & bit ? null : reasoner.after(step, facts);
      },
      join: joinFacts,
    });
    if (this.returning && atReturn) reads.add(this.returning);
    return reads;
  }

  private endsPath(step: Step): boolean {
    if (step.kind !== "call") return isRuledOut(step);
    const { symbol, span } = step;
    // A function of Modula-2 fails at its END, which is the very thing to warn of.
    if (symbol === null || (symbol === "System.Fail" && span === this.flow.routine.span)) return false;
    return (
      this.neighbours.neverReturning.has(symbol) || isNoReturn(this.subject, symbol) || endingRoutines.test(symbol)
    );
  }

  private isSimple({ fields, isExact, type }: Part): boolean {
    const { types } = this.subject;
    const { kind } = types[type];
    return isExact && fields === "" && kind !== "RecordType" && kind !== "ArrayType" && !isManaged(types, type);
  }

  /** Null for a temporary of the compiler's. */
  private nameOf({ variable, fields }: Part): string | null {
    const { routine, result } = this.flow;
    if (typeof variable === "string") return null;
    if (variable === result?.variable)
      return fields ? `Result${fields}` : `the result of ${writtenAt(this.subject, routine.span)}`;
    const { name, span } = routine.locals[variable];
    return writtenAt(this.subject, span).toLowerCase() === name.toLowerCase() ? `${name}${fields}` : null;
  }

  private message(read: Read, name: string, isCertain: boolean): string {
    if (read === this.returning)
      return isCertain ? `${name} is never set` : `${name} may be unset; give it a value on every path`;
    return `${name} ${isCertain ? "is" : "may be"} read before it is set; give it a value first`;
  }
}
