import type * as tree from "../../../languages/generated/AnyTree.ts";
import * as forms from "../../../languages/generated/TreeForms.ts";
import type { TypeId } from "../../../languages/kit/ids.ts";

/** A method's call. Self is the first argument of a named method, and the receiver of a virtual one. */
export function callMethod<E, A>(
  method: tree.Method,
  self: E,
  args: readonly A[],
  type: TypeId,
): forms.Call<forms.Direct | forms.Virtual<E>, A | forms.ByValue<E>> {
  if (method.kind === "NamedMethod") return forms.Call(forms.Direct(method.name), [forms.ByValue(self), ...args], type);
  const { dispatch, tableOffset, slot, name } = method;
  return forms.Call(forms.Virtual(self, dispatch, tableOffset, slot, name), args, type);
}
