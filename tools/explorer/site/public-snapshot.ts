import { basename } from "node:path";
import { isMatching, P } from "ts-pattern";
import { WrongCall } from "../../../passes/driver/errors.ts";
import { decodeUtf8, encodeUtf8 } from "../bytes.ts";
import { isPrivate } from "./public-paths.ts";

const folders = P.array(P.string).optional();

/** Only what is rewritten is checked here; the page checks the rest. */
const hasPaths = isMatching({
  sources: P.array({ path: P.string }),
  options: { unitPaths: folders, includePaths: folders },
});

function parse(bytes: string): unknown {
  try {
    return JSON.parse(decodeUtf8(bytes));
  } catch {
    return undefined;
  }
}

/** A snapshot without the private paths of its sources and of the folders that were searched for them. */
export function publicSnapshot(bytes: string, file: string): string {
  const snapshot = parse(bytes);
  if (!hasPaths(snapshot)) throw new WrongCall(`${file} is not a snapshot; \`nanopas show\` says what it lacks`);
  const taken = new Set(snapshot.sources.map(({ path }) => path));
  const sources = snapshot.sources.map((source) => {
    if (!isPrivate(source.path)) return source;
    let path = basename(source.path);
    for (let number = 1; taken.has(path); number++) path = `folder${number}/${basename(source.path)}`;
    taken.add(path);
    return { ...source, path };
  });
  const [unitPaths, includePaths] = [snapshot.options.unitPaths, snapshot.options.includePaths].map((paths) =>
    paths?.filter((path) => !isPrivate(path)),
  );
  const options = { ...snapshot.options, unitPaths, includePaths };
  return encodeUtf8(JSON.stringify({ ...snapshot, options, sources }));
}
