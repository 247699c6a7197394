/** Places that are not elements, and what reads and addresses places. */

import { isAggregate } from "../../facts/representation.ts";
import type { LocalId, Quantity } from "../../kit/ids.ts";
import { stuck } from "./code.ts";
import type { Context, Expressions, Places } from "./context.ts";
import { initialize } from "./counting.ts";
import { type Evaluate, type Frame, remembered } from "./frame.ts";
import type { Home, Layout } from "./layout.ts";
import { assigner, integerScalarOf, reader } from "./values.ts";

/** The address of the frame `up` levels out. */
export function frameAt(frame: Frame, up: number): number {
  let base = frame.base;
  for (let level = 0; level < up; level++) base = frame.memory.loadPointer(base);
  return base;
}

export function homeOf({ layout, code }: Context, local: LocalId, up: number = 0): Home {
  let owner: Layout | null | undefined = layout;
  for (let level = 0; level < up; level++) owner = owner?.parent;
  return owner?.homes[local] ?? stuck(`no routine ${up} levels out has a local ${local}`, code.span);
}

export function inFrame({ local }: { local: LocalId }, context: Context): Evaluate<number> {
  const { offset } = homeOf(context, local);
  return (frame) => frame.base + offset;
}

function throughFrame({ local }: { local: LocalId }, context: Context): Evaluate<number> {
  const { offset } = homeOf(context, local);
  return (frame) => frame.memory.loadPointer(frame.base + offset);
}

const symbol = ({ name }: { name: string }): Evaluate<number> =>
  remembered(({ machine }) => machine.symbols.addressOf(name));

const inThreadBlock =
  ({ offset }: { offset: Quantity }): Evaluate<number> =>
  (frame) =>
    frame.stack.thread.block + offset;

/** Until threadvars have offsets, each thread's copy of one is a variable by itself. */
function threadCopy({ stack: { thread }, machine }: Frame, name: string, size: Quantity): number {
  const known = thread.threadvars.get(name);
  if (known !== undefined) return known;
  const address = machine.heap.allocate("plain", size);
  machine.memory.clear(address, size);
  thread.threadvars.set(name, address);
  return address;
}

export const variablePlaces = {
  Local: inFrame,
  Referent: throughFrame,
  Alias: throughFrame,
  Outer({ up, local }, context) {
    const { offset, holds } = homeOf(context, local, up);
    if (holds === "value") return (frame) => frameAt(frame, up) + offset;
    return (frame) => frame.memory.loadPointer(frameAt(frame, up) + offset);
  },
  Global: symbol,
  ThreadGlobal: ({ name, type }, { types }) => remembered((frame) => threadCopy(frame, name, types[type].size)),
  ThreadIdent: inThreadBlock,
  Constant: ({ bytes, type }, { types }) =>
    remembered(({ machine }) => machine.symbols.constant(bytes, Math.max(types[type].size, bytes.length))),
  Materialized({ value, type }, context) {
    if (value.kind === "Load") return context.address(value.place);
    if (isAggregate(context.types[type])) {
      const address = context.value(value);
      return (frame) => Number(address(frame));
    }
    const { temporaries } = context;
    const earlier = temporaries.owners.length;
    const contents = temporaries.consumed(() => context.value(value));
    // A new handle moves here from the temporary that made it, so that it is counted once.
    const maker = temporaries.owners
      .slice(earlier)
      .slice(-1)
      .filter((owner) => owner.type === type);
    const assign = assigner(context.types, type);
    const offset = temporaries.add(type);
    context.code.step((frame) => {
      assign(frame.machine, frame.base + offset, contents(frame));
      temporaries.release(frame, maker);
    });
    return (frame) => frame.base + offset;
  },
  Deref({ pointer }, context) {
    const address = context.operands([pointer])[0];
    return (frame) => Number(address(frame));
  },
  Field({ record, offset }, context) {
    const address = context.address(record);
    return offset === 0 ? address : (frame) => address(frame) + offset;
  },
  OpenString: ({ array }, context) => context.address(array),
  View: ({ place }, context) => context.address(place),
} satisfies Places;

export const variableExpressions = {
  Load({ place, type }, context) {
    const address = context.address(place);
    const loaded = context.types[type];
    const integer = integerScalarOf(loaded);
    if (!integer) {
      const read = reader(loaded);
      return (frame) => read(frame.memory, address(frame));
    }
    const { size } = loaded;
    const { signed } = integer;
    if (place.kind !== "Local") return (frame) => frame.memory.load(address(frame), size, signed);
    const { offset } = homeOf(context, place.local);
    return (frame) => frame.memory.load(frame.base + offset, size, signed);
  },
  AddressOf: ({ place }, context) => context.temporaries.escaping(() => context.address(place)),
  RoutineAddress: symbol,
  SymbolAddress: symbol,
  SlotAddress: inFrame,
  TlsBase: inThreadBlock,
  New({ pointee }, { types, code }) {
    return code.save(({ machine }) => {
      const address = machine.heap.allocate("plain", types[pointee].size);
      initialize(machine, types, pointee, address);
      return address;
    });
  },
} satisfies Expressions;
