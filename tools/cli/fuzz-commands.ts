/** The grammar of `generate`, `fuzz` and `shrink`. */
import { type Command, Option } from "commander";
import { jobs, seconds, shard, wholeNumber, withCompileFlags, withVerdictFlags } from "./flags.ts";

const withKind = (command: Command): Command =>
  command
    .option("--portable", "keep to what fpc also accepts and defines")
    .option("--pass <pass>", "favour the features that give this pass its work");

export function addFuzzCommands(nanopas: Command, finish: (status: number) => void): void {
  withCompileFlags(
    withKind(nanopas.command("generate").description("print a random program"))
      .requiredOption("--seed <n>", "one version and seed give the same program anywhere", wholeNumber)
      .addOption(
        new Option("--modula [dialect]", "in Modula-2, as gm2 also defines it")
          .choices(["pim", "iso"])
          .preset("pim")
          .conflicts("pass"),
      )
      .option("--save <folder>", "write files instead: in Pascal, with units and a standard input"),
  ).action(async (flags) => finish(await (await import("./fuzz.ts")).generate(flags)));

  withCompileFlags(
    withVerdictFlags(
      withKind(
        nanopas
          .command("fuzz")
          .description("verify random programs; on a failure, blame the pass and shrink the program"),
      ),
    )
      .option("--seed <n>", "which programs (default: fresh ones)", wholeNumber)
      .option("--runs <n>", "how many programs (default: 100, or as many as the time limit allows)", wholeNumber)
      .option("--time-limit <seconds>", "start no program after this", seconds)
      .option("--shard <i/n>", "only part I of N of the runs", shard)
      .option("--jobs <n>", "how many threads to use (default: 1)", jobs)
      .option("--prove", "also prove each program's routines, for all inputs")
      .option("--corpus <folder>", "programs to verify first")
      .option("--save <folder>", "write a shrunk failure there, as a test"),
  ).action(async (flags) => finish(await (await import("./fuzz.ts")).fuzz(flags)));

  withCompileFlags(
    nanopas
      .command("shrink <file> [args...]")
      .description("cut down a program on which verify blames a pass, keeping the blame")
      .option("--time-limit <seconds>", "print the smallest so far after this (default: 300)", seconds)
      .option("--fuel <n>", "the most operations that a program's reference run may take", wholeNumber),
  ).action(async (file, args, flags) => finish(await (await import("./fuzz.ts")).shrink(file, args, flags)));

  nanopas
    .command("fuzz-worker <flags>", { hidden: true })
    .action(async (flags) => finish(await (await import("./fuzz-workers.ts")).serve(JSON.parse(flags))));
}
