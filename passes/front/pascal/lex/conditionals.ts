import { refuse } from "../../../../languages/kit/diagnostics.ts";

interface Conditional {
  readonly span: number;
  /** `waiting` for a branch to hold; `taking` this one; `done` after one, or when the whole is left out. */
  state: "waiting" | "taking" | "done";
  hasElse: boolean;
}

/** The open {$if}s. Conditions are functions, because one in text that is left out must not be evaluated. */
export class Conditionals {
  isExcluding = false;
  private readonly open: Conditional[] = [];

  if(holds: () => boolean, span: number): void {
    this.open.push({ span, state: this.isExcluding ? "done" : holds() ? "taking" : "waiting", hasElse: false });
    this.update();
  }

  elseIf(holds: () => boolean, span: number): void {
    const conditional = this.innermost("else", span);
    if (conditional.hasElse) refuse("directive", "this conditional has already had its {$else}", span);
    if (conditional.state !== "waiting") conditional.state = "done";
    else if (holds()) conditional.state = "taking";
    this.update();
  }

  else(span: number): void {
    this.elseIf(() => true, span);
    this.innermost("else", span).hasElse = true;
  }

  endIf(span: number): void {
    this.innermost("endif", span);
    this.open.pop();
    this.update();
  }

  expectAllClosed(): void {
    const conditional = this.open.at(-1);
    if (conditional) refuse("directive", "this conditional has no {$endif}", conditional.span);
  }

  private innermost(directive: string, span: number): Conditional {
    return this.open.at(-1) ?? refuse("directive", `this {$${directive}} follows no {$if} or {$ifdef}`, span);
  }

  private update(): void {
    this.isExcluding = (this.open.at(-1)?.state ?? "taking") !== "taking";
  }
}
