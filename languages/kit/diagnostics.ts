import { positionOf, type SourceFile } from "./sources.ts";

/** Something that is wrong at a place in the program. */
export interface Complaint {
  /** A stable name for its kind, such as `type-mismatch`. */
  readonly code: string;
  readonly message: string;
  readonly span: number;
}

export interface Diagnostic extends Complaint {
  /** An error stops the build, and a warning does not. */
  readonly severity: "error" | "warning";
}

/** Thrown by a pass that refuses the program: the user's fault, not the compiler's. */
export class Refusal extends Error {
  readonly diagnostics: readonly Diagnostic[];

  constructor(errors: readonly Complaint[]) {
    super(errors.map(({ code, message }) => `error[${code}]: ${message}`).join("\n"));
    this.diagnostics = errors.map((error) => ({ ...error, severity: "error" }));
  }
}

export function refuse(code: string, message: string, span: number): never {
  throw new Refusal([{ code, message, span }]);
}

const excerptRadius = 100;

/** Source bytes as text that is safe for a terminal. */
const readable = (bytes: string): string =>
  new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))).replace(/[^\P{Cc}\t]/gu, "\ufffd");

/** `file:line:column: error[code]: message`, then the source line and a caret. */
export function formatDiagnostic(
  { severity = "error", code, message, span }: Complaint & Partial<Diagnostic>,
  sources: readonly SourceFile[],
): string {
  const position = positionOf(sources, span);
  if (!position) return `${severity}[${code}]: ${message}`;
  const { file, line, column, lineText } = position;
  const before = readable(lineText.slice(0, column - 1));
  const shown = before.slice(-excerptRadius);
  const after = readable(lineText.slice(column - 1, column + excerptRadius));
  const heading = `${file.path}:${line}:${[...before].length + 1}: ${severity}[${code}]: ${message}`;
  return `${heading}\n${shown}${after}\n${shown.replace(/[^\t]/gu, " ")}^`;
}
