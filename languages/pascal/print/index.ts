/** The printers of the reading stage. They show the user's modules, not the runtime's. */
import type * as source from "../../generated/Source.ts";
import { type Listing, line } from "../../kit/listing.ts";

export { printSyntax } from "./modules.ts";
export { printTokens } from "./tokens.ts";

export const printSource = ({ path }: source.Program): Listing => [line(path)];
