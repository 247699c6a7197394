/**
 * In format 1 a Text took 1,024 bytes and any other file 512. The runtime's fields fit both, but for the name, which
 * Format1 stores. So the variables stay as they are, and where a size would be checked they are reached through their
 * addresses.
 */
import { words } from "../../../languages/kit/words.ts";

type Json = Readonly<Record<string, unknown>>;

export const isNode = (value: unknown, kind?: string): value is Json =>
  typeof value === "object" && value !== null && "kind" in value && (kind === undefined || value.kind === kind);

const standardFiles: readonly unknown[] = words("Input Output StdOut StdErr ErrOutput").map((name) => `System.${name}`);

const [voidType, pointerType] = [0, 15];

const newFile = { kind: "RecordType", name: "file", size: 624, align: 8, fields: [], span: 0 };

const isOldFile = (type: unknown): boolean =>
  isNode(type, "RecordType") && type.size === 512 && Array.isArray(type.fields) && type.fields.length === 0;

function viewed(place: Json, type: unknown): Json {
  const { span } = place;
  return { kind: "Deref", pointer: { kind: "AddressOf", place, type: pointerType, span }, type, span };
}

export function withOldFiles(stored: Json): Json {
  const { program } = stored;
  if (!isNode(program) || !Array.isArray(program.types)) return stored;
  const { types } = program;

  function forSystem(argument: unknown): unknown {
    const place = isNode(argument, "ByRef") && argument.place;
    return isNode(argument) && isNode(place) && isOldFile(types[Number(place.type)])
      ? { ...argument, place: viewed(place, types.length) }
      : argument;
  }

  function revived(_: string, value: unknown): unknown {
    if (isNode(value, "Global") && standardFiles.includes(value.name))
      return viewed({ ...value, type: voidType }, value.type);
    const callsRuntime =
      isNode(value, "Call") && isNode(value.callee) && /^(System|Format1)\./.test(String(value.callee.name));
    return callsRuntime && Array.isArray(value.args) ? { ...value, args: value.args.map(forSystem) } : value;
  }

  return { ...stored, program: JSON.parse(JSON.stringify({ ...program, types: [...types, newFile] }), revived) };
}
