/** A unit's part of .debug_line: a program for a small machine, which makes a table from addresses to lines. */

import type { SourceFile } from "../../../../languages/kit/sources.ts";
import { afterItsLength, bytes, sleb, text, u16, u64, uleb } from "./encoding.ts";
import type { Row } from "./stretches.ts";

const [addRow, advanceAddress, advanceLine, setFile, endPrologue] = [1, 2, 3, 4, 10].map((code) => bytes(code));
const [endSequence, setAddress] = [bytes(0, 1, 1), bytes(0, 9, 2)];

/** An instruction's least size, the operations in one, that rows start statements, and what the opcodes are. */
const machine = bytes(1, 1, 1, 0, 1, 13) + bytes(0, 1, 1, 1, 1, 0, 0, 0, 1, 0, 0, 1);

export class LineTable {
  private readonly files = new Map<string, number>();
  private readonly program: string[] = [];

  numberOf({ path }: SourceFile): number {
    const number = this.files.get(path) ?? this.files.size + 1;
    this.files.set(path, number);
    return number;
  }

  /** A breakpoint at the routine goes to the address `body`. */
  addRoutine(rows: readonly Row[], body: number): void {
    const { program } = this;
    let at = { address: rows[0].range[0], file: 1, line: 1 };
    program.push(setAddress, u64(at.address));
    rows.forEach((row, index) => {
      const next = { address: row.range[0], file: this.numberOf(row.file), line: row.line };
      if (index > 0 && next.file === at.file && next.line === at.line && next.address !== body) return;
      if (next.file !== at.file) program.push(setFile, uleb(next.file));
      program.push(advanceAddress, uleb(next.address - at.address), advanceLine, sleb(next.line - at.line));
      program.push(next.address === body ? endPrologue : "", addRow);
      at = next;
    });
    program.push(advanceAddress, uleb(rows[rows.length - 1].range[1] - at.address), endSequence);
  }

  get contents(): string {
    // There is no list of folders, and a file has no folder's number, time or size.
    const files = Array.from(this.files.keys(), (path) => text(path) + bytes(0, 0, 0));
    return afterItsLength(u16(4) + afterItsLength(`${machine}\0${files.join("")}\0`) + this.program.join(""));
  }
}
