/** Making and changing string blocks. Lengths and offsets are in bytes. */

import { header, shiftOfTag, tags } from "../../facts/blocks.ts";
import type { Types } from "../../facts/representation.ts";
import type * as tree from "../../generated/AnyTree.ts";
import type { TypeId } from "../../kit/ids.ts";
import type { Context } from "./context.ts";
import { isUnique, lengthOf, newBlock, replace } from "./counting.ts";
import type { TreeMachine } from "./frame.ts";

/** The tag that a string type implies. `stamp-encodings` is checked against this, and so has a rule of its own. */
function tagOf(types: Types, id: TypeId): number {
  const type = types[id];
  if (type.kind !== "StringType") throw new Error(`${type.name} is not a managed string type`);
  const { size } = types[type.element];
  if (size === 1) return type.utf8 ? tags.utf8 : tags.ansi;
  return size === 2 ? tags.utf16 : tags.utf32;
}

/** The tag that a node says to stamp, which is obeyed, and the static type, against which it is checked. */
export interface Encoding {
  readonly tag: number;
  readonly width: number;
  readonly types: Types;
  readonly type: TypeId;
}

export function encodingFor({ types }: Context, stamp: tree.Tag, type: TypeId): Encoding {
  const tag = stamp.kind === "Encoding" ? stamp.code : tagOf(types, stamp.type);
  return { tag, width: 1 << shiftOfTag(tag), types, type };
}

export function checkBlock({ monitor }: TreeMachine, { tag, width, types, type }: Encoding, length: number): void {
  const implied = tagOf(types, type);
  if (tag !== implied)
    monitor.violate("tag-matches-type", `a block of type ${types[type].name} gets tag ${tag}, not ${implied}`);
  if (length % width !== 0) monitor.violate("length-is-bytes", `a string of ${width}-byte elements gets len ${length}`);
}

/** A terminated block of undefined bytes, or nil. */
export function newString(machine: TreeMachine, encoding: Encoding, length: number): number {
  if (length === 0) return 0;
  checkBlock(machine, encoding, length);
  const handle = newBlock(machine, encoding.tag, length, length + encoding.width);
  machine.memory.fill(handle + length, encoding.width, 0);
  return handle;
}

/** The low bits of `meta`: 0, unless a narrow string has been given a code page. */
export const pageFieldOf = ({ memory }: TreeMachine, handle: number): number =>
  handle === 0 ? 0 : Number(memory.load(handle + header.meta, 2, false));

export function withPage({ memory }: TreeMachine, handle: number, page: number): number {
  if (handle !== 0) memory.store(handle + header.meta, 2, page);
  return handle;
}

/** Bytes in memory, or one element. */
export type Piece = readonly [address: number, length: number] | { readonly element: number };

const pieceLength = (piece: Piece, { width }: Encoding): number => ("element" in piece ? width : piece[1]);

function putPiece({ memory }: TreeMachine, encoding: Encoding, piece: Piece, cursor: number): number {
  if ("element" in piece) memory.store(cursor, encoding.width, piece.element);
  else memory.move(piece[0], cursor, piece[1]);
  return cursor + pieceLength(piece, encoding);
}

export function joined(machine: TreeMachine, encoding: Encoding, pieces: readonly Piece[]): number {
  const handle = newString(
    machine,
    encoding,
    pieces.reduce((sum, piece) => sum + pieceLength(piece, encoding), 0),
  );
  pieces.reduce((cursor, piece) => putPiece(machine, encoding, piece, cursor), handle);
  return handle;
}

export const whole = (machine: TreeMachine, handle: number): Piece => [handle, lengthOf(machine, handle)];

/** Gives a variable a new block in the page of its old one. */
function renew(machine: TreeMachine, { types, type }: Encoding, cell: number, handle: number): void {
  const page = pageFieldOf(machine, machine.memory.loadPointer(cell));
  replace(machine, types, type, cell, withPage(machine, handle, page));
}

/** Gives a variable a new block of these pieces, which may be of its old one. */
export function rebuild(machine: TreeMachine, encoding: Encoding, cell: number, pieces: readonly Piece[]): void {
  renew(machine, encoding, cell, joined(machine, encoding, pieces));
}

export function unshare(machine: TreeMachine, encoding: Encoding, cell: number): void {
  const handle = machine.memory.loadPointer(cell);
  if (!isUnique(machine, handle)) rebuild(machine, encoding, cell, [whole(machine, handle)]);
}

export function resize(machine: TreeMachine, encoding: Encoding, cell: number, length: number): void {
  const old = machine.memory.loadPointer(cell);
  const handle = newString(machine, encoding, length);
  machine.memory.move(old, handle, Math.min(length, lengthOf(machine, old)));
  renew(machine, encoding, cell, handle);
}

/** The same as rebuilding, but an unshared block grows where it is if it can. */
export function append(machine: TreeMachine, encoding: Encoding, cell: number, piece: Piece): void {
  const { memory, heap } = machine;
  const old = memory.loadPointer(cell);
  const isOwnPiece = !("element" in piece) && piece[0] === old;
  if (!isUnique(machine, old) || isOwnPiece) {
    rebuild(machine, encoding, cell, [whole(machine, old), piece]);
    return;
  }
  const start = lengthOf(machine, old);
  const length = start + pieceLength(piece, encoding);
  checkBlock(machine, encoding, length);
  const handle = heap.resize("managed", old - header.size, header.size + length + encoding.width) + header.size;
  memory.fill(putPiece(machine, encoding, piece, handle + start), encoding.width, 0);
  memory.store(handle + header.length, 8, length);
  memory.storePointer(cell, handle);
}
