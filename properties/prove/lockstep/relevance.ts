/** A path has many conditions, and few of them bear on any one question. To leave some out is sound. */
import { coneOf } from "../smt/cone.ts";
import { conditionsOf, type Path } from "../symbolic/path.ts";
import { isConstant, isValueTerm, type Term } from "../terms/term.ts";

/** How many terms to look through for a condition's unknowns, and how many conditions may link one to the goal. */
const [depth, maxLinks] = [60, 3];

const isLeaf = (term: Term): boolean => isValueTerm(term) && ["unknown", "load", "fails"].includes(term.operator);

const leavesOf = (term: Term): Term[] => coneOf([term], isValueTerm, depth).terms.filter(isLeaf);

/** A goal, and the conditions of a path that have an unknown in common with it or with one another. */
export function bearingOn(goal: Term, path: Path): Term[] {
  const facts = conditionsOf(path).map((fact) => ({ fact, leaves: leavesOf(fact) }));
  // That a path is impossible is most likely due to its last conditions.
  const chosen = new Set(isConstant(goal) ? [goal, ...facts.slice(0, 3).map(({ fact }) => fact)] : [goal]);
  const known = new Set([...chosen].flatMap(leavesOf));
  for (let links = 0; links < maxLinks; links++) {
    for (const { fact, leaves } of facts.filter((each) => each.leaves.some((leaf) => known.has(leaf)))) {
      chosen.add(fact);
      for (const leaf of leaves) known.add(leaf);
    }
  }
  return [...chosen];
}

/** A goal, and the conditions of a path that have no unknowns but its own and those of the path's latest. */
export function nearest(goal: Term, path: Path): Term[] {
  const known = new Set([goal, path.latest].flatMap(leavesOf));
  return [goal, ...conditionsOf(path).filter((fact) => leavesOf(fact).every((leaf) => known.has(leaf)))];
}
