/** Handles as bare pointers, whose copying counts no reference. */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import * as forms from "../../../languages/generated/TreeForms.ts";

export const bare = <P>(place: P): forms.View<P> => forms.View(place, builtin.Pointer);
