/** Which addresses may be read and written, and what it means to touch the others. */
import { alignUp } from "../facts/numbers.ts";
import { nilZone, runErrors } from "../facts/runtime.ts";
import { type Monitor, Trap, UnsetRead } from "./monitor.ts";
import { type Mark, marks, Segment } from "./segment.ts";

const granuleBits = 20;
const granule = 1 << granuleBits;
/** Every address is a small integer to JavaScript, and a 32-bit displacement to x86-64. */
const addressLimit = 2 ** 31;
const nowhere = new Segment(0, 0, false, 0);

type Access = "read" | "write" | "copy";

/** Besides usable bytes. What a copy takes that is undefined stays so. */
const tolerated: Readonly<Record<Access, readonly number[]>> = {
  read: [marks.readOnly],
  write: [marks.undefined],
  copy: [marks.readOnly, marks.undefined],
};

/** What a correct program cannot tell about its memory. */
export interface Accidents {
  readonly firstAddress: number;
  /** What fresh memory holds. */
  readonly junk: number;
}

export class AddressSpace {
  protected readonly monitor: Monitor;
  private readonly segments = new Array<Segment>(2 ** (32 - granuleBits)).fill(nowhere);
  private readonly reserved: Segment[] = [];
  private readonly junk: number;
  private unreserved: number;

  constructor(monitor: Monitor, { firstAddress, junk }: Accidents) {
    this.monitor = monitor;
    this.junk = junk;
    this.unreserved = firstAddress;
  }

  /** A new range of addresses. Below it is a gap, which is how a stack's overflow is noticed. */
  reserve(size: number, isStack: boolean): Segment {
    const start = this.unreserved + granule;
    const segment = new Segment(start, start + size, isStack, this.junk);
    if (segment.end > addressLimit)
      this.monitor.giveUp("the program has more threads than the interpreter has room for");
    this.segments.fill(segment, this.unreserved >>> granuleBits, alignUp(segment.end, granule) >>> granuleBits);
    this.unreserved = alignUp(segment.end, granule) + (start % granule);
    this.reserved.push(segment);
    return segment;
  }

  /** Hands the bytes on to later machines. */
  close(): void {
    for (const segment of this.reserved) segment.close();
  }

  mark(address: number, count: number, mark: Mark): void {
    const segment = this.covering(address, count);
    segment.setMarks(address - segment.base, count, mark);
  }

  markEach(address: number, each: Uint8Array): void {
    const segment = this.covering(address, each.length);
    segment.marks.set(each, address - segment.base);
  }

  /** Makes bytes usable but undefined, as a new variable's are. */
  refresh(address: number, count: number): void {
    const segment = this.covering(address, count);
    const at = address - segment.base;
    const { watching, tracksUnset } = this.monitor;
    segment.setBytes(at, count, this.junk);
    // Only the reference run marks a stack.
    if (watching || !segment.isStack) segment.setMarks(at, count, tracksUnset ? marks.undefined : marks.usable);
  }

  /** Makes bytes usable and zero. */
  clear(address: number, count: number): void {
    const segment = this.covering(address, count);
    const at = address - segment.base;
    segment.setBytes(at, count, 0);
    segment.setMarks(at, count, marks.usable);
  }

  /** Bytes of a block for a viewer: it costs no fuel, and any of them may be undefined. */
  peek(address: number, count: number): DataView {
    const { bytes, base } = this.covering(address, count);
    return new DataView(bytes.buffer, address - base, count);
  }

  isUndefined(address: number): boolean {
    const segment = this.segments[address >>> granuleBits];
    return segment.marks[address - segment.base] === marks.undefined;
  }

  /** Whether the bytes all lie in one variable or block, as far as the gaps between those show. */
  isContiguous(address: number, count: number): boolean {
    const segment = this.segments[address >>> granuleBits];
    const at = address - segment.base;
    return at >= 0 && at + count <= segment.size && !segment.marks.subarray(at, at + count).includes(marks.unmapped);
  }

  /** The segment of a scalar that may be read or written. */
  protected scalar(address: number, size: number, access: Access): Segment {
    const segment = this.segments[address >>> granuleBits];
    const at = address - segment.base;
    const plain = at >= 0 && at + size <= segment.size && (segment.marks[at] | segment.marks[at + size - 1]) === 0;
    return plain ? segment : this.range(address, size, access);
  }

  /** The same for any number of bytes. Writing defines them. */
  protected range(address: number, count: number, access: Access): Segment {
    const segment = this.covering(address, count);
    for (let at = address - segment.base, end = at + count; at < end; ) {
      const mark = segment.marks[at];
      const next = segment.endOfRun(at, end);
      if (mark !== marks.usable && !tolerated[access].includes(mark)) this.refuse(mark, segment.base + at);
      if (mark === marks.undefined && access === "write") segment.setMarks(at, next - at, marks.usable);
      at = next;
    }
    return segment;
  }

  private covering(address: number, count: number): Segment {
    const segment = this.segments[address >>> granuleBits];
    if (address >= segment.base && address + count <= segment.base + segment.size) return segment;
    if (Math.abs(address) < nilZone || address >= 2 ** 64 - nilZone) throw new Trap(runErrors.accessViolation);
    if (!segment.isStack || address < segment.start - granule || !(address + count <= segment.end))
      this.refuse(marks.unmapped, address);
    if (address < segment.start) this.overflow();
    segment.cover(address, count);
    return segment;
  }

  overflow(): never {
    return this.monitor.stray(
      runErrors.stackOverflow,
      "the stack overflows, at a depth that each stage decides for itself",
    );
  }

  private refuse(mark: number, address: number): never {
    const { monitor } = this;
    if (mark === marks.released) monitor.misuse("counts-balance", "a managed block is used after it was freed");
    if (mark === marks.undefined) throw new UnsetRead(address);
    if (mark === marks.disposed) monitor.giveUp("the program uses memory that it has disposed of");
    const reason = mark === marks.readOnly ? "writes to a constant" : "reaches outside its variables and blocks";
    return monitor.stray(runErrors.accessViolation, `the program ${reason}`);
  }
}
