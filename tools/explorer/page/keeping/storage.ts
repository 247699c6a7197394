/** JSON in the browser's storage, which may be full or forbidden. Unlike IndexedDB it is written before a reload can come. */

/** Later releases must still read this one. */
const format = 1;

/** Ids sort by age. `crypto.randomUUID` is missing from sites that are served over plain HTTP. */
export const freshId = (): string => `${Date.now().toString(36)}-${Math.random().toString(36).slice(2)}`;

export class Drawer {
  private readonly kind: "localStorage" | "sessionStorage";
  private readonly prefix: string;

  /** Sites on one origin share its storage, so keys start with the site's folder. */
  constructor(kind: "localStorage" | "sessionStorage", subject: string) {
    this.kind = kind;
    this.prefix = `nanopas ${new URL(".", location.href).pathname} ${subject} `;
  }

  ids(): string[] {
    const keys = this.attempt(Object.keys) ?? [];
    return keys.filter((key) => key.startsWith(this.prefix)).map((key) => key.slice(this.prefix.length));
  }

  /** Undefined if there is none, or it is damaged, or a later release wrote it. */
  read(id: string): unknown {
    const stored = this.attempt((storage) => JSON.parse(storage.getItem(this.prefix + id) ?? "null"));
    return stored?.format === format ? stored.value : undefined;
  }

  /** Whether the browser took it. If not, the earlier value stays. */
  write(id: string, value: unknown): boolean {
    const isWritten = this.attempt((storage) => {
      storage.setItem(this.prefix + id, JSON.stringify({ format, value }));
      return true;
    });
    return isWritten ?? false;
  }

  remove(id: string): void {
    this.attempt((storage) => storage.removeItem(this.prefix + id));
  }

  private attempt<T>(use: (storage: Storage) => T): T | undefined {
    try {
      return use(window[this.kind]);
    } catch {
      return undefined;
    }
  }
}
