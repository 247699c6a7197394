import { encodeUtf8 } from "../bytes.ts";
import codepoints from "../gallery/codepoints.mod?raw";
import encodings from "../gallery/encodings.pas?raw";
import forwarding from "../gallery/forwarding.pas?raw";
import generics from "../gallery/generics.pas?raw";
import halving from "../gallery/halving.pas?raw";
import loop from "../gallery/loop.pas?raw";
import threads from "../gallery/threads.pas?raw";
import threadvar from "../gallery/threadvar.pas?raw";
import type { Program } from "../project.ts";
import { exercises } from "./course.ts";
import type { Work } from "./keeping/work.ts";

export interface Example {
  readonly title: string;
  readonly program: Program;
  /** The pass that it is there to show. */
  readonly pass: string;
  readonly routine?: string;
  /** Without them, it takes the options and the input that are set. */
  readonly settings?: Omit<Work, "program">;
}

const example = (title: string, main: string, text: string, pass: string): Example => ({
  title,
  program: { main, files: { [main]: encodeUtf8(text) } },
  pass,
});

export const gallery: readonly Example[] = [
  example("threadvar", "threadvar.pas", threadvar, "rewrite-threadvars"),
  example("String encodings", "encodings.pas", encodings, "apply-encoding-divisor"),
  example("var forwarding", "forwarding.pas", forwarding, "pass-by-address"),
  { ...example("A loop, optimised", "loop.pas", loop, "hoist-invariants"), routine: "Sum" },
  example("Generics", "generics.pas", generics, "splice-specialisations"),
  example("Three threads", "threads.pas", threads, "assign-tls-offsets"),
  example("Modula-2", "codepoints.mod", codepoints, "lower-case"),
];

/** A program that gives each exercise's pass work to do, by the exercise's name, and last one for the template. */
export const practice: readonly Example[] = [
  ...exercises.map(({ name, program, options, input }) => ({
    ...example(name, `${name}.pas`, program, "elaborate"),
    settings: { options, input },
  })),
  { ...example("Halving", "halving.pas", halving, "elaborate"), settings: { options: {}, input: "" } },
];
