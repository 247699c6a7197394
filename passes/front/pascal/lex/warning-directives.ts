/** {$warnings off} and {$warn 6018 off}. They change no program, so they are kept apart from the switches. */
import { words } from "../../../../languages/kit/words.ts";
import type { Remarks } from "../../../driver/remarks.ts";
import type { Directive } from "./directives.ts";
import { isOn } from "./switch-directives.ts";

/** For each of our warnings, the numbers of fpc's messages for it, and Delphi's names. */
const messages = {
  uninitialised: words("5033 5036 5037 5059 no_retval use_before_def"),
  "constant-comparison": words("4044 4045 comparison_false comparison_true"),
  unreachable: words("6018"),
};

interface State {
  readonly areOn: boolean;
  /** The messages that {$warn} has turned off. */
  readonly silenced: readonly string[];
}

export class WarningSwitches {
  private readonly remarks: Remarks | undefined;
  private readonly pushed: State[] = [];
  private state: State = { areOn: true, silenced: [] };

  constructor(remarks: Remarks | undefined) {
    this.remarks = remarks;
  }

  apply(directive: Directive): void {
    const { name, word, argument, span } = directive;
    const before = this.state;
    if (name === "push") this.pushed.push(before);
    if (name === "pop") this.state = this.pushed.pop() ?? before;
    if (name === "warnings") this.state = { ...before, areOn: isOn(directive) };
    if (name === "warn" && Object.values(messages).some((names) => names.includes(word))) {
      const others = before.silenced.filter((other) => other !== word);
      const isOff = /^\w+\s*(off|-)/i.test(argument);
      this.state = { ...before, silenced: isOff ? [...others, word] : others };
    }
    if (this.state !== before) this.holdFrom(span);
  }

  /** Called wherever the state changes, or a file starts or resumes. */
  holdFrom(span: number): void {
    const { areOn, silenced } = this.state;
    const off = Object.entries(messages).filter(([, names]) => !areOn || names.some((name) => silenced.includes(name)));
    this.remarks?.silences.push({ span, codes: off.map(([code]) => code) });
  }
}
