/** What a pass writes through `console`. */

const most = { lines: 500, characters: 4000 } as const;

function asJson(_key: string, value: unknown): unknown {
  if (typeof value === "bigint") return `${value}n`;
  return value instanceof Map || value instanceof Set ? [...value] : value;
}

function textOf(value: unknown): string {
  if (typeof value !== "object" || value instanceof Error) return String(value);
  try {
    return JSON.stringify(value, asJson);
  } catch {
    return "(a value that holds itself)";
  }
}

export class Printout {
  /** Null while nobody listens. */
  private lines: string[] | null = null;

  private readonly print = (...values: unknown[]): void => {
    const { lines } = this;
    if (!lines || lines.length > most.lines) return;
    lines.push(
      lines.length < most.lines ? values.map(textOf).join(" ").slice(0, most.characters) : "(the rest is not shown)",
    );
  };

  readonly console: Console = {
    ...console,
    ...Object.fromEntries(["log", "info", "warn", "error", "debug", "dir", "table"].map((name) => [name, this.print])),
  };

  /** The lines that are printed while the work is done. */
  during(work: () => void): string[] {
    const lines: string[] = [];
    this.lines = lines;
    try {
      work();
      return lines;
    } finally {
      this.lines = null;
    }
  }
}
