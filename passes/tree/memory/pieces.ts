/** A small aggregate as scalars that cover all its bytes. */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import { scalarOf, type Types } from "../../../languages/facts/representation.ts";
import { factsOf } from "../../../languages/facts/type-kinds.ts";
import type { Quantity, TypeId } from "../../../languages/kit/ids.ts";

export interface Piece {
  readonly name: string;
  readonly offset: Quantity;
  readonly type: TypeId;
}

const mostPieces = 8;
const words = [builtin.QWord, builtin.LongWord, builtin.Word, builtin.Byte];

/** The bytes from `start` to `end`, in the largest words that fit. */
export function wordsBetween(types: Types, start: Quantity, end: Quantity): Piece[] {
  const pieces: Piece[] = [];
  let offset = start;
  for (const type of words) {
    for (; offset + types[type].size <= end; offset += types[type].size)
      pieces.push({ name: `bytes${offset}`, offset, type });
  }
  return pieces;
}

function scalarsIn(types: Types, { name, offset, type: id }: Piece): Piece[] {
  const type = types[id];
  if (scalarOf(type)) return [{ name, offset, type: id }];
  return (factsOf(type).parts?.of(type, types) ?? []).flatMap((part) =>
    Array.from({ length: part.count }, (_, at) => ({
      name: part.count === 1 ? part.name : `${part.name}${at}`,
      offset: offset + part.offset + at * types[part.type].size,
      type: part.type,
    })).flatMap((piece) => scalarsIn(types, piece)),
  );
}

/**
 * Its own fields where it has few, so that the optimiser can keep each in a register; words for the rest, padding
 * included. Null if even words are too many.
 */
export function piecesOf(types: Types, type: TypeId): Piece[] | null {
  const { size } = types[type];
  if (size > 8 * mostPieces) return null;
  const pieces: Piece[] = [];
  let covered = 0;
  for (const field of scalarsIn(types, { name: "", offset: 0, type })) {
    if (field.offset < covered) continue;
    pieces.push(...wordsBetween(types, covered, field.offset), field);
    covered = field.offset + types[field.type].size;
  }
  pieces.push(...wordsBetween(types, covered, size));
  return pieces.length <= mostPieces ? pieces : wordsBetween(types, 0, size);
}
