/** The standard streams, and a private overlay on the world's folder. A negative number is a Linux error. */

import type { Monitor } from "./monitor.ts";
import type { Experiment } from "./outcome.ts";

const errors = {
  noSuchFile: -2,
  badHandle: -9,
  locked: -11,
  exists: -17,
  notAFolder: -20,
  isAFolder: -21,
  invalid: -22,
  notSeekable: -29,
  notEmpty: -39,
} as const;

/** Linux's flags for opening a file, as far as they are modelled. */
const flag = { writing: 0x1, updating: 0x2, creating: 0x40, onlyNew: 0x80, emptying: 0x200, appending: 0x400 } as const;
const modelledFlags = Object.values(flag).reduce((all: number, each) => all | each, 0);

const afresh = flag.creating | flag.emptying;
/** By OsOpen's mode. */
const flagsOfMode = [
  0,
  flag.writing | afresh,
  flag.writing | flag.appending,
  flag.updating,
  flag.updating | afresh,
  flag.writing,
];

const largestFile = 2 ** 28;

/** What is known only of a file or folder that the program has made. */
interface Made {
  readonly permissions: number;
  dated?: { readonly bytes: string | null; readonly time: bigint };
}

interface File {
  bytes: string;
  readonly made?: Made;
}

export interface Description {
  /** Null for a folder. */
  readonly bytes: string | null;
  readonly made: Made;
}

interface OpenFile {
  readonly file: File;
  readonly mode: { readonly reads: boolean; readonly writes: boolean; readonly appends: boolean };
  position: number;
  lock?: "shared" | "exclusive";
}

const standardInput = 0;

/** So that `./a` and `a` are one file. */
const canonical = (path: string): string => path.replace(/(^|(?<=\/))(\.\/+)+/g, "").replace(/\/+/g, "/");
const folderName = (path: string): string => canonical(path).replace(/(?<=.)\/$/, "") || ".";

export class Files {
  readonly written = { 1: "", 2: "" };
  /** The order of a folder's names is up to the system. */
  hasListed = false;
  private readonly experiment: Experiment;
  private readonly monitor: Monitor;
  /** Null: there is no such file, whatever the world has. */
  private readonly overlay = new Map<string, File | null>();
  /** Those that the program has made, and its own. */
  private readonly folders = new Map<string, Made | undefined>([[".", undefined]]);
  private readonly opened = new Map<number, OpenFile>();
  private inputOffset = 0;

  constructor(experiment: Experiment, monitor: Monitor) {
    this.experiment = experiment;
    this.monitor = monitor;
  }

  open(path: string, mode: number): number {
    return mode in flagsOfMode ? this.openWith(path, flagsOfMode[mode], 0o666) : errors.invalid;
  }

  openWith(path: string, flags: number, permissions: number): number {
    const has = (wanted: number): boolean => (flags & wanted) === wanted;
    if (flags & ~modelledFlags || has(flag.writing | flag.updating))
      this.monitor.giveUp("the program opens a file with flags that the interpreters do not model");
    const writes = has(flag.writing) || has(flag.updating);
    const mode = { reads: !has(flag.writing), writes, appends: has(flag.appending) };
    const isFolder = path !== "" && this.folders.has(folderName(path));
    const existing = this.lookUp(path);
    if ((isFolder || existing) && has(flag.creating | flag.onlyNew)) return errors.exists;
    if (isFolder) return writes ? errors.isAFolder : this.monitor.giveUp("the program opens a folder as a file");
    if (!existing && !(has(flag.creating) && this.hasRoomFor(path))) return this.whyMissing(path);
    if (!existing) this.checkPermissions(permissions, 0o600);
    const file = existing ?? { bytes: "", made: { permissions } };
    if (has(flag.emptying)) file.bytes = "";
    this.overlay.set(canonical(path), file);
    let handle = 3;
    while (this.opened.has(handle)) handle++;
    this.opened.set(handle, { file, mode, position: 0 });
    return handle;
  }

  close(handle: number): number {
    if (isStandard(handle)) this.monitor.giveUp("the program closes a standard stream");
    return this.opened.delete(handle) ? 0 : errors.badHandle;
  }

  lock(handle: number, isExclusive: boolean): number {
    const open = this.opened.get(handle);
    if (!open) return errors.badHandle;
    const holders = [...this.opened.values()].filter(({ file, lock }) => file === open.file && lock);
    if (holders.some(({ lock }) => isExclusive || lock === "exclusive")) return errors.locked;
    open.lock = isExclusive ? "exclusive" : "shared";
    return 0;
  }

  read(handle: number, count: number): string | number {
    if (handle === standardInput) {
      const bytes = this.experiment.world.input(this.inputOffset).slice(0, count);
      this.inputOffset += bytes.length;
      return bytes;
    }
    const open = this.opened.get(handle);
    if (!open?.mode.reads) return errors.badHandle;
    const bytes = open.file.bytes.slice(open.position, open.position + count);
    open.position += bytes.length;
    return bytes;
  }

  write(handle: number, bytes: string): number {
    if (handle === 1 || handle === 2) {
      this.written[handle] += bytes;
      this.checkSize(this.written[handle].length);
      const { onWrite, enoughOutput = Infinity } = this.experiment;
      onWrite?.(handle, bytes);
      if (this.written[1].length + this.written[2].length >= enoughOutput) this.monitor.giveUp("it has printed enough");
      return bytes.length;
    }
    const open = this.opened.get(handle);
    if (!open?.mode.writes) return errors.badHandle;
    const { file, mode } = open;
    const start = mode.appends ? file.bytes.length : open.position;
    open.position = start + bytes.length;
    this.checkSize(open.position);
    if (start === file.bytes.length) file.bytes += bytes;
    else file.bytes = file.bytes.slice(0, start).padEnd(start, "\0") + bytes + file.bytes.slice(open.position);
    return bytes.length;
  }

  seek(handle: number, offset: number, whence: number): number {
    const open = this.opened.get(handle);
    if (!open) return isStandard(handle) ? errors.notSeekable : errors.badHandle;
    const position = [0, open.position, open.file.bytes.length][whence] + offset;
    if (!(position >= 0)) return errors.invalid;
    open.position = position;
    return position;
  }

  truncate(handle: number, size: number): number {
    const open = this.opened.get(handle);
    if (!open) return errors.badHandle;
    if (!open.mode.writes || size < 0) return errors.invalid;
    this.checkSize(size);
    open.file.bytes = open.file.bytes.slice(0, size).padEnd(size, "\0");
    return 0;
  }

  erase(path: string): number {
    const kind = this.kindOf(path);
    if (kind !== 0) return kind < 0 ? kind : errors.isAFolder;
    this.overlay.set(canonical(path), null);
    return 0;
  }

  rename(oldPath: string, newPath: string): number {
    if (this.kindOf(oldPath) === 1) this.monitor.giveUp("the program renames a folder");
    const file = this.lookUp(oldPath);
    if (!file) return this.whyMissing(oldPath);
    if (this.kindOf(newPath) === 1) return errors.isAFolder;
    if (!this.hasRoomFor(newPath)) return this.whyMissing(newPath);
    this.overlay.set(canonical(oldPath), null).set(canonical(newPath), file);
    return 0;
  }

  /** 0 for a file, 1 for a folder. */
  kindOf(path: string): number {
    if (path === "") return errors.noSuchFile;
    if (this.folders.has(folderName(path))) return 1;
    if (this.experiment.world.isFolder?.(path)) this.monitor.giveUp("the program uses a folder that it has not made");
    return this.lookUp(path) ? 0 : this.whyMissing(path);
  }

  makeFolder(path: string, permissions: number): number {
    if (this.kindOf(path) >= 0) return errors.exists;
    if (!this.hasRoomFor(folderName(path))) return this.whyMissing(path);
    this.checkPermissions(permissions, 0o700);
    this.folders.set(folderName(path), { permissions });
    return 0;
  }

  removeFolder(path: string): number {
    const kind = this.kindOf(path);
    if (kind <= 0) return kind || errors.notAFolder;
    const folder = folderName(path);
    if (folder === ".") return errors.invalid;
    if (this.ownPaths().some((each) => each.startsWith(`${folder}/`))) return errors.notEmpty;
    this.folders.delete(folder);
    return 0;
  }

  describe(path: string): Description | number {
    const kind = this.kindOf(path);
    if (kind < 0) return kind;
    const file = this.lookUp(path);
    return file ? this.described(file.bytes, file.made) : this.described(null, this.folders.get(folderName(path)));
  }

  describeOpen(handle: number): Description | number {
    if (isStandard(handle)) return this.described(null, undefined);
    const file = this.opened.get(handle)?.file;
    return file ? this.described(file.bytes, file.made) : errors.badHandle;
  }

  list(path: string): string[] | number {
    const kind = this.kindOf(path.replace(/\/\.$/, "/"));
    if (kind <= 0) return kind || errors.notAFolder;
    this.hasListed = true;
    const folder = folderName(`${path}/`);
    const prefix = folder === "." ? "" : `${folder}/`;
    const earlier = folder === "." ? (this.experiment.world.namesInFolder?.() ?? []) : [];
    const own = this.ownPaths().flatMap((each) => (each.startsWith(prefix) ? [each.slice(prefix.length)] : []));
    const names = [...earlier.filter((name) => !this.overlay.has(name)), ...own.filter((name) => !name.includes("/"))];
    return [...new Set([".", "..", ...names])];
  }

  private described(bytes: string | null, made: Made | undefined): Description {
    return made ? { bytes, made } : this.monitor.giveUp("the program asks for the date of a file that it has not made");
  }

  private ownPaths(): string[] {
    return [...this.folders.keys(), ...[...this.overlay].flatMap(([name, file]) => (file ? [name] : []))];
  }

  private whyMissing(path: string): number {
    const isBelowFile = [...path.matchAll(/(?<=.)\//g)].some(({ index }) => this.lookUp(path.slice(0, index)));
    return isBelowFile ? errors.notAFolder : errors.noSuchFile;
  }

  private checkPermissions(given: number, needed: number): void {
    if ((given & needed) !== needed) this.monitor.giveUp("the program denies itself the use of what it makes");
  }

  private hasRoomFor(path: string): boolean {
    const folder = path.replace(/[^/]*$/, "");
    return path !== "" && (this.folders.has(folderName(folder)) || this.experiment.world.isFolder?.(folder) === true);
  }

  private lookUp(path: string): File | null {
    const known = this.overlay.get(canonical(path));
    if (known !== undefined) return known;
    const bytes = this.experiment.world.readFile(path);
    return bytes === undefined ? null : { bytes };
  }

  private checkSize(size: number): void {
    if (size > largestFile) this.monitor.giveUp("the program writes more than the interpreter has room for");
  }
}

const isStandard = (handle: number): boolean => handle >= 0 && handle <= 2;
