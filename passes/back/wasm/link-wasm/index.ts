/**
 * 10, and a reference to System.Write   =>   10 2a, in a module
 *
 * It is last, and the only pass of this back end that sees the whole program, because a function's number depends on
 * which others are there. A pointer to a routine is its place in the module's table, which holds only those whose
 * addresses are taken.
 */

import { Image, Placed, WasiModule } from "../../../../languages/generated/WasiModule.ts";
import { WasmEncoded } from "../../../../languages/generated/WasmEncoded.ts";
import { wholePass } from "../../../driver/pass.ts";
import { isInitialised } from "../../shared/static-data.ts";
import { layoutOf } from "./layout.ts";
import { withPlaces } from "./places.ts";
import { contentsOf } from "./reach.ts";
import { firstEntry, writeModule } from "./sections.ts";

export const linkWasm = wholePass({
  name: "link-wasm",
  summary: "Numbers the functions that are reached, lays out memory and writes a WASI command.",
  from: WasmEncoded,
  to: WasiModule,
  run(program, { library, sources }) {
    const { imports, definitions, indirect } = contentsOf(program, library);
    const reached = definitions.filter((definition) => definition.kind === "Code");
    const { functions, places, data: placeData } = withPlaces(program, reached, sources);
    const data = [...definitions.filter((definition) => definition.kind === "Data"), ...placeData];
    const { pointers, pages } = layoutOf(data);
    const indices = new Map([...imports, ...functions].map(({ name }, index) => [name, index]));
    const entries = new Map(indirect.map(({ name }, index) => [name, firstEntry + index]));
    const indexOf = (name: string): number => indices.get(name) ?? 0;
    const pointerTo = (name: string): number => pointers.get(name) ?? entries.get(name) ?? 0;
    const initialised = data.filter(isInitialised);
    const image = writeModule({
      name: program.name,
      imports,
      functions,
      indirect,
      initialised,
      pages,
      places,
      indexOf,
      pointerTo,
    });

    const own = new Set(program.definitions.map(({ name }) => name));
    const symbols = [
      ...imports.map(({ name }) => Placed(name, "import", indexOf(name), 0, false)),
      ...functions.map(({ name, bytes, span }) =>
        Placed(name, "code", indexOf(name), bytes.length, own.has(name), span),
      ),
      ...data
        .map((each) =>
          Placed(
            each.name,
            isInitialised(each) ? "data" : "bss",
            pointerTo(each.name),
            each.size,
            own.has(each.name),
            each.span,
          ),
        )
        .sort((a, b) => a.position - b.position),
    ];
    return Image(program.name, symbols, image, program.span);
  },
});
