/** Faults that show only when two pointers meet, when cells overlap in part, or when a pointer is nil. */
import type * as graph from "../../../languages/generated/AnyGraph.ts";
import type * as x86 from "../../../languages/generated/AnyX86.ts";
import { useCountsOf } from "../../../languages/graph/operands.ts";
import { cells } from "../../../languages/graph/values.ts";
import { selectInstructions } from "../../../passes/back/x86/select-instructions/index.ts";
import { inline } from "../../../passes/graph/optimise/inline.ts";
import { promoteSlots } from "../../../passes/graph/optimise/promote-slots.ts";
import { removeDeadCode } from "../../../passes/graph/optimise/remove-dead-code.ts";
import { reuseLoads } from "../../../passes/graph/optimise/reuse-loads.ts";
import { type Mutant, mutantsFrom } from "../mutant.ts";
import { operating, type Surgery } from "./surgery.ts";
import { shownBy } from "./witness.ts";

const mutant = mutantsFrom<graph.Node>();

type Access = graph.Load | graph.Store;

const isAccess = (node: graph.Instruction): node is Access => node.kind === "Load" || node.kind === "Store";
const isCall = ({ kind }: graph.Instruction): boolean => kind === "Call" || kind === "CallIndirect";
const endOf = ({ offset, cell }: Access): number => offset + cells[cell].size;

const isSameCell = (one: Access, other: Access): boolean =>
  one.address === other.address && one.offset === other.offset && one.cell === other.cell;

/** Whether an access is of just the last byte of a wider one from the same address. */
const isAtEndOf = (wide: Access, byte: Access): boolean => byte.offset === endOf(wide) - 1 && byte.offset > wide.offset;

const areTwoParameters = (one: Access, other: Access, { routine: { parameters } }: Surgery): boolean =>
  one.address !== other.address && parameters.includes(one.address) && parameters.includes(other.address);

/** Reuses a block's loads across the stores that are `harmless` to them. */
const reusingPast =
  (harmless: (load: graph.Load, store: graph.Store, routine: Surgery) => boolean) =>
  (block: graph.Block, routine: Surgery): graph.Block => {
    let known: graph.Load[] = [];
    const body = block.body.flatMap((node): graph.Instruction[] => {
      if (isCall(node)) known = [];
      if (node.kind === "Store") known = known.filter((load) => harmless(load, node, routine));
      if (node.kind !== "Load") return [node];
      const earlier = known.find((load) => isSameCell(load, node));
      if (earlier === undefined) known.push(node);
      return earlier ? routine.replace(node, earlier.to) : [node];
    });
    return { ...block, body };
  };

/** Exchanges neighbours in a block, wherever `mayPass` allows it, but moves nothing twice. */
const exchanging =
  (mayPass: (first: graph.Instruction, second: graph.Instruction, routine: Surgery) => boolean) =>
  (block: graph.Block, routine: Surgery): graph.Block => {
    const body = [...block.body];
    for (let at = 0; at + 1 < body.length; at++) {
      if (!mayPass(body[at], body[at + 1], routine)) continue;
      body.splice(at, 2, body[at + 1], body[at]);
      at++;
    }
    return { ...block, body };
  };

/** The instruction before which a store's bytes are taken to be needed no more, if the block has one. */
function overwriter(store: graph.Store, rest: readonly graph.Instruction[]): graph.Instruction | undefined {
  const next = rest.find((node) => isCall(node) || (isAccess(node) && node.address === store.address));
  return next?.kind === "Store" && isSameCell(store, next) ? next : undefined;
}

export const rareMemoryMutants: readonly Mutant[] = [
  shownBy(
    mutant({
      name: "inlined-var-parameters-taken-apart",
      of: inline,
      summary: "In an inlined body, a load goes ahead of a store through another `var` parameter.",
      output: operating({
        Block: exchanging(
          (store, load, routine) =>
            store.kind === "Store" &&
            load.kind === "Load" &&
            routine.isNew(load.to) &&
            areTwoParameters(store, load, routine),
        ),
      }),
    }),
    `function Reset(var a, b: LongInt): LongInt; inline; begin a := 0; Reset := b end;
    function F(var a, b: LongInt): LongInt; noinline; begin F := Reset(a, b) end;
    var x: LongInt; begin x := 7; WriteLn(F(x, x)) end.`,
  ),
  shownBy(
    mutant({
      name: "last-byte-promoted-alone",
      of: promoteSlots,
      summary: "The last byte of a slot's field is taken for a field of its own, so a store to it is lost.",
      input: operating({
        Store(store, routine) {
          const slotOf = ({ address }: Access): number | false => {
            const base = routine.definitionOf(address);
            return base?.kind === "SlotAddress" && base.slot;
          };
          const accesses = routine.routine.blocks.flatMap(({ body }) => body.filter(isAccess));
          const isInField = (wide: Access): boolean => slotOf(wide) === slotOf(store) && isAtEndOf(wide, store);
          return slotOf(store) !== false && accesses.some(isInField) && [];
        },
      }),
    }),
    `function F(x: Int64): Int64; noinline;
    var r: record case Boolean of True: (whole: Int64); False: (low: array[1..7] of Byte; top: Byte) end;
    begin r.whole := x; r.top := 0; F := r.whole end;
    begin WriteLn(F(High(Int64))) end.`,
  ),
  shownBy(
    mutant({
      name: "var-parameters-taken-apart",
      of: reuseLoads,
      summary: "A store through one parameter is taken not to change what was loaded through another.",
      input: operating({ Block: reusingPast(areTwoParameters) }),
    }),
    `function F(var a, b: LongInt): LongInt; noinline; var t: LongInt; begin t := a; b := 1; F := t + a end;
    var x: LongInt; begin x := 7; WriteLn(F(x, x)) end.`,
  ),
  shownBy(
    mutant({
      name: "overlap-misses-last-byte",
      of: reuseLoads,
      summary: "A store that starts at the last byte of a loaded cell is taken to lie beyond it.",
      input: operating({
        Block: reusingPast((load, store) => load.address === store.address && isAtEndOf(load, store)),
      }),
    }),
    `type TCell = record case Boolean of True: (whole: LongInt); False: (low: array[1..3] of Byte; top: Byte) end;
    function F(var r: TCell): LongInt; noinline; var t: LongInt; begin t := r.whole; r.top := 0; F := t - r.whole end;
    var r: TCell; begin r.whole := High(LongInt); WriteLn(F(r)) end.`,
  ),
  shownBy(
    mutant({
      name: "unused-load-removed",
      of: removeDeadCode,
      summary: "A load whose result is not used is taken to be dead, although its pointer may be nil.",
      input: operating({
        Routine(routine) {
          const uses = useCountsOf(routine.blocks, routine.registerTypes.length);
          const isKept = (node: graph.Instruction): boolean => node.kind !== "Load" || uses[node.to] > 0;
          return { ...routine, blocks: routine.blocks.map((block) => ({ ...block, body: block.body.filter(isKept) })) };
        },
      }),
    }),
    `procedure F(p: PLongInt); noinline; var t: LongInt; begin t := p^ end;
    begin F(nil); WriteLn('survived') end.`,
  ),
  shownBy(
    mutant({
      name: "store-dead-despite-other-pointer",
      of: removeDeadCode,
      summary: "A store that a later one overwrites is dropped, although a load through another pointer comes between.",
      input: {
        Block: ({ body, ...block }) => ({
          ...block,
          body: body.filter((node, at) => node.kind !== "Store" || !overwriter(node, body.slice(at + 1))),
        }),
      },
    }),
    `function F(var a, b: LongInt): LongInt; noinline; begin a := 1; F := b; a := 2 end;
    var x: LongInt; begin x := 7; WriteLn(F(x, x)) end.`,
  ),
  shownBy(
    mutantsFrom<graph.Node, x86.Node>("x86_64-linux")({
      name: "faulting-load-sunk-past-store",
      of: selectInstructions,
      summary:
        "A load through a parameter waits until after a store to a global, which then happens even if it faults.",
      input: operating({
        Block: exchanging(
          (load, store, routine) =>
            load.kind === "Load" &&
            store.kind === "Store" &&
            store.value !== load.to &&
            routine.routine.parameters.includes(load.address) &&
            routine.definitionOf(store.address)?.kind === "SymbolAddress",
        ),
      }),
    }),
    `var done: Boolean;
    function F(p: PLongInt): LongInt; noinline; begin F := p^; done := True end;
    procedure Report; begin WriteLn(done) end;
    begin ExitProc := @Report; F(nil) end.`,
  ),
];
