/** Handles as bare pointers, whose copying counts no reference. */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import type { Types } from "../../../languages/facts/representation.ts";
import * as forms from "../../../languages/generated/TreeForms.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";
import { staticBytes } from "../kit/build.ts";
import { descriptorOf } from "../kit/descriptors.ts";
import { typeAs } from "../kit/inspect.ts";

export const bare = <P>(place: P): forms.View<P> => forms.View(place, builtin.Pointer);

type Descriptor = forms.AddressOf<forms.Constant>;

export const descriptor = (types: Types, type: TypeId): Descriptor => staticBytes(descriptorOf(types, type));

export const elementDescriptor = (types: Types, array: TypeId): Descriptor =>
  descriptor(types, typeAs(types, array, "DynamicArrayType").element);
