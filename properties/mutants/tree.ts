import type { Definition, Node, Program } from "../../languages/generated/AnyTree.ts";
import { mutantsOf } from "./mutant.ts";

export const treeMutant = mutantsOf<Node, Program, Definition>();
