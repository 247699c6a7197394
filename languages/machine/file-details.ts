/** The services that describe a file or list a folder. The executable's answers may differ: in dates, or in order. */
import { littleEndian } from "../facts/numbers.ts";
import type { Description } from "./files.ts";
import type { Machine } from "./machine.ts";
import { service } from "./service.ts";

/** Offsets in `TFileStatus`. Each time is followed by its nanoseconds. */
const status = { size: 144, links: 16, mode: 24, fileSize: 48, times: [72, 88, 104] } as const;

const kindBits = { file: 0x8000, folder: 0x4000 } as const;
const usualMask = 0o022;
const nanosecondsInSecond = 1_000_000_000n;

/** What the machine does not model, such as the owner, stays undefined. */
function storeStatus(machine: Machine<unknown>, address: number, entry: Description | number): number {
  if (typeof entry === "number") return entry;
  const { memory, experiment } = machine;
  const { made, bytes } = entry;
  // A file is dated when it is first seen to have changed.
  const time = made.dated?.bytes === bytes ? made.dated.time : experiment.world.clock(machine.clockReadings++);
  made.dated = { bytes, time };
  const store = (offset: number, value: number | bigint, size: number): void =>
    memory.write(address + offset, littleEndian(value, size));
  memory.refresh(address, status.size);
  store(status.mode, kindBits[bytes === null ? "folder" : "file"] | (made.permissions & ~usualMask), 4);
  store(status.fileSize, bytes?.length ?? 0, 8);
  if (bytes !== null) store(status.links, 1, 8);
  for (const offset of status.times) {
    store(offset, time / nanosecondsInSecond, 8);
    store(offset + 8, time % nanosecondsInSecond, 8);
  }
  return bytes === null ? 1 : 0;
}

export const fileDetailServices = {
  OsStatus: service(["pointer", "pointer"], 32, (machine, path, address) => {
    const { files, memory } = machine;
    const name = memory.readTerminated(path);
    return address === 0 ? files.kindOf(name) : storeStatus(machine, address, files.describe(name));
  }),
  OsHandleStatus: service([32, "pointer"], 32, (machine, handle, address) =>
    storeStatus(machine, address, machine.files.describeOpen(handle)),
  ),
  OsListFolder: service(["pointer", "pointer", 64], 64, ({ files, memory }, path, buffer, size) => {
    const names = files.list(memory.readTerminated(path));
    if (typeof names === "number") return names;
    const listing = names.map((name) => `${name}\0`).join("");
    if (size > 0) memory.write(buffer, listing.slice(0, size));
    return listing.length;
  }),
};
