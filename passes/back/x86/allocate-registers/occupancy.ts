const chunkBits = 5;
const chunkSize = 1 << chunkBits;

/** Which registers are taken at each position. A summary for each chunk of positions makes long queries cheap. */
export class Occupancy {
  private readonly atPosition: Int32Array;
  private readonly inChunk: Int32Array;

  constructor(positions: number) {
    this.atPosition = new Int32Array(positions);
    this.inChunk = new Int32Array((positions >> chunkBits) + 1);
  }

  take(registers: number, start: number, end: number): void {
    for (let position = start; position < end; position++) this.atPosition[position] |= registers;
    for (let chunk = start >> chunkBits; chunk << chunkBits < end; chunk++) this.inChunk[chunk] |= registers;
  }

  /** The registers that are taken anywhere from `start` until `end`. */
  taken(start: number, end: number): number {
    let registers = 0;
    let position = start;
    while (position < end) {
      const isWholeChunk = (position & (chunkSize - 1)) === 0 && position + chunkSize <= end;
      registers |= isWholeChunk ? this.inChunk[position >> chunkBits] : this.atPosition[position];
      position += isWholeChunk ? chunkSize : 1;
    }
    return registers;
  }
}
