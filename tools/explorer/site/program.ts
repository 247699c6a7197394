import { targets } from "../../../languages/facts/target.ts";
import { Refusal } from "../../../languages/kit/diagnostics.ts";
import { WrongCall } from "../../../passes/driver/errors.ts";
import type { Options } from "../../../passes/driver/options.ts";
import type { Files } from "../../../passes/driver/setting.ts";
import { snapshotOf } from "../../../passes/driver/snapshots/snapshot.ts";
import { openSource } from "../../api/open.ts";
import { openIrFile } from "../../api/open-ir.ts";
import { encodeUtf8 } from "../bytes.ts";
import { isSnapshot, type Program, type Project, sizeFault } from "../project.ts";
import { isPrivate, PublicDisk, publicName } from "./public-paths.ts";
import { publicSnapshot } from "./public-snapshot.ts";

type Gathered = Pick<Project, "program" | "options" | "localPaths">;

/** A file, and the units and includes that the compiler reads for it on any target. Nothing else leaves the disk. */
function readSources(disk: Files, main: string, options: Partial<Options>): Program {
  const files: Record<string, string> = {};
  const recorded: Files = {
    list: disk.list,
    read(path) {
      const bytes = disk.read(path);
      if (bytes !== undefined) files[path] = bytes;
      return bytes;
    },
  };
  recorded.read(main);
  const program = { main, files };
  for (const target of isSnapshot(program) || sizeFault(program) ? [] : targets) {
    try {
      openSource(main, { ...options, target, files: recorded }).next();
    } catch (error) {
      // The page shows it, where it can be put right.
      if (!(error instanceof Refusal || error instanceof WrongCall)) throw error;
    }
  }
  return program;
}

/** The page gets a program as text in the form of its snapshot, which holds the same. */
function gatherText(file: string, main: string, localPath: string, given: Partial<Options>): Gathered {
  const snapshot = encodeUtf8(JSON.stringify(snapshotOf(openIrFile(file, given))));
  const program = { main, files: { [main]: publicSnapshot(snapshot, file) } };
  const fault = sizeFault(program);
  if (fault) throw new WrongCall(fault);
  return {
    program,
    options: { ...given, unitPaths: undefined, includePaths: undefined },
    localPaths: { [main]: localPath },
  };
}

/** The command's file and options, with no private path in them. */
export function gatherProgram(file: string | undefined, given: Partial<Options>): Gathered {
  if (file === undefined)
    return { program: null, options: { ...given, unitPaths: undefined, includePaths: undefined }, localPaths: {} };
  const [disk, main] = [new PublicDisk(file), publicName(file)];
  if (disk.read(main) === undefined) throw new WrongCall(`there is no file ${file}`);
  if (/\.ir$/i.test(file)) return gatherText(file, `${main}.json`, disk.realPath(main), given);
  const unitPaths = given.unitPaths?.map((folder) => disk.nameFolder(folder));
  // Includes are also looked for in the working folder, which is not the site's top if the file is private.
  const includePaths = [...(given.includePaths ?? []), ...(isPrivate(file) ? ["."] : [])].map((folder) =>
    disk.nameFolder(folder),
  );
  const program = readSources(disk, main, { ...given, unitPaths, includePaths });
  const fault = sizeFault(program);
  if (fault) throw new WrongCall(fault);

  const paths = Object.keys(program.files);
  const isNeeded = (folder: string): boolean =>
    !disk.isAlias(folder) || paths.some((path) => path.startsWith(`${folder}/`));
  const needed = (folders: readonly string[] = []): string[] | undefined =>
    folders.some(isNeeded) ? folders.filter(isNeeded) : undefined;
  const named = [main, ...(unitPaths ?? []), ...includePaths];
  return {
    program: isSnapshot(program) ? { main, files: { [main]: publicSnapshot(program.files[main], file) } } : program,
    options: { ...given, unitPaths: needed(unitPaths), includePaths: needed(includePaths) },
    localPaths: Object.fromEntries(named.map((path) => [path, disk.realPath(path)])),
  };
}
