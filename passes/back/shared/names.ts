/** A table of names for a running program, each once and ended by a zero. */
export class Names {
  bytes = "";
  private readonly offsets = new Map<string, number>();

  /** `name` has one character for each byte. */
  offsetOf(name: string): number {
    const known = this.offsets.get(name);
    if (known !== undefined) return known;
    const offset = this.bytes.length;
    this.offsets.set(name, offset);
    this.bytes += `${name}\0`;
    return offset;
  }
}
