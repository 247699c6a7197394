/** Managed strings. A `Count` comes to bytes, so the first element is at the position that is its width. */
import { header, literalCount, metaShift } from "../../facts/blocks.ts";
import { littleEndian } from "../../facts/numbers.ts";
import { isHandle } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import { relations } from "./arithmetic.ts";
import type { Context, Expressions, Statements } from "./context.ts";
import { lengthOf } from "./counting.ts";
import { type Evaluate, remembered, type TreeMachine } from "./frame.ts";
import {
  append,
  checkBlock,
  encodingFor,
  joined,
  type Piece,
  pageFieldOf,
  rebuild,
  resize,
  unshare,
  whole,
  withPage,
} from "./string-blocks.ts";
import { elementsAt, elementsOfText, newText, orderedText, transcoded, widthOf } from "./string-contents.ts";

/** A part of a concatenation is a string or one element. */
const pieceOf = ({ types }: Context, part: tree.Expr, machine: TreeMachine, value: number): Piece =>
  isHandle(types[part.type]) ? whole(machine, value) : { element: value };

function literal({ text, length, tag, type }: tree.Text, context: Context): Evaluate {
  const encoding = encodingFor(context, tag, type);
  const [stated, elements] = [context.value(length), elementsOfText(text, widthOf(context.types, type))];
  const data = elements.map((element) => littleEndian(element, encoding.width)).join("");
  return remembered((frame) => {
    const { machine } = frame;
    const bytes = Number(stated(frame));
    checkBlock(machine, encoding, bytes);
    if (bytes !== data.length) {
      const holds = `${elements.length} elements of ${encoding.width} bytes`;
      machine.monitor.violate("length-is-bytes", `a literal of ${holds} has len ${bytes}`);
    }
    const head = [encoding.tag << metaShift.tag, literalCount, bytes].map((field) => littleEndian(field, 8)).join("");
    return machine.symbols.constant(head + data, header.size + bytes + encoding.width) + header.size;
  });
}

export const stringExpressions = {
  Elements({ value, type }, context) {
    const [count, width] = [context.value(value), widthOf(context.types, type)];
    return (frame) => Number(count(frame)) * width;
  },
  Bytes: ({ value }, context) => context.value(value),
  Text: literal,
  ByteLength: ({ string }, context) => context.applied([string], lengthOf),
  Length({ string }, context) {
    const width = widthOf(context.types, string.type);
    return context.applied([string], (machine, handle) => Math.floor(lengthOf(machine, handle) / width));
  },
  Characters: ({ string }, context) =>
    context.temporaries.escaping(() =>
      context.applied([string], ({ symbols }, handle) => handle || symbols.constant("", 4)),
    ),
  Concat({ parts, tag, type }, context) {
    const encoding = encodingFor(context, tag, type);
    return context.temporaries.owning(type, parts, (machine, ...values) =>
      joined(
        machine,
        encoding,
        parts.map((part, index) => pieceOf(context, part, machine, values[index])),
      ),
    );
  },
  Substring({ string, index, count, tag, type }, context) {
    const encoding = encodingFor(context, tag, type);
    return context.temporaries.owning(type, [string, index, count], (machine, handle, position, wanted) => {
      const start = Math.max(position - encoding.width, 0);
      const length = Math.min(wanted, lengthOf(machine, handle) - start);
      const part = length > 0 ? joined(machine, encoding, [[handle + start, length]]) : 0;
      return withPage(machine, part, pageFieldOf(machine, handle));
    });
  },
  Transcode({ string, tag, type }, context) {
    const [encoding, from] = [encodingFor(context, tag, type), widthOf(context.types, string.type)];
    return context.temporaries.owning(type, [string], (machine, handle) =>
      from === encoding.width
        ? joined(machine, encoding, [whole(machine, handle)])
        : newText(machine, encoding, transcoded(machine, elementsAt(machine, handle, from), from, encoding.width)),
    );
  },
  StringCompare({ relation, left, right }, context) {
    const [holds, width] = [relations[relation], widthOf(context.types, left.type)];
    const compared = context.temporaries.consumed(() =>
      context.applied([left, right], (machine, a, b) =>
        holds(orderedText(machine, a, width), orderedText(machine, b, width)),
      ),
    );
    return context.code.save(compared);
  },
} satisfies Expressions;

export const stringStatements = {
  Append({ part, target, tag }, context) {
    const encoding = encodingFor(context, tag, target.type);
    context.perform([part, target], (machine, value, cell) =>
      append(machine, encoding, cell, pieceOf(context, part, machine, value)),
    );
  },
  Unshare({ target, tag }, context) {
    const encoding = encodingFor(context, tag, target.type);
    context.perform([target], (machine, cell) => unshare(machine, encoding, cell));
  },
  ResizeString({ target, length, tag }, context) {
    const encoding = encodingFor(context, tag, target.type);
    context.perform([target, length], (machine, cell, bytes) => resize(machine, encoding, cell, Math.max(bytes, 0)));
  },
  InsertString({ source, target, index, tag }, context) {
    const encoding = encodingFor(context, tag, target.type);
    context.perform([source, target, index], (machine, added, cell, position) => {
      if (added === 0) return;
      const handle = machine.memory.loadPointer(cell);
      const length = lengthOf(machine, handle);
      const at = Math.min(Math.max(position - encoding.width, 0), length);
      rebuild(machine, encoding, cell, [[handle, at], whole(machine, added), [handle + at, length - at]]);
      if (handle === 0) withPage(machine, machine.memory.loadPointer(cell), pageFieldOf(machine, added));
    });
  },
  DeleteString({ target, index, count, tag }, context) {
    const encoding = encodingFor(context, tag, target.type);
    context.perform([target, index, count], (machine, cell, position, wanted) => {
      const handle = machine.memory.loadPointer(cell);
      const [length, start] = [lengthOf(machine, handle), position - encoding.width];
      if (start < 0 || start >= length || wanted <= 0) return;
      const end = Math.min(start + wanted, length);
      rebuild(machine, encoding, cell, [
        [handle, start],
        [handle + end, length - end],
      ]);
    });
  },
} satisfies Statements;
