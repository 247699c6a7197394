import type { Types } from "../../../languages/facts/representation.ts";
import type * as tree from "../../../languages/generated/AnyTree.ts";
import { type Derived, type DerivedTypes, rewriterFor } from "../../../languages/kit/language.ts";
import type { NewSummaries, StreamingPass } from "../../driver/pass.ts";
import type { Setting } from "../../driver/setting.ts";
import { RoutineEditor } from "./routine-editor.ts";
import { Scratch } from "./scratch.ts";

/** A language of statements and expressions, which derives from another. */
export interface TreeTypes extends DerivedTypes {
  readonly program: tree.Program;
  readonly parent: DerivedTypes["parent"] & { readonly program: tree.Program };
}

/** What the rules of a pass into the language `L` may use. */
export interface Context<L extends TreeTypes> {
  readonly types: Types;
  /** Whether an exception may reach a handler or a clean-up, rather than end the program. */
  readonly catches: boolean;
  readonly setting: Setting;
  /** Rewrites a node of the language before, for top-down rules. */
  readonly rewrite: L["rewriter"];
  readonly editor: RoutineEditor;
  readonly scratch: Scratch;
  readonly newSummaries: NewSummaries;
  /** Adds a definition to the program, ahead of the one being rewritten. */
  define(definition: L["definition"]): void;
}

export interface Rewriting<L extends TreeTypes> {
  readonly name: string;
  readonly summary: string;
  /** The pass takes this language's parent. */
  readonly to: Derived<L>;
  /** True if only programs with a form that the language removes take the pass. */
  readonly optional?: boolean;
  /** Called once for each program. Every form that the language removes needs a rule. */
  rules(context: Context<L>): NoInfer<L>["rules"];
}

/** A pass that is given by rules for the forms that it changes. */
export function rewritingPass<L extends TreeTypes>({
  name,
  summary,
  to,
  optional,
  rules,
}: Rewriting<L>): StreamingPass<L["parent"], L> {
  return {
    name,
    summary,
    from: to.parent,
    to,
    optional,
    start(tables, setting, newSummaries) {
      const editor = new RoutineEditor();
      const { types, catches } = tables;
      const scratch = new Scratch(types, editor);
      const defined: L["definition"][] = [];
      const define = (definition: L["definition"]): void => void defined.push(definition);
      const apply = rewriterFor<L, tree.Routine>(
        to,
        (rewrite) => rules({ types, catches, setting, rewrite, editor, scratch, newSummaries, define }),
        (routine, rewrite) => {
          scratch.forgetRoutine();
          return editor.edit(routine, rewrite);
        },
      );
      return {
        tables: { ...apply<"program">(tables), definitions: defined.splice(0) },
        map(definition) {
          const rewritten = apply<"definition">(definition);
          return [...defined.splice(0), rewritten];
        },
      };
    },
  };
}
