/** The commands that give what the page shows. */
import { defaultOptions, type Options } from "../../../passes/driver/options.ts";
import { current, overview } from "./answers.ts";
import { job, project, routine, view } from "./state.ts";

const quoted = (word: string): string => (/^[\w./,:=+-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`);

const when = (condition: unknown, ...words: string[]): string[] => (condition ? words : []);

const localPaths = new Map(Object.entries(project.localPaths ?? {}));

const onDisk = (path: string): string => localPaths.get(path) ?? path;

function flagsFor(options: Partial<Options>): string[] {
  const { level, optimise, mode, defines = [], unitPaths = [], includePaths = [] } = options;
  return [
    ...when(level !== undefined, `-O${level}`),
    ...when(optimise, "--optimise", `${optimise}`),
    ...when(options.checked, "--checked"),
    ...when(options.heapDebug, "--heap-debug"),
    ...when(mode, `-M${mode}`),
    ...when(options.codePage, `-Fccp${options.codePage}`),
    ...when(options.longStrings, "-Sh"),
    ...when(options.assertions, "-Sa"),
    ...when(options.rangeChecks, "-Cr"),
    ...when(options.overflowChecks, "-Co"),
    ...defines.map((name) => `-d${name}`),
    ...unitPaths.map((folder) => `-Fu${onDisk(folder)}`),
    ...includePaths.map((folder) => `-Fi${onDisk(folder)}`),
  ];
}

export function commandLine(command: string, ...words: string[]): string {
  const { program, options, mutant, pass } = job.value;
  // Always named, because the command's default depends on the machine.
  const { target } = overview.value.value?.options ?? defaultOptions;
  const plugins = [...project.plugins, pass ?? []].flat().flatMap(({ file }) => ["--plugin", file]);
  const flags = ["--target", target, ...flagsFor(options), ...when(mutant, "--mutant", `${mutant}`), ...plugins];
  const file = onDisk(program.main).replace(/^-/, "./-");
  return ["nanopas", command, file, ...words, ...flags].map(quoted).join(" ");
}

export function commandForView(): string {
  const pass = current.value;
  const only = when(routine.value, "--routine", `${routine.value}`);
  if (view.value === "registers") return commandLine("show", "--after", "allocate-registers", "--diff", ...only);
  const form = view.value === "graph" ? ["--dot"] : when(pass?.milliseconds !== null || !pass.isReached, "--diff");
  return commandLine("show", "--after", pass?.id ?? "elaborate", ...form, ...only);
}
