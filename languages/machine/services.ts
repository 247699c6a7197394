/** The machine's own versions of `runtime/system/services.inc`, by symbol. Those for threads, backtraces and files' details have files of their own. */

import { header } from "../facts/blocks.ts";
import { littleEndian } from "../facts/numbers.ts";
import { backtraceServices } from "./backtraces.ts";
import { fileDetailServices } from "./file-details.ts";
import { type Heap, isImpossible } from "./heap.ts";
import type { Machine } from "./machine.ts";
import { Stop } from "./monitor.ts";
import { type ServiceDefinition, service, type Width } from "./service.ts";
import { atomicServices, threadServices } from "./thread-services.ts";
import { toWord } from "./word.ts";

/** What would not be the same for the executable, which runs in a scratch folder. */
const unrepeatable = (parameters: readonly Width[], result: Width | 0, doing: string): ServiceDefinition =>
  service(parameters, result, ({ monitor }) => monitor.giveUp(`the program ${doing}`));

const readClock = service([], 64, (machine) => toWord(machine.experiment.world.clock(machine.clockReadings++)));

const processServices = {
  OsStart: service(["pointer"], 0, () => {}),
  OsExit: service([32], 0, (_, status) => {
    throw new Stop({ kind: "exited", status: status & 255 });
  }),
  OsArgumentCount: service([], 32, ({ experiment }) => experiment.world.args.length),
  OsArgument: service([32], "pointer", ({ experiment, symbols }, index) => {
    const argument = experiment.world.args[index];
    return argument === undefined ? 0 : symbols.constant(argument, argument.length + 1);
  }),
  OsArguments: service([], "pointer", ({ experiment, symbols, memory }) => {
    const addresses = experiment.world.args.map((argument) => symbols.constant(argument, argument.length + 1));
    const list = [...addresses, 0].map((address) => littleEndian(address, memory.pointerSize)).join("");
    return symbols.constant(list, list.length);
  }),
  OsEnvironment: unrepeatable([], "pointer", "reads its environment"),
  OsRandomBytes: unrepeatable(["pointer", 32], 32, "asks the system for random bytes"),
  OsTimeZone: service([], "pointer", () => 0),
  OsClock: readClock,
  OsSteadyClock: readClock,
};

type Transfer = (machine: Machine<unknown>, handle: number, buffer: number, count: number) => number;

const read: Transfer = ({ files, memory }, handle, buffer, count) => {
  const bytes = files.read(handle, count);
  if (typeof bytes === "number") return bytes;
  memory.write(buffer, bytes);
  return bytes.length;
};

const write: Transfer = ({ files, memory }, handle, buffer, count) => files.write(handle, memory.read(buffer, count));

const atOffset = (transfer: Transfer): ServiceDefinition =>
  service([32, "pointer", 64, 64], 64, (machine, handle, buffer, count, offset) => {
    if (offset < 0) return transfer(machine, handle, buffer, count);
    const position = machine.files.seek(handle, 0, 1);
    if (position < 0) return position;
    machine.files.seek(handle, offset, 0);
    const done = transfer(machine, handle, buffer, count);
    machine.files.seek(handle, position, 0);
    return done;
  });

const fileServices = {
  OsOpen: service(["pointer", 32], 32, ({ files, memory }, path, mode) =>
    files.open(memory.readTerminated(path), mode),
  ),
  OsClose: service([32], 32, ({ files }, handle) => files.close(handle)),
  OsLock: service([32, 8], 32, ({ files }, handle, isExclusive) => files.lock(handle, isExclusive !== 0)),
  OsOpenWith: service(["pointer", 32, 32], 32, ({ files, memory }, path, flags, permissions) =>
    files.openWith(memory.readTerminated(path), flags, permissions),
  ),
  OsRead: service([32, "pointer", 64], 64, read),
  OsWrite: service([32, "pointer", 64], 64, write),
  OsTryRead: atOffset(read),
  OsTryWrite: atOffset(write),
  OsSync: unrepeatable([32], 32, "waits for a file to reach its disk"),
  OsSeek: service([32, 64, 32], 64, ({ files }, handle, offset, whence) => files.seek(handle, offset, whence)),
  OsTruncate: service([32, 64], 32, ({ files }, handle, size) => files.truncate(handle, size)),
  OsErase: service(["pointer"], 32, ({ files, memory }, path) => files.erase(memory.readTerminated(path))),
  OsRename: service(["pointer", "pointer"], 32, ({ files, memory }, oldPath, newPath) =>
    files.rename(memory.readTerminated(oldPath), memory.readTerminated(newPath)),
  ),
  OsIsTerminal: service([32], 8, ({ experiment }, handle) => (handle === 1 && experiment.isTerminal ? 1 : 0)),
  OsScreenSize: service([], 32, () => 0),
  OsHasInput: service([], 8, () => 1),
  OsLinkStatus: unrepeatable(["pointer", "pointer"], 32, "asks whether a file is a link"),
  OsAccess: service(["pointer", 32], 32, ({ files, memory, monitor }, path, wanted) => {
    const kind = files.kindOf(memory.readTerminated(path));
    return kind < 0 || wanted === 0 ? Math.min(kind, 0) : monitor.giveUp("the program asks for a file's permissions");
  }),
  OsSetTimes: unrepeatable(["pointer", "pointer"], 32, "sets a file's date"),
  OsLink: unrepeatable(["pointer", "pointer", 8], 32, "makes a link"),
  OsReadLink: unrepeatable(["pointer", "pointer", 64], 32, "reads a link"),
  OsMakeFolder: service(["pointer", 32], 32, ({ files, memory }, path, permissions) =>
    files.makeFolder(memory.readTerminated(path), permissions),
  ),
  OsRemoveFolder: service(["pointer"], 32, ({ files, memory }, path) =>
    files.removeFolder(memory.readTerminated(path)),
  ),
  OsChangeFolder: unrepeatable(["pointer"], 32, "changes its folder"),
  OsCurrentFolder: unrepeatable(["pointer", 32], 32, "asks which folder it is in"),
};

/** The heap's own answer to an impossible size is error 203, which is not what such a program has asked for. */
function sized({ heap, memory, symbols, monitor }: Machine<unknown>, size: number): Heap {
  if (isImpossible(size) && memory.load(symbols.addressOf("System.ReturnNilIfGrowHeapFails"), 1, false) !== 0)
    monitor.giveUp("the program runs out of memory under ReturnNilIfGrowHeapFails");
  return heap;
}

const memoryServices = {
  MoveBytes: service(["pointer", "pointer", 64], 0, ({ memory }, source, target, count) =>
    memory.move(source, target, count),
  ),
  FillBytes: service(["pointer", 64, 8], 0, ({ memory }, target, count, byte) => memory.fill(target, count, byte)),
  HeapAllocate: service([64], "pointer", (machine, size) => sized(machine, size).allocate("plain", size)),
  HeapResize: service(["pointer", 64], "pointer", (machine, base, size) =>
    sized(machine, size).resize("plain", base, size),
  ),
  HeapFree: service(["pointer"], 0, ({ heap }, base) => heap.free("plain", base)),
  HeapSize: service(["pointer"], 64, ({ heap }, base) => heap.sizeOf(base)),
  HeapMeasure: unrepeatable(["pointer", "pointer", "pointer"], 0, "measures its heap"),
  BlockAllocate: service([64], "pointer", (machine, size) => sized(machine, size).allocate("managed", size)),
  BlockResize: service(["pointer", 64], "pointer", (machine, base, size) =>
    sized(machine, size).resize("managed", base, size),
  ),
  BlockFree: service(["pointer"], 0, ({ heap }, base) => heap.free("managed", base)),
  // Memory itself refuses a freed block or a wild handle.
  BlockCheck: service(["pointer"], 0, ({ memory }, handle) => {
    if (handle !== 0) memory.load(handle + header.count, 8, true);
  }),
  BlockReportLeaks: service([], 0, (machine) => {
    machine.leaks = machine.heap.leaks();
  }),
};

/** The runtime makes one directly only for what no service does, such as a fork or a signal. */
const syscall = service([64], 64, ({ monitor }, number) =>
  monitor.giveUp(`the program makes Linux's system call ${number}, which the interpreters do not model`),
);

const inUnit = (unit: string, definitions: Record<string, ServiceDefinition>): [string, ServiceDefinition][] =>
  Object.entries(definitions).map(([name, definition]) => [`${unit}.${name}`, definition]);

export const services: ReadonlyMap<string, ServiceDefinition> = new Map([
  ...inUnit("System", {
    ...processServices,
    ...fileServices,
    ...fileDetailServices,
    ...memoryServices,
    ...threadServices,
    ...backtraceServices,
  }),
  ...inUnit("machine", { ...atomicServices, syscall }),
]);
