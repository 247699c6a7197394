/**
 * SetLength(s, n bytes), tagged 0  =>  Pointer(s) := StringResize(Pointer(s), n, 0)
 *
 * The runtime takes a handle and returns the one that replaces it, rather than the variable's address, so that a
 * local string can stay in a register. Assignment and scope still count references by themselves.
 *
 * This comes after the passes for strings, which supply the tags and byte counts that the runtime takes, and before
 * `insert-refcounts`, since New and Dispose initialize and finalize.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { hasOperators, isManaged } from "../../../languages/facts/representation.ts";
import {
  Advance,
  Assign,
  Block,
  type Call,
  Compute,
  Conditional,
  Deref,
  type Expr,
  Finalize,
  HandlesOnly,
  If,
  Initialize,
  Leave,
  Loop,
  type Place,
  Region,
  type Stmt,
} from "../../../languages/generated/HandlesOnly.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { handledByParent } from "../../../languages/kit/language.ts";
import * as build from "../kit/build.ts";
import { describer } from "../kit/descriptors.ts";
import { typeAs } from "../kit/inspect.ts";
import { checkReleases } from "../kit/interfaces.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";
import { saved } from "../kit/sharing.ts";
import { encodingOf } from "../strings/encodings.ts";
import { bare } from "../strings/handles.ts";
import { compareStrings, concatenate, handle, lengthOf, tagNumber } from "./string-calls.ts";

const { addressOf, binary, block, byValue, callRuntime, compare, computeRuntime, convert, inOrder, int, load, nil } =
  build;

const call = (name: string, type: TypeId, ...args: Expr[]): Call => callRuntime(name, byValue(...args), type);

const replace = (name: string, target: Place, ...args: Expr[]): Stmt =>
  Compute(call(name, builtin.Pointer, load(bare(target)), ...args), bare(target));

export const lowerManagedOperations = rewritingPass({
  name: "lower-managed-operations",
  summary: "Turns operations on strings, dynamic arrays and the heap into calls of the runtime.",
  to: HandlesOnly,
  rules(context) {
    const { types, editor, rewrite } = context;
    const describe = describer(context, "elements");
    const elementOf = ({ type }: build.Typed): TypeId => typeAs(types, type, "DynamicArrayType").element;
    const elements = (array: build.Typed): Expr => describe(elementOf(array), "operators");
    const elementAt = (array: Expr, index: Expr, type: TypeId): Place =>
      Deref(Advance(handle(array), index, types[type].size, builtin.Pointer), type);

    function resize(target: Place, [length, ...inner]: readonly Expr[]): Stmt {
      const outermost = replace(
        hasOperators(types, elementOf(target)) ? "RecordsResize" : "ArrayResize",
        target,
        length,
        elements(target),
      );
      if (inner.length === 0) return outermost;
      const [row, done] = [editor.newLocal("row", builtin.Int64), editor.newLabel("resized")];
      const rows = block(
        If(compare("ge", load(row), length), Leave(done), null),
        resize(elementAt(load(target), load(row), elementOf(target)), inner),
        Assign(binary("add", load(row), int(1)), row),
      );
      return block(outermost, Assign(int(0), row), Region(done, Loop(rows)));
    }

    function allocate(pointee: TypeId, target: Place): Stmt {
      const allocation = Compute(call("HeapAllocate", target.type, int(types[pointee].size)), target);
      return isManaged(types, pointee) ? block(allocation, Initialize(Deref(load(target), pointee))) : allocation;
    }

    return {
      Compute: {
        topDown({ computation: what, target }, descend) {
          if (target && what.kind === "New") return allocate(what.pointee, rewrite(target));
          if (target && what.kind === "Concat") {
            return concatenate(context, { ...what, parts: what.parts.map((part) => rewrite(part)) }, rewrite(target));
          }
          if (target && what.kind === "StringCompare") {
            return compareStrings(
              context,
              { ...what, left: rewrite(what.left), right: rewrite(what.right) },
              rewrite(target),
            );
          }
          return descend();
        },
      },
      New: handledByParent,
      Concat: handledByParent,
      StringCompare: handledByParent,
      Dispose({ pointer, pointee }) {
        if (!isManaged(types, pointee)) return computeRuntime("HeapFree", pointer);
        const setUp: Stmt[] = [];
        const address = saved(editor, setUp, "disposed", pointer);
        return Block([...setUp, Finalize(Deref(address, pointee)), computeRuntime("HeapFree", address)]);
      },

      EmptyHandle: ({ type }) => int(0, type),
      ByteLength: ({ string }) => lengthOf(string),
      Characters: ({ string, type }) =>
        Conditional(compare("eq", handle(string), nil()), build.staticBytes("\0\0\0\0"), handle(string), type),
      Append: ({ part, target, tag }) =>
        types[part.type].kind === "StringType"
          ? replace("StringAppend", target, handle(part), tagNumber(tag))
          : replace("StringAppendElement", target, convert(part, builtin.LongWord), tagNumber(tag)),
      ResizeString: ({ target, length, tag }) => replace("StringResize", target, length.value, tagNumber(tag)),
      InsertString: ({ source, target, index, tag }) =>
        replace("StringInsert", target, handle(source), index.value, tagNumber(tag)),
      DeleteString: ({ target, index, count, tag }) =>
        replace("StringDelete", target, index.value, count.value, tagNumber(tag)),
      Unshare: ({ target, tag }) => replace("StringUnshare", target, tagNumber(tag)),
      Substring: ({ string, index, count, tag, type }) =>
        call("StringCopy", type, handle(string), index.value, count.value, tagNumber(tag)),
      Transcode: ({ string, tag, type }) =>
        call(
          "StringTranscode",
          type,
          handle(string),
          int(encodingOf(types, string.type).tag, builtin.LongInt),
          tagNumber(tag),
        ),

      ArrayLength: ({ array }) => lengthOf(array),
      ArrayElement: ({ array, index, type }) => elementAt(array, index, type),
      ResizeArray({ target, lengths }) {
        const setUp: Stmt[] = [];
        const fixed = lengths.length === 1 ? lengths : lengths.map((length) => saved(editor, setUp, "length", length));
        return Block([...setUp, resize(target, fixed), ...checkReleases(types, [target])]);
      },
      InsertElements: ({ source, target, index }) =>
        hasOperators(types, elementOf(target))
          ? replace("RecordsInsert", target, handle(source), lengthOf(source), index, elements(target))
          : replace("ArrayInsert", target, handle(source), index, elements(target)),
      DeleteElements: ({ target, index, count }) =>
        inOrder([replace("ArrayDelete", target, index, count, elements(target)), ...checkReleases(types, [target])]),
      NewArray: (node) => call("ArrayFrom", node.type, addressOf(node.elements), node.count, elements(node)),
      Subarray: (node) => call("ArrayCopy", node.type, handle(node.array), node.index, node.count, elements(node)),
      JoinArrays: (node) => call("ArrayJoin", node.type, handle(node.left), handle(node.right), elements(node)),
    };
  },
});
