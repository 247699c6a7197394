/** Takes up a program from its text. Whatever is wrong with it is a diagnostic that points into that text. */
import * as graph from "../../../languages/generated/AnyGraph.ts";
import { grammars } from "../../../languages/grammars.ts";
import { Refusal, refuse } from "../../../languages/kit/diagnostics.ts";
import type { Node } from "../../../languages/kit/node.ts";
import { addSource, type SourceFile } from "../../../languages/kit/sources.ts";
import { NodeParser } from "../../../languages/kit/text/parse-nodes.ts";
import { Scanner } from "../../../languages/kit/text/scanner.ts";
import { splitSources } from "../../../languages/kit/text/sources.ts";
import { type SpanReader, spansInSources, spansInText } from "../../../languages/kit/text/spans.ts";
import { languageBreach } from "../checking.ts";
import { type Compilation, type Plan, passIds } from "../compilation.ts";
import { schemaFault } from "../schemas.ts";
import { migrate } from "../snapshots/migrations.ts";
import { passesThrough, placeOnRoute, type Snapshot } from "../snapshots/snapshot.ts";
import { type Header, parseHeader } from "./header.ts";
import { expectWithinLimit } from "./limit.ts";
import { readGraph } from "./read-graph.ts";

const nodeStart = /[A-Z]\w*[ \t]*\(/y;

export interface TextRequest {
  readonly path: string;
  /** One character for each byte. */
  readonly bytes: string;
  /** The language of a text that names neither its own nor a pass. */
  readonly language?: string;
  /** A new route, for the target and options that the text names. */
  planFor(header: Pick<Header, "target" | "options">): Plan;
}

export function readText(request: TextRequest): Compilation {
  const file = addSource([], request.path, request.bytes);
  try {
    expectWithinLimit(file.text, file.path);
    const { rest, sources } = splitSources(file);
    const readInPlace = (): Compilation => read(request, rest, spansInText, [file]);
    if (sources.length === 0) return readInPlace();
    try {
      return read(request, rest, spansInSources(sources), sources);
    } catch (error) {
      // A checker names a node's place in the sources. With the text's own places, it finds the same fault again.
      if (error instanceof Refusal) readInPlace();
      throw error;
    }
  } catch (error) {
    if (error instanceof Refusal) error.quoting([file]);
    throw error;
  }
}

function read(request: TextRequest, file: SourceFile, spans: SpanReader, sources: readonly SourceFile[]): Compilation {
  const scanner = new Scanner(file);
  const header = parseHeader(scanner);
  const codeStart = scanner.span;
  const plan = request.planFor(header);
  const { target, ...options } = plan.setting.options;
  const language = header.language ?? languageAfter(header, plan) ?? request.language ?? "Ssa";
  const { format, pass, plugins } = header;
  const envelope = { format, language, pass, plugins, target, options, sources };
  const place = (snapshot: Snapshot): Compilation => {
    if (!passesThrough(plan, snapshot))
      refuse("syntax", `the route to ${target} does not pass through ${language}`, header.lines.get("language") ?? 0);
    return placeOnRoute(plan, snapshot);
  };

  let body: { readonly program: unknown; readonly partial?: boolean };
  const isListing = grammars.get(language)?.family === "Graph" && !scanner.sees(nodeStart);
  if (isListing) {
    const { runtimeOnDemand } = place({ ...envelope, program: graph.Program("", []) });
    body = readGraph(scanner, spans, language, target, runtimeOnDemand);
  } else {
    if (!scanner.sees(nodeStart)) scanner.expected(`a program in ${language}, as one node`);
    body = { program: new NodeParser(scanner, spans).parse() };
    scanner.endLine();
    if (!scanner.isAtEnd) scanner.expected("the sources, or the end of the file");
  }

  // The schema's check makes the cast sound. A listing fits it by construction.
  const stored = { ...envelope, program: body.program as Node, partial: header.partial || body.partial };
  const snapshot = { ...stored, ...migrate(stored) };
  const misfit = isListing ? undefined : schemaFault(snapshot.language, snapshot.program);
  if (misfit) refuseMisfit(misfit, new Scanner(file, codeStart - file.start));
  const stage = place(snapshot);
  const breach = languageBreach(stage);
  return breach ? refuse(breach.invariant, breach.message, breach.span || codeStart) : stage;
}

function languageAfter({ pass, lines }: Header, { steps }: Plan): string | undefined {
  if (pass === undefined) return undefined;
  const step = steps[passIds(steps.map(({ builtIn }) => builtIn?.name ?? "")).indexOf(pass)];
  return step?.builtIn?.to.name ?? refuse("syntax", `this route has no pass named ${pass}`, lines.get("after") ?? 0);
}

/** `misfit` is the path of a value, then what is wrong with it. */
function refuseMisfit(misfit: string, scanner: Scanner): never {
  const [path] = misfit.split(": ", 1);
  const parser = new NodeParser(scanner, spansInText, path.split("/").slice(2));
  parser.parse();
  return refuse("fits-schema", misfit.slice(path.length + 2).replace(/, with a span$/, ""), parser.found);
}
