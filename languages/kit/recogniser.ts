/**
 * Says whether data is a program of a language, but not why it is not. `verify` asks after every pass, so each form has
 * code of its own, and a definition that was seen at an earlier stage is not walked again.
 */
import type { Form, Grammar, Sorts } from "./define.ts";
import { emitFit } from "./emit-fit.ts";
import { tableNames } from "./fields.ts";
import { knownForms } from "./forms-in.ts";
import type { Node } from "./node.ts";

type Fit = (node: Node, walk: Walk) => boolean;

/** How many entries each table has, for the ids in the node at hand. */
type TableSizes = Readonly<Record<string, number>>;

/** A form as a member of a sort. Languages that have the same share it. */
interface Member {
  readonly sort: string;
  readonly kind: string;
  readonly form: Form;
  /** Made when the form first comes up. */
  fit: Fit | null;
  /** The list that it was last added to. */
  listedIn: Member[] | null;
}

/** The members of each sort, by their kinds. */
type Members = Readonly<Record<string, ReadonlyMap<unknown, Member>>>;

/** The tables of a program or a routine hide those around it. */
function withTables(fit: Fit): Fit {
  return (node, walk) => {
    const outer = walk.sizes;
    const sizes = { ...outer };
    for (const name of tableNames) {
      const table = Reflect.get(node, name);
      if (Array.isArray(table)) sizes[name] = table.length;
    }
    walk.sizes = sizes;
    const fits = fit(node, walk);
    walk.sizes = outer;
    return fits;
  };
}

function fitOf({ sort, kind, form }: Member): Fit {
  const fit = new Function("node", "walk", emitFit(kind, form)) as Fit;
  return sort === "Program" || kind === "Routine" ? withTables(fit) : fit;
}

const membersByForm = new WeakMap<Form, Member[]>();

function memberFor(sort: string, kind: string, form: Form): Member {
  const known = membersByForm.get(form) ?? [];
  const member = known.find((each) => each.sort === sort && each.kind === kind) ?? {
    sort,
    kind,
    form,
    fit: null,
    listedIn: null,
  };
  if (!known.includes(member)) membersByForm.set(form, [...known, member]);
  return member;
}

const membersBySorts = new WeakMap<Sorts, Members>();

function membersOf(sorts: Sorts): Members {
  const ofSort = (sort: string): Map<string, Member> =>
    new Map(Object.entries(sorts[sort]).map(([kind, form]) => [kind, memberFor(sort, kind, form)]));
  const members =
    membersBySorts.get(sorts) ?? Object.fromEntries(Object.keys(sorts).map((sort) => [sort, ofSort(sort)]));
  membersBySorts.set(sorts, members);
  return members;
}

/** What a definition that fitted needs of any language and program that it is to fit again. */
const needs = new WeakMap<Node, { readonly members: readonly Member[]; readonly sizes: TableSizes }>();

const noTables: TableSizes = Object.fromEntries(tableNames.map((name) => [name, Infinity]));

/** What the code of the forms is given. */
class Walk {
  readonly sorts: Members;
  sizes = noTables;
  private met: Member[] = [];

  constructor(sorts: Members) {
    this.sorts = sorts;
  }

  meet(member: Member): Fit {
    if (member.listedIn !== this.met) {
      member.listedIn = this.met;
      this.met.push(member);
    }
    member.fit ??= fitOf(member);
    return member.fit;
  }

  fits(sort: string, node: Node): boolean {
    const member = this.sorts[sort].get(node?.kind);
    return member !== undefined && this.meet(member)(node, this);
  }

  definitionFits(sort: string, definition: Node): boolean {
    const { sorts, sizes } = this;
    const known = needs.get(definition);
    const isAllowed = (member: Member): boolean => sorts[member.sort]?.get(member.kind) === member;
    if (known?.members[0].sort === sort && known.members.every(isAllowed))
      if (tableNames.every((name) => known.sizes[name] <= sizes[name])) return true;
    const members: Member[] = [];
    this.met = members;
    const fits = this.fits(sort, definition);
    this.met = [];
    if (!fits) return false;
    needs.set(definition, { members, sizes });
    knownForms.set(definition, new Set(members.map(({ kind }) => kind)));
    return true;
  }
}

export const isProgramOf = ({ sorts }: Grammar, data: unknown): boolean =>
  new Walk(membersOf(sorts)).fits("Program", data as Node);
