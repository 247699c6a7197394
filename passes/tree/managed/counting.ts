/** The operations of reference counting, on a handle or on a record or array that holds some. */
import { builtin } from "../../../languages/facts/builtin-types.ts";
import { isHandle } from "../../../languages/facts/representation.ts";
import { factsOf } from "../../../languages/facts/type-kinds.ts";
import {
  Block,
  type Counted,
  Deref,
  type Expr,
  If,
  type Place,
  type Stmt,
  Store,
} from "../../../languages/generated/Counted.ts";
import { addressOf, block, compare, computeRuntime, convert, int, load, zero } from "../kit/build.ts";
import { describer } from "../kit/descriptors.ts";
import { checkReleases } from "../kit/interfaces.ts";
import type { Context } from "../kit/rewriting-pass.ts";

const largestCopyOnStack = 4096;

/**
 * A clean-up can be reached from every call, and each of those edges needs a copy of every handle that is in a register.
 * So that code does not grow with calls times variables, any more than this are released in memory, by their addresses.
 */
const mostOwnersInRegisters = 12;

export interface Counting {
  /** Zeroes a whole variable, releasing nothing. */
  empty(place: Place): Stmt;
  retain(place: Place): Stmt;
  /** The variables that a routine or a statement owns, in order. */
  releaseAll(owners: readonly Place[]): Stmt[];
  initialize(place: Place): Stmt;
  finalize(place: Place): Stmt;
  /** Assigns a value whose references are already counted. */
  move(value: Expr, target: Place): Stmt;
  copy(value: Expr, target: Place): Stmt;
}

export function counting(context: Context<Counted>): Counting {
  const { types, editor } = context;
  const describe = describer(context, "counted");
  const holdsHandle = ({ type }: Place): boolean => isHandle(types[type]);
  const handleIn = (place: Place): Expr => convert(load(place), builtin.Pointer);
  const onValue = (routine: string, place: Place): Stmt =>
    computeRuntime(routine, addressOf(place), describe(place.type, "handles"));

  const empty = (place: Place): Stmt => Store(holdsHandle(place) ? int(0, place.type) : zero(place.type), place);

  function retain(place: Place): Stmt {
    const { handle } = factsOf(types[place.type]);
    return handle ? computeRuntime(handle.retain, handleIn(place)) : onValue("RetainValue", place);
  }

  function release(place: Place): Stmt {
    const type = types[place.type];
    const { handle } = factsOf(type);
    if (!handle) return onValue("ReleaseValue", place);
    const contents = handle.contents(type);
    return computeRuntime(
      handle.release,
      handleIn(place),
      ...(contents === null ? [] : [describe(contents, "operators")]),
    );
  }

  /**
   * The target is found first, as that may raise. Retaining comes before releasing, so that `s := s` and
   * `node := node.next` are safe.
   */
  function replace(value: Expr, target: Place, retaining: readonly Stmt[]): Stmt {
    if (holdsHandle(target)) {
      const old = editor.newLocal("old", target.type);
      return Block([Store(load(target), old), Store(value, target), ...retaining, release(old)]);
    }
    const address = editor.newLocal("target", builtin.Pointer);
    const found = Deref(load(address), target.type);
    return Block([Store(addressOf(target), address), ...retaining, release(found), Store(value, found)]);
  }

  function copy(value: Expr, target: Place): Stmt {
    if (value.kind === "Int" || value.kind === "Text") return replace(value, target, []);
    if (value.kind === "Load" && types[value.type].size > largestCopyOnStack) {
      // Releasing empties the target, so it must not be the source.
      return If(
        compare("ne", addressOf(value.place), addressOf(target)),
        replace(value, target, [retain(value.place)]),
        null,
      );
    }
    const fresh = editor.newLocal("new", target.type);
    return block(Store(value, fresh), replace(load(fresh), target, [retain(fresh)]));
  }

  return {
    ...{ empty, retain, copy },
    releaseAll: (owners) => [
      ...owners.map((owner, at) => (at < mostOwnersInRegisters ? release(owner) : onValue("ReleaseValue", owner))),
      ...checkReleases(types, owners),
    ],
    move: (value, target) => replace(value, target, []),
    initialize: (place) => (holdsHandle(place) ? empty(place) : onValue("ClearValue", place)),
    finalize: (place) => (holdsHandle(place) ? replace(int(0, place.type), place, []) : release(place)),
  };
}
