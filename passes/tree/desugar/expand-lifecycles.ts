/**
 * construct self := New with S  =>  self := New; try S; self := ObjectCompleted(self) catch do ObjectAbandoned(self); throw
 * destroy self := x with S      =>  self := x; ObjectDestroying(self); S; ObjectDestroyed(self)
 *
 * The runtime's routines call AfterConstruction, BeforeDestruction and FreeInstance. An instance whose constructor
 * raises is destroyed on the way out, which takes the `Catch` that `lower-handlers` has brought in.
 */

import { builtin } from "../../../languages/facts/builtin-types.ts";
import {
  Assign,
  ByValue,
  Catch,
  LifecycleFree,
  Local,
  type Stmt,
  Throw,
} from "../../../languages/generated/LifecycleFree.ts";
import { after, block, callRuntime, evaluateRuntime, load } from "../kit/build.ts";
import { rewritingPass } from "../kit/rewriting-pass.ts";

const notify = (routine: string, self: Local): Stmt => evaluateRuntime(routine, ByValue(load(self)));

export const expandLifecycles = rewritingPass({
  name: "expand-lifecycles",
  summary: "Writes out what happens to an instance around its constructor and its destructor.",
  to: LifecycleFree,
  optional: true,
  rules: ({ editor }) => ({
    Construct({ instance, local, constructing, type }) {
      const [self, raised] = [Local(local, type), editor.newLocal("raised", builtin.Pointer)];
      const complete = block(constructing, Assign(callRuntime("ObjectCompleted", [ByValue(load(self))], type), self));
      const abandon = block(notify("ObjectAbandoned", self), Throw(load(raised)));
      return after([Assign(instance, self), Catch(complete, raised, abandon)], load(self));
    },
    Destruct({ instance, local, destroying }) {
      const self = Local(local, instance.type);
      return block(
        Assign(instance, self),
        notify("ObjectDestroying", self),
        destroying,
        notify("ObjectDestroyed", self),
      );
    },
  }),
});
