import { type Position, positionOf, type SourceFile } from "./sources.ts";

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
  /** The files that the spans are in, once they are known. */
  sources: readonly SourceFile[] = [];

  constructor(errors: readonly Complaint[]) {
    super(errors.map(({ code, message }) => `error[${code}]: ${message}`).join("\n"));
    this.diagnostics = errors.map((error) => ({ ...error, severity: "error" }));
  }

  /** Gives the message each error's place and line. */
  quoting(sources: readonly SourceFile[]): this {
    this.sources = sources;
    this.message = this.diagnostics.map((each) => formatDiagnostic(each, sources)).join("\n");
    return this;
  }
}

export function refuse(code: string, message: string, span: number): never {
  throw new Refusal([{ code, message, span }]);
}

const excerptRadius = 100;

/** Source bytes as text that is safe for a terminal. */
const readable = (bytes: string): string =>
  new TextDecoder().decode(Uint8Array.from(bytes, (byte) => byte.charCodeAt(0))).replace(/[^\P{Cc}\t]/gu, "\ufffd");

/** A diagnostic as `build --json` prints it. The column counts characters. One that is nowhere has no file. */
export interface PlacedDiagnostic extends Omit<Diagnostic, "span"> {
  readonly file: string | null;
  readonly line: number | null;
  readonly column: number | null;
}

const textBefore = ({ lineText, column }: Position): string => readable(lineText.slice(0, column - 1));

export function placed(
  { severity, code, message, span }: Diagnostic,
  sources: readonly SourceFile[],
): PlacedDiagnostic {
  const position = positionOf(sources, span);
  if (!position) return { severity, code, file: null, line: null, column: null, message };
  const column = [...textBefore(position)].length + 1;
  return { severity, code, file: position.file.path, line: position.line, column, message };
}

/** `file:line:column: error[code]: message`, then the source line and a caret. */
export function formatDiagnostic(
  { severity = "error", code, message, span }: Complaint & Partial<Diagnostic>,
  sources: readonly SourceFile[],
): string {
  const position = positionOf(sources, span);
  if (!position) return `${severity}[${code}]: ${message}`;
  const { file, line, column, lineText } = position;
  const before = textBefore(position);
  const shown = before.slice(-excerptRadius);
  const after = readable(lineText.slice(column - 1, column + excerptRadius));
  const heading = `${file.path}:${line}:${[...before].length + 1}: ${severity}[${code}]: ${message}`;
  return `${heading}\n${shown}${after}\n${shown.replace(/[^\t]/gu, " ")}^`;
}
