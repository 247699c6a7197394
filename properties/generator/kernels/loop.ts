/** Writes a kernel's loop. */
import { boolean } from "../features/basics.ts";
import { qword } from "../features/integers.ts";
import { assignment, branch, type Lines, under } from "../text.ts";
import type { Type } from "../type.ts";
import { hasRows } from "./buffers.ts";
import { enumerated, faultyView, overlappingViews, separateView } from "./choose-views.ts";
import { plus } from "./counting.ts";
import { anElementType, type Operand, scattered } from "./elements.ts";
import { Formulas } from "./formulas.ts";
import type { Kernel } from "./kernel.ts";
import { bodyRules, type Round, skipping, stores, textbook } from "./statements.ts";
import type { View } from "./views.ts";

function invariant(kernel: Kernel, type: Type): string {
  const { dice, draft } = kernel.scope;
  // With overlaps it is often an element, which some round's store reaches.
  const [shared] = kernel.buffers;
  if (kernel.variety.overlaps && type === shared.element && dice.percent(60)) {
    const index = plus(`${kernel.caller.count} div ${dice.between(2, 4)}`, shared.firstIndex);
    const name = draft.fresh("k");
    if (dice.percent(30)) return `${shared.name}[${shared.firstIndex + 2n}]`;
    kernel.parameters.push({ declaration: `var ${name}: ${type.name}`, argument: `${shared.name}[${index}]` });
    return name;
  }
  const seed = plus(kernel.caller.run, BigInt(dice.between(1, 99)));
  const isSmall = kernel.variety.fault !== undefined || dice.percent(50);
  return kernel.given("k", type, type === boolean ? `Odd(${seed})` : scattered(type, seed, isSmall));
}

/** A string that shares its block with another, from the start or from some round on. */
function sharing(kernel: Kernel, { buffer, exact }: View, counter: string): Lines {
  const { dice, draft } = kernel.scope;
  if (buffer.shape !== "string" || !exact || dice.percent(30)) return [];
  const copy = { ...buffer, name: kernel.declare(draft.main, "copy", buffer.typeName) };
  kernel.written.add(copy);
  kernel.setUp.each.push(assignment(copy.name, buffer.name));
  return dice.percent(30) ? branch(`${counter} and 15 = 9`, [assignment(copy.name, exact.name)]) : [];
}

/** The counter's greatest value, plus a constant: from the length of an array, from `n`, or known in advance. */
function lastValue(kernel: Kernel, views: readonly View[]): (beyond: bigint) => string {
  const { dice } = kernel.scope;
  const { base, tripCounts, countType } = kernel.counting;
  if (tripCounts.length === 1 && dice.percent(70)) return (beyond) => `${base + BigInt(tripCounts[0] - 1) + beyond}`;
  const exact = countType.low < 0n && base < 2n && dice.percent(65) && dice.firstOf(views, (view) => view.exact);
  if (!exact) {
    const count = kernel.given("n", countType, kernel.caller.count);
    return (beyond) => plus(count, base - 1n + beyond);
  }
  const [measure, excess] =
    exact.firstIndex === 0n && dice.percent(60) ? [`High(${exact.name})`, 0n] : [`Length(${exact.name})`, 1n];
  return (beyond) => plus(measure, base - excess - BigInt(2 * kernel.margin) + beyond);
}

export function loopOf(kernel: Kernel): Lines {
  const { scope, counting, margin, variety, setUp } = kernel;
  const { dice } = scope;
  const usual = anElementType(dice);
  const isMixed = dice.percent(35);
  const someType = (): Type => (isMixed ? anElementType(dice) : usual);
  const [first, ...shared] = variety.overlaps ? overlappingViews(kernel, usual) : [separateView(kernel, usual, true)];
  const targets = [first, ...(dice.percent(20) ? [shared[0] ?? separateView(kernel, someType(), true)] : [])];
  const inputs = dice.several(0, variety.overlaps ? 1 : 2, () => separateView(kernel, someType(), false));
  const faulty = variety.fault && faultyView(kernel, variety.fault);
  const views = [...new Set([...targets, ...shared, ...inputs])];
  kernel.parameters.push(...[...views, faulty].flatMap((view) => view?.passed ?? []));

  const counter = kernel.variable("i", counting.type);
  const row = kernel.hasRows ? kernel.declare(kernel.frame, "row", "LongInt") : "";
  const elementOf = (view: View, reach: number): Operand => {
    const shift = dice.between(-reach, reach);
    const column = (first: bigint): string => counting.index(counter, first + BigInt(margin + shift));
    const rowShift = hasRows(view.buffer) && reach > 0 ? dice.between(-1, 1) : 0;
    return { type: view.element, text: view.at({ row: plus(row, BigInt(rowShift)), column, shift }) };
  };
  const source = counting.form === "for-in" ? enumerated(kernel, usual) : undefined;
  const readable = [first, ...shared, ...shared, ...inputs, ...inputs, ...inputs];
  const operands = {
    counter: { text: counter, type: counting.type },
    invariant: (type: Type) => invariant(kernel, type),
    element: (type?: Type): Operand => {
      if (source && dice.percent(60)) return source;
      const fitting = readable.filter(({ element }) => element === type);
      const view = dice.pick(fitting.length > 0 && dice.percent(70) ? fitting : readable);
      return elementOf(view, view !== first || dice.percent(30) ? margin : 0);
    },
    input: (type: Type): Operand | undefined =>
      dice.firstOf(inputs, (view) => (view.element === type ? elementOf(view, margin) : undefined)),
  };
  const advances = views.flatMap(({ advance }) => advance ?? []);
  const round: Round = {
    ...operands,
    dice,
    formulas: new Formulas(dice, operands),
    jumps: ["Break;", ...(kernel.isRoutine ? ["Exit;"] : []), ...(counting.form === "for" ? ["Continue;"] : [])],
    target: () => {
      const view = dice.pick(targets);
      kernel.written.add(view.buffer);
      return elementOf(view, dice.percent(10) ? margin : 0);
    },
    carried: (type) => {
      const text = kernel.variable("s", type);
      kernel.carried.push({ text, type });
      setUp.own.push(assignment(text, round.formulas.constant(type)));
      return text;
    },
  };

  const repertoire = variety.isTextbook ? textbook : { stores, bodyRules };
  const rules = dice.several(1, variety.isTextbook ? 1 : dice.pick([1, 2, 3]), (at) =>
    dice.pick(at === 0 && shared[0] ? repertoire.stores : repertoire.bodyRules),
  );
  if (counting.form === "while" && dice.percent(50)) rules.unshift(skipping([...advances, counting.advance(counter)]));
  const statements = rules.map((rule) => rule(round));
  if (variety.fault && faulty)
    statements.splice(dice.between(0, rules.length), 0, variety.fault.statement(round, elementOf(faulty, 0)));
  const body = [...statements.flat(), ...sharing(kernel, first, counter), ...advances];
  const inner = counting.loop(dice, counter, lastValue(kernel, views), source?.head ?? "", body);
  if (counting.form !== "for") kernel.carried.push(operands.counter);
  const loop = row ? under(`for ${row} := 1 to 2 do`, inner) : inner;
  // A QWord that meets a signed operand may fail a range check.
  const isChecked =
    dice.percent(25) &&
    [counting.type, ...kernel.buffers.map(({ element }) => element)].every((type) => type !== qword);
  const check = variety.fault ? variety.fault.check : isChecked && "R";
  return check ? [`{$${check}+}`, ...loop, `{$${check}-}`] : loop;
}
