/**
 * Keeps a module's paths below its folder. node:wasi judges a path by its text, and so lets through one that leaves by a
 * link in the middle. Paths here have a character for each byte, since a name need not be UTF-8.
 */
import { readlinkSync, realpathSync } from "node:fs";
import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";

/** @typedef {(...args: unknown[]) => unknown} Call */

const notCapable = 76;
const mostLinks = 40;

/**
 * For each path that a call takes: which arguments are its folder's handle and its address, which its length follows.
 * @type {Record<string, { folder: number, path: number }[]>}
 */
const pathArguments = {
  path_create_directory: [{ folder: 0, path: 1 }],
  path_filestat_get: [{ folder: 0, path: 2 }],
  path_filestat_set_times: [{ folder: 0, path: 2 }],
  path_link: [
    { folder: 0, path: 2 },
    { folder: 4, path: 5 },
  ],
  path_open: [{ folder: 0, path: 2 }],
  path_readlink: [{ folder: 0, path: 1 }],
  path_remove_directory: [{ folder: 0, path: 1 }],
  path_rename: [
    { folder: 0, path: 1 },
    { folder: 3, path: 4 },
  ],
  path_symlink: [{ folder: 2, path: 3 }],
  path_unlink_file: [{ folder: 0, path: 1 }],
};

/**
 * @param {(path: Buffer, encoding: "latin1") => string} ask
 * @param {string} path
 * @returns {string | undefined} Nothing if the system refuses.
 */
function answerOf(ask, path) {
  try {
    return ask(Buffer.from(path, "latin1"), "latin1");
  } catch {
    return undefined;
  }
}

/**
 * Where a path really is. Its last name need not exist, and is followed only if it is a link and `links` allows.
 * @param {string} path
 * @param {number} links
 * @returns {string}
 */
function locate(path, links) {
  const target = links > 0 ? answerOf(readlinkSync, path) : undefined;
  if (target !== undefined) return locate(resolve(dirname(path), target), links - 1);
  return join(answerOf(realpathSync.native, dirname(path)) ?? dirname(path), basename(path));
}

/**
 * @param {Record<string, Call>} calls WASI's functions, with `root` granted as every handle that is open at the start.
 * @param {string} root
 * @param {() => ArrayBuffer} memory
 * @returns {Record<string, Call>}
 */
export function confined(calls, root, memory) {
  const top = realpathSync.native(root, "latin1");
  /** @type {Map<number, string>} The paths of the handles that the module has opened. */
  const opened = new Map();

  /** @type {(location: string) => boolean} */
  const isOutside = (location) => {
    const way = relative(top, location);
    return way.split(sep)[0] === ".." || isAbsolute(way);
  };

  /** @type {(name: string) => Call} */
  const guarded =
    (name) =>
    (...args) => {
      const words = args.map((argument) => Number(argument) >>> 0);
      const bytes = Buffer.from(memory());
      const paths = pathArguments[name].map(({ folder, path }) => {
        const text = bytes.toString("latin1", words[path], words[path] + words[path + 1]);
        // Flags between the folder and the path say whether to follow a last link.
        const follows = name === "path_open" || text.endsWith("/") || (path - folder === 2 && words[folder + 1] !== 0);
        return { whole: resolve(opened.get(words[folder]) ?? top, text), links: follows ? mostLinks : 0 };
      });
      if (paths.some(({ whole, links }) => isOutside(locate(whole, links)))) return notCapable;
      const error = calls[name](...args);
      if (name === "path_open" && error === 0) opened.set(bytes.readUInt32LE(words[8]), paths[0].whole);
      return error;
    };

  return { ...calls, ...Object.fromEntries(Object.keys(pathArguments).map((name) => [name, guarded(name)])) };
}
