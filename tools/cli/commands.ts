/** The command line's grammar. Each command loads its own code, so that `build` starts quickly. */
import { Command, Option } from "commander";
import { write } from "../host/streams.ts";
import { version } from "../installed.ts";
import { build, buildWorker, run } from "./build.ts";
import { addCourseCommands } from "./course-commands.ts";
import { shard, wholeNumber, withBuildFlags, withCompileFlags, withReportFlags, withVerdictFlags } from "./flags.ts";
import { addFuzzCommands } from "./fuzz-commands.ts";

/** `finish` gets the exit status. */
export function commands(finish: (status: number) => void): Command {
  const nanopas = new Command("nanopas")
    .description(
      "A nanopass compiler for Free Pascal's dialect and Modula-2 (.mod). FILE is a source file, a program as text (.ir) or a snapshot (.json).",
    )
    .version(version())
    .exitOverride()
    .configureOutput({ writeOut: (text) => write(1, text), writeErr: (text) => write(2, text) });
  const command = (usage: string, summary: string): Command => nanopas.command(usage).description(summary);
  const fuel = (): Option =>
    new Option("--fuel <n>", "the most operations that an interpreter may take").argParser(wholeNumber);
  const noWarnings = (): Option => new Option("--no-warnings", "look for no warnings");

  withBuildFlags(
    nanopas
      .command("build <file>", { isDefault: true })
      .description("write an executable")
      .option("-o, --output <file>", "where to write it (default: FILE without its extension)")
      .option("--json", "print the errors and warnings as JSON, on standard output")
      .addOption(noWarnings()),
  ).action(async (file, flags) => finish(await build(file, flags)));
  nanopas.command("build-worker", { hidden: true }).action(buildWorker);

  withBuildFlags(
    command("run <file> [args...]", "build and run; put -- before the program's arguments").addOption(noWarnings()),
  ).action(async (file, args, flags) => finish(await run(file, args, flags)));

  command("cache", "print where the cache of builds is, and its size")
    .option("--clear", "empty it first")
    .option("--cache-dir <folder>", "the cache in that folder")
    .action(async (flags) => finish((await import("./cache.ts")).cache(flags)));

  withCompileFlags(
    command("passes [file]", "list the route that the options give, or only the passes that a program takes").option(
      "--json",
      "with languages and invariants, as JSON",
    ),
  ).action(async (file, flags) => finish(await (await import("./inspect.ts")).passes(file, flags)));

  withCompileFlags(command("language <name>", "print a language's grammar"))
    .addOption(new Option("--diff", "only its difference from its parent").conflicts("schema"))
    .option("--schema", "the JSON Schema of a program in it")
    .action(async (name, flags) => finish(await (await import("./inspect.ts")).language(name, flags)));

  withCompileFlags(
    command("show <file>", "print the program after a pass")
      .option("--after <pass>", "the pass (default: elaborate, or a snapshot's own)")
      .option("--routine <name>", "only this routine, which may be the runtime's")
      .addOption(new Option("--diff", "what the pass changed").conflicts(["json", "dot"]))
      .addOption(new Option("--json", "a snapshot").conflicts(["dot", "routine"]))
      .addOption(
        new Option("--text", "with nothing lost, for an .ir file").conflicts(["diff", "json", "dot", "routine"]),
      )
      .option("--dot", "the control-flow graph, for Graphviz"),
  ).action(async (file, flags) => finish(await (await import("./inspect.ts")).show(file, flags)));

  withCompileFlags(
    command("eval <file> [args...]", "interpret the program as it stands after a pass")
      .option("--after <pass>", "the pass (default: elaborate, or a snapshot's own)")
      .addOption(fuel())
      .addOption(noWarnings()),
  ).action(async (file, args, flags) => finish(await (await import("./check.ts")).evaluate(file, args, flags)));

  withCompileFlags(
    withVerdictFlags(
      command(
        "verify <file> [args...]",
        "check and run the program after every pass, and name the first pass at fault",
      ),
    ),
  ).action(async (file, args, flags) => finish(await (await import("./verify.ts")).verify(file, args, flags)));

  withCompileFlags(
    withReportFlags(
      command(
        "prove <file> [after]",
        "prove each pass's result against its input, for all inputs; or the routines of AFTER against those of FILE",
      )
        .option("--pass <pass>", "only this pass")
        .option("--routine <name>", "only this routine"),
    ),
  ).action(async (file, after, flags) => finish(await (await import("./prove.ts")).prove(file, after, flags)));

  withCompileFlags(
    withVerdictFlags(
      command("test <folder>", "run and verify each program in a folder or below it against its .out file"),
    ).option("--shard <i/n>", "only part I of N of the programs", shard),
  ).action(async (folder, flags) => finish(await (await import("./test-folder.ts")).testFolder(folder, flags)));

  withCompileFlags(
    command("stats <file> [args...]", "nodes, time and operations after each pass; code bytes and spills at the end")
      .option("--json", "as JSON")
      .addOption(fuel()),
  ).action(async (file, args, flags) => finish(await (await import("./stats.ts")).stats(file, args, flags)));

  addFuzzCommands(nanopas, finish);
  addCourseCommands(nanopas, finish);

  command("mutants", "list the faults that --mutant can plant")
    .option("--json", "as JSON")
    .action(async (flags) => finish((await import("./mutants.ts")).listMutants(flags)));

  withCompileFlags(
    command("step <file> [args...]", "step through the passes in the terminal; without one, print them in order")
      .option("--after <pass>", "the pass to start at (default: the first)")
      .option("--routine <name>", "only this routine")
      .addOption(fuel()),
  ).action(async (file, args, flags) => finish(await (await import("./step.ts")).step(file, args, flags)));

  withCompileFlags(
    command("explore [file]", "serve the explorer on loopback and print its URL")
      .addOption(new Option("--port <n>", "the port (default: the first free one from 6226)").argParser(wholeNumber))
      .addOption(new Option("--export <dir>", "write it as a static site instead").conflicts("port")),
  ).action(async (file, flags) => finish(await (await import("./explore.ts")).explore(file, flags)));
  nanopas
    .command("prove-worker", { hidden: true })
    .action(async () => (await import("./prove-worker.ts")).answerQuestions());

  return nanopas;
}
