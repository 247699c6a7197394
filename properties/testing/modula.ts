/** Helpers for tests that start from a few lines of Modula-2. */
import { type Compilation, openSource, Refusal } from "../../tools/index.ts";

/** The program `m.mod`, among other files. Each has one character for each byte. */
export function openModula(text: string, others: Record<string, string> = {}): Compilation {
  const all = new Map(Object.entries({ "m.mod": text, ...others }));
  return openSource("m.mod", { files: { read: (path) => all.get(path), list: () => [...all.keys()] } });
}

/** The formatted diagnostics of a program that must be refused. */
export function refusalOf(text: string, others?: Record<string, string>): string {
  try {
    openModula(text, others).after("elaborate");
  } catch (error) {
    if (error instanceof Refusal) return error.message;
    throw error;
  }
  throw new Error("the program was accepted");
}
