/** Where elaboration stands, and what it has learnt of the modules so far. */

import type * as syntax from "../../../../languages/generated/ModulaDecoded.ts";
import type * as tree from "../../../../languages/generated/Typed.ts";
import type { Options } from "../../../driver/options.ts";
import type { Setting } from "../../../driver/setting.ts";
import { Builder } from "../../shared/building/builder.ts";
import { Symbols } from "../../shared/building/symbols.ts";
import { failAgain } from "../../shared/errors.ts";
import type { Type } from "../../shared/types/types.ts";
import type { Structure } from "./expressions/structures.ts";
import { type Binding, type ModuleEntity, Scope } from "./scope.ts";

/** A label that is made only if something jumps to it. */
export interface Jump {
  label: number | null;
}

/** What EXIT and RETURN mean in the statements at hand. */
export interface Flow {
  /** The innermost LOOP, and how many loops of any kind surround its body. */
  readonly loop: (Jump & { readonly depth: number }) | null;
  /** In the body of a local module, which runs as part of another body: its end. */
  readonly moduleEnd: Jump | null;
}

export class Context extends Builder {
  readonly options: Options;
  readonly symbols: Symbols;
  /** The definition modules, and SYSTEM. */
  readonly modules = new Map<string, ModuleEntity & { readonly binding: Binding }>();
  /** What the opaque types of the implementation at hand really are. */
  readonly revealed = new Map<Type, Type>();
  /** The same for every module, which only a debugger may know. */
  readonly opaqueTypes = new Map<Type, Type>();
  /** Each is made when its members are declared, which is before the type that it is part of. */
  readonly enumerations = new Map<syntax.EnumType, Type>();
  /** How each record type was written, and where: its constructors follow its variants. */
  readonly records = new Map<Type, { readonly lists: readonly syntax.FieldList[]; readonly scope: Scope }>();
  /** The places that hold constant arrays and records. */
  readonly structures = new Map<tree.Place, Structure>();
  /** Checks that must wait until every name of the block has its meaning. */
  readonly postponed: (() => unknown)[] = [];
  scope = new Scope(null);
  flow: Flow = { loop: null, moduleEnd: null };

  constructor({ options, library }: Setting) {
    super(options);
    this.options = options;
    this.symbols = new Symbols(library.files);
  }

  actual(type: Type): Type {
    return this.revealed.get(type) ?? type;
  }

  within<T>(scope: Scope, work: () => T): T {
    const outer = this.scope;
    this.scope = scope;
    try {
      return work();
    } finally {
      this.scope = outer;
    }
  }

  flowing<T>(change: Partial<Flow>, work: () => T): T {
    const outer = this.flow;
    this.flow = { ...outer, ...change };
    const result = work();
    this.flow = outer;
    return result;
  }

  /** Work that is done once, in the present scope, when it is first wanted: declarations may come in any order. */
  lazily<T>(name: string, span: number, work: () => T): () => T {
    const { scope } = this;
    let state: "waiting" | "working" | "done" = "waiting";
    let result: T | null = null;
    return () => {
      if (state === "working") {
        state = "done";
        this.report("circular-definition", `${name} is defined in terms of itself`, span);
      } else if (state === "waiting") {
        state = "working";
        result = this.at(span, () => this.attempt(() => this.within(scope, work)));
        state = "done";
      }
      return result ?? failAgain();
    };
  }
}
