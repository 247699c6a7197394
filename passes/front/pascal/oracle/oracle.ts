/**
 * Answers what {$if} asks about declarations. Nothing is done until the first question. From then on, each question
 * elaborates only the declarations that were read since the last, and each used unit's interface is elaborated once.
 */
import type * as decoded from "../../../../languages/generated/Decoded.ts";
import {
  type Declaration,
  Identifier,
  Module,
  Program,
  type Switches,
  TypeSection,
} from "../../../../languages/generated/Syntax.ts";
import type { Setting } from "../../../driver/setting.ts";
import { decoderFor } from "../decode-literals.ts";
import type { Declarations, Interfaces, Oracle } from "../lex/declarations.ts";
import type { Lexer } from "../lex/lexer.ts";
import { isImplicitUnit, type Use } from "../lex/uses.ts";
import { type Entry, Outline } from "./outline.ts";
import { type Place, Scopes } from "./scopes.ts";
import { completed } from "./unfinished-type.ts";

export function declarationsOracle(interfaces: Interfaces, setting: Setting): Oracle {
  let program: ProgramSoFar | undefined;
  return (asker, span) => {
    program ??= new ProgramSoFar(interfaces, setting);
    return program.declarationsAt(asker, span);
  };
}

/** How far a module has been elaborated. */
interface Progress {
  readonly lexer: Lexer;
  readonly outline: Outline;
  name: string;
  isUnit: boolean;
  uses: readonly Use[];
  /** A unit's interface, once its implementation has begun. */
  exported?: Place;
  /** The module's own scope, then those of the open routines. Empty until the first declaration fixes the heading. */
  readonly places: Place[];
}

class ProgramSoFar {
  private readonly interfaces: Interfaces;
  /** Of all the modules, in the order of their spans. */
  private readonly switches: Switches[] = [];
  private readonly decode = decoderFor(this.switches);
  private readonly switchesTaken = new Map<Lexer, number>();
  private readonly scopes: Scopes;
  private readonly modules = new Map<Lexer, Progress>();
  private readonly imported = new Set<Lexer>();

  constructor(interfaces: Interfaces, setting: Setting) {
    this.interfaces = interfaces;
    this.scopes = new Scopes(this.switches, setting);
  }

  declarationsAt(asker: Lexer, span: number): Declarations {
    const module = this.catchUp(asker);
    const place = module.places.at(-1) ?? this.open(module);
    const placeFor = (name: string): Place => {
      const type = completed(module.outline.unfinishedType, this.switches, name);
      if (!type) return place;
      const within = this.scopes.withinType(place, this.decoded(TypeSection([type.definition], span)), type.owners);
      for (const field of type.fields) this.scopes.declareName(within, field);
      return within;
    };
    return {
      // fpc loads System only after the heading.
      isDeclared: (name, arity) => module.outline.hasBegun && this.scopes.isDeclared(placeFor(name), name, arity),
      constant: (name) => this.scopes.constant(placeFor(name[0]), name, span),
      measure: (measure, name) => this.scopes.measure(placeFor(name[0]), measure, name, span),
    };
  }

  private catchUp(lexer: Lexer): Progress {
    this.takeSwitches(lexer);
    const module = this.modules.get(lexer) ?? {
      ...{ lexer, outline: new Outline(lexer.tokens, this.switches) },
      ...{ name: "", isUnit: false, uses: [], places: [] },
    };
    this.modules.set(lexer, module);
    for (const entry of module.outline.catchUp()) this.follow(module, entry);
    return module;
  }

  private takeSwitches(lexer: Lexer): void {
    for (const entry of lexer.switches.slice(this.switchesTaken.get(lexer)))
      this.switches.splice(this.switches.findLastIndex(({ span }) => span <= entry.span) + 1, 0, entry);
    this.switchesTaken.set(lexer, lexer.switches.length);
  }

  private follow(module: Progress, entry: Entry): void {
    const { places } = module;
    const innermost = (): Place => {
      if (places.length === 0) places.push(this.open(module));
      return places[places.length - 1];
    };
    switch (entry.kind) {
      case "heading":
        [module.name, module.isUnit] = [entry.name, entry.isUnit];
        break;
      case "uses":
        module.uses = [...module.uses, ...entry.uses.filter(({ name }) => !isImplicitUnit(name))];
        this.importAll(entry.uses, module.lexer);
        break;
      case "implementation":
        module.exported = innermost();
        places.length = 0;
        break;
      case "declaration":
        this.scopes.declare(innermost(), this.decoded(entry.node));
        break;
      case "name":
        this.scopes.declareName(innermost(), entry.name);
        break;
      case "enter":
        places.push(this.scopes.enter(innermost(), entry.owners));
        for (const implicit of entry.implicit) this.follow(module, implicit);
        // Parameters and locals may hide Result.
        places[places.length - 1] = this.scopes.enter(innermost(), []);
        break;
      case "leave":
        places.pop();
        break;
      default:
        entry satisfies never;
    }
  }

  private open({ lexer, name, isUnit, uses, exported }: Progress): Place {
    const units = uses.map((use) => Identifier(use.name, use.span));
    const { file, current } = lexer;
    const heading = Module(name, isUnit, file.fromRuntime, current.mode, units, [], [], [], [], [], 0);
    if (exported) return this.scopes.openImplementation(this.decodedModule(heading), exported);
    return this.scopes.openInterface(this.decodedModule(heading));
  }

  private importAll(uses: readonly Use[], user: Lexer): void {
    for (const use of uses) {
      const unit = isImplicitUnit(use.name) ? null : this.interfaces.ofUnit(use, user);
      if (!unit || this.imported.has(unit)) continue;
      this.imported.add(unit);
      this.catchUp(unit);
    }
  }

  private decodedModule(module: Module): decoded.Module {
    return this.decode(Program([module], [], 0)).modules[0];
  }

  private decoded(node: Declaration): decoded.Declaration {
    return this.decodedModule(Module("", false, false, "fpc", [], [node], [], [], [], [], 0)).interfaceDeclarations[0];
  }
}
