/** Where elaboration stands in a Pascal program: the node at hand, its switches, and the scopes around it. */

import { pages } from "../../../../languages/facts/code-pages.ts";
import { forEachChild, type Node as SyntaxNode } from "../../../../languages/generated/AnySyntax.ts";
import type * as syntax from "../../../../languages/generated/Decoded.ts";
import type { Argument } from "../../../../languages/generated/Typed.ts";
import { origin } from "../../../../languages/kit/node.ts";
import { isBorlandMode, switchesAt } from "../../../../languages/pascal/modes.ts";
import type { Setting } from "../../../driver/setting.ts";
import { Builder } from "../../shared/building/builder.ts";
import { Frame } from "../../shared/building/frame.ts";
import { Symbols } from "../../shared/building/symbols.ts";
import { failAgain } from "../../shared/errors.ts";
import { Extended, ExtendedAsDouble } from "../../shared/types/standard.ts";
import type { Class, Parameter, RealType, StringType, Type } from "../../shared/types/types.ts";
import type { Guard, Storage } from "./symbols/entities.ts";
import { Landings } from "./symbols/landings.ts";
import { type Names, newNames, newScope, type Opened, type Scope } from "./symbols/names.ts";
import { Reflection } from "./symbols/reflection.ts";
import type { Rehearsal } from "./symbols/rehearsal.ts";
import type { Routine } from "./symbols/routines.ts";
import type { StoredUnits } from "./symbols/stored-units.ts";
import type { Excerpt, Provenance, Specialisation, Specialiser, Template } from "./symbols/templates.ts";
import { withUses } from "./symbols/uses.ts";

/** A unit or the program, as its declarations need it. */
export interface Module {
  /** Empty for the program. */
  readonly name: string;
  readonly fromRuntime: boolean;
  /** The frame of its initialization. */
  readonly frame: Frame;
  /** Its class constructors and class destructors. */
  readonly classHooks: Routine[];
  readonly globals: StaticVariable[];
  /** Set where a template is being elaborated. The module's `name` is then the template's unit. */
  readonly specialisation?: Specialisation;
  readonly provenance?: Provenance | null;
}

/** Where a template of this program was declared, and the bodies that have been read for it, by their paths. */
export interface Home {
  readonly section: Section;
  readonly bodies: Map<string, (Excerpt<syntax.Routine> & { readonly section: Section })[]>;
}

/** Threadvars are among them only if they hold managed records. */
export interface StaticVariable {
  readonly symbol: string;
  readonly type: Type;
  readonly starts: "empty" | "with a value" | "in each thread";
}

/** The method that some code is part of. */
export interface Enclosing {
  readonly routine: Routine;
  readonly parameters: readonly Parameter[];
  readonly self: Opened;
}

/** A list of declarations: an interface, an implementation or a routine's own. */
export interface Section {
  readonly module: Module;
  /** What the symbols declared here start with. */
  readonly owner: string;
  readonly isLocal: boolean;
  readonly scope: Scope;
  /** The routines whose bodies are still to come. */
  readonly awaited: Set<Routine>;
  /** The class whose definition or method this is part of. */
  readonly within?: Class | undefined;
  readonly method?: Enclosing | undefined;
  /** The routine whose own declarations these are. */
  readonly routine?: Routine;
}

export function lastSpanOf(node: SyntaxNode): number {
  let last: SyntaxNode | undefined;
  forEachChild(node, (child) => {
    last = child;
  });
  return last ? Math.max(node.span, lastSpanOf(last)) : node.span;
}

export class Context extends Builder {
  readonly setting: Setting;
  readonly symbols: Symbols;
  system = newNames();
  /** The runtime's units, once `Modules` has opened them. */
  stored: StoredUnits | null = null;
  /** Those of them that the program uses without naming them. */
  readonly impliedUnits = new Set<string>();
  /** The keys of the helpers that have been declared, so that no scope is searched for any other type's. */
  readonly helperKeys = new Set<string>();
  scope = newScope(null);
  section: Section;
  /** In modes delphi and tp, a function's name is a call in an argument or to the right of `:=`. */
  inOperand = false;
  /** Where only a constant will do, System's real functions are folded too. */
  inConstant = false;
  /** Inside a packed record, whose inner record types are packed too. */
  inPacked = false;
  /** The nearest such record is bitpacked. */
  inBitpacked = false;
  /** In a branch of an `if` that its constant condition rules out. */
  inDeadBranch = false;
  /** The type section being read: where it ends, and its pointer types, which nothing may follow until then. */
  typeSection: { readonly end: number; readonly pointers: Set<Type> } | null = null;
  /** Whether string operations obey code pages, which they must if the program is found to name any. */
  hasCodePages = false;
  namesCodePages = false;

  /** The symbols of the methods that are called by name, with Self as their first argument. */
  readonly calledMethods = new Set<string>();
  /** The symbols of the constructors of classes, and whether any of them has a Fail. */
  readonly constructors = new Set<string>();
  constructorsFail = false;
  /** The symbols of the static variables that code mentions. */
  readonly usedGlobals = new Set<string>();
  /** What the program has of a static link that is passed by hand: see `noteStaticLinkByHand`. */
  readonly staticLinkParts = new Set<"frame" | "code">();
  /** The managed records that go by reference to a `const` parameter, which for fpc does not take their address. */
  readonly lentArguments = new Set<Argument>();
  /** By its text, the variable that was made for a resource string whose address is taken. */
  readonly resourceStrings = new Map<string, string>();
  /** The innermost part of a `try` around the statement being built. */
  guard: Guard | null = null;
  readonly landings = new Landings();
  readonly reflection = new Reflection();
  /** The variables that the `for` loops around the statement are counting with. */
  readonly counters = new Set<Storage>();
  /** Work that waits until the types of the declaration at hand are complete, such as finding a pointer's target. */
  unresolved: (() => unknown)[] = [];
  /** The routines that `public name` or `alias` has named for `external` to find. */
  readonly publicRoutines = new Map<string, Routine>();
  /** Work that waits until every module has been read. */
  readonly unlinked: (() => void)[] = [];
  readonly templates = new Map<Template, Home>();
  /** The nameless enumerations in templates, which all their specialisations share. */
  readonly sharedEnums = new Map<SyntaxNode, Type>();
  /** `Modules` supplies it. */
  specialiser: Specialiser = { typeFor: failAgain, routineFor: failAgain, settle: failAgain, usesPrivately: failAgain };
  rehearsal: Rehearsal | null = null;
  // These two only tell the cache of things that a body has done: see `logged-bodies.ts`.
  /** How often a module or a specialisation has asked for a specialisation that was new to it. */
  specialisationRequests = 0;
  /** How often code has done what it must do in every build, such as looking up its line. */
  unskippable = 0;
  /** What the symbols of specialisations start with: nothing, except in a unit of the runtime. */
  ownerOfSpecialisations = "";
  /** The errors in templates so far. Each is reported for one specialisation. */
  private readonly templateErrors = new Set<string>();
  private readonly allSwitches: readonly syntax.Switches[];
  private current: syntax.Switches;

  constructor(switches: readonly syntax.Switches[], setting: Setting) {
    super(setting.options, setting.bodies?.types);
    this.setting = setting;
    this.allSwitches = switches;
    this.current = switches[0];
    this.symbols = new Symbols(setting.library.files);
    const module = {
      name: "",
      fromRuntime: true,
      frame: new Frame("", null),
      classHooks: [],
      globals: [],
    };
    this.section = { module, owner: "", isLocal: false, scope: this.scope, awaited: new Set() };
  }

  /** Those of the node at hand. */
  get switches(): syntax.Switches {
    return this.current;
  }

  private switchesAt(span: number): syntax.Switches {
    return this.section.module.provenance?.switches ?? switchesAt(this.allSwitches, span);
  }

  override report(code: string, message: string, span: number): void {
    const { specialisation, provenance = null } = this.section.module;
    if (this.rehearsal && !this.rehearsal.counts(code, specialisation)) return;
    if (!specialisation || this.rehearsal) return void super.report(code, message, span);
    const shown = withUses({ code, message, span }, specialisation, provenance, this.setting.sources);
    const key = `${code} ${shown.span}`;
    if (!this.templateErrors.has(key)) super.report(code, shown.message, shown.span);
    this.templateErrors.add(key);
  }

  /** Enters a syntax node: the work follows its switches, and the nodes and diagnostics that it makes get its span. */
  override at<T>(span: number, work: () => T): T {
    const outerSpan = origin.span;
    const outerSwitches = this.current;
    origin.span = span;
    this.current = this.switchesAt(span);
    try {
      return work();
    } finally {
      origin.span = outerSpan;
      this.current = outerSwitches;
    }
  }

  /** fpc checks an index or an assigned value by the switches at that expression's last token. */
  withSwitchesAfter<T>(node: SyntaxNode, work: () => T): T {
    const outer = this.current;
    this.current = this.switchesAt(lastSpanOf(node));
    try {
      return work();
    } finally {
      this.current = outer;
    }
  }
  get inRuntime(): boolean {
    return this.section.module.fromRuntime;
  }

  /** System raises the errors of its reals itself, since it is what the checks call. Modula-2's reals have none. */
  get checksReals(): boolean {
    return !this.inRuntime || !/^(System|Modula)\b/.test(this.section.owner);
  }

  /** What the current unit means by Extended. */
  get Extended(): RealType {
    return this.setting.options.extended === "double" && !this.inRuntime ? ExtendedAsDouble : Extended;
  }

  /** Whether a routine's name is a procedural value without `@`, as in modes delphi and tp. */
  get classicRoutines(): boolean {
    return this.hasModeSwitch("classicprocvars");
  }

  get isBorland(): boolean {
    return isBorlandMode(this.switches.mode);
  }

  /** The code page that the source file is declared to be in, or 0. */
  get sourcePage(): number {
    return this.switches.utf8 ? pages.utf8 : this.switches.codePage;
  }

  /** What text without a page is in, until the program names the system's: the page of its source. */
  get assumedPage(): number {
    return this.allSwitches.findLast(({ codePage }) => codePage !== 0)?.codePage ?? pages.utf8;
  }

  /** What `string` means under {$H+}. */
  get longString(): StringType {
    return this.hasModeSwitch("unicodestrings") ? this.words.UnicodeString : this.words.AnsiString;
  }

  impliedUnit(name: string): Names {
    const names = this.stored?.namesOf(name);
    if (!names) throw new Error(`the runtime has no unit ${name}`);
    this.impliedUnits.add(name);
    return names;
  }

  hasModeSwitch(name: string): boolean {
    return this.switches.modeSwitches.includes(name);
  }

  symbolFor(name: string): string {
    const symbol = this.symbols.claim(this.section.owner, name, this.inRuntime);
    this.section.module.specialisation?.symbols.add(symbol);
    return symbol;
  }

  /** No definition bears a type's symbol, so it needs no claim. */
  typeSymbolFor(name: string): string {
    return this.symbols.qualify(this.section.owner, name, this.inRuntime);
  }

  /** Does some work in a section, and comes back. */
  inSection<T>(section: Section, frame: Frame, work: () => T): T {
    const outer = { section: this.section, scope: this.scope, frame: this.frame };

    Object.assign(this, { section, scope: section.scope, frame });
    try {
      return work();
    } finally {
      Object.assign(this, outer);
    }
  }

  /** Does some work as if no declaration or statement were under way. What it leaves `unresolved` goes to that list. */
  afresh<T>(unresolved: (() => unknown)[], work: () => T): T {
    const flags = { inOperand: false, inConstant: false, inPacked: false, inBitpacked: false, inDeadBranch: false };
    const { inOperand, inConstant, inPacked, inBitpacked, inDeadBranch, typeSection, guard } = this;
    const outer = { inOperand, inConstant, inPacked, inBitpacked, inDeadBranch, typeSection, guard };
    const awaited = this.unresolved;
    Object.assign(this, flags, { typeSection: null, guard: null, unresolved });
    try {
      return work();
    } finally {
      Object.assign(this, outer, { unresolved: awaited });
    }
  }

  inScope<T>(scope: Scope, work: () => T): T {
    const outer = this.scope;
    this.scope = scope;
    try {
      return work();
    } finally {
      this.scope = outer;
    }
  }

  /** Does some work with one of the flags set, or else cleared. */
  withFlag<T>(
    flag: "inOperand" | "inConstant" | "inPacked" | "inBitpacked" | "inDeadBranch",
    work: () => T,
    value = true,
  ): T {
    const outer = this[flag];
    this[flag] = value;
    try {
      return work();
    } finally {
      this[flag] = outer;
    }
  }
}
