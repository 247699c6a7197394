/** Records whose management operators say when they run. */
import type { Feature } from "../feature.ts";
import type { Scope } from "../scope.ts";
import { applied, type Lines } from "../text.ts";
import { mayConstruct } from "./constructors.ts";
import { protectedBy } from "./exceptions.ts";

/** A record that numbers its values, and a record that holds two of them among plain fields. */
function declareTypes({ draft, dice }: Scope): [leased: string, pair: string] {
  draft.directives.add("{$modeswitch advancedrecords}");
  const name = draft.fresh("TLease");
  const operators = [
    [`Initialize(var X: ${name})`, "Inc(Count); X.Id := Count; Write('i', X.Id, ' ')"],
    [`Finalize(var X: ${name})`, "Write('f', X.Id, X.Note, ' ')"],
    [`AddRef(var X: ${name})`, "Write('a', X.Id, ' ')"],
    [`Copy(constref From: ${name}; var X: ${name})`, "Write('c', From.Id, '>', X.Id, ' ')"],
  ].filter((_, at) => at === 0 || dice.percent(80));
  const headings = operators.map(([heading]) => `class operator ${heading};`).join(" ");
  draft.main.declare(
    "type",
    `${name} = record Id: LongInt; Note: AnsiString; ${headings} class var Count: LongInt; end`,
  );
  draft.main.routineLines.push(
    ...operators.map(([heading, body]) => `class operator ${name}.${heading}; begin ${body} end;`),
  );
  return [
    name,
    draft.define("TLeases", `record Tag: Byte; One: ${name}; Sum: LongInt; Row: array[1..2] of ${name} end`),
  ];
}

/** A procedure whose variables of every kind hold such records. It raises if it is told to. */
function declareUser(scope: Scope): string {
  const { draft, dice } = scope;
  const [lease, pair] = declareTypes(scope);
  const holder = draft.define("THolder", `class Held: ${lease} end`);
  const [make, take, user] = ["Make", "Take", "Lease"].map((stem) => draft.fresh(stem));
  const steps = [
    ...["A := B;", "P.Sum := 7; Q := P; Write(Q.Sum, ' ');", "P.Row[2] := A;", "B.Note := Copy('note', 1, N + 1);"],
    ...[`C := ${make}(B);`, `A := ${make}(${make}(A));`, `${take}(A, B);`, `${take}(${make}(B), P.One);`],
    ...["SetLength(D, 2);", "Insert(A, D, 1);", "Delete(D, 0, 1);", "for B in Q.Row do;", "D := nil;"],
    ...["New(H); H^ := A; Dispose(H);", `O := ${holder}.Create; O.Held := B; O.Free;`],
  ];
  const chosen = Array.from({ length: 3 + dice.below(4) }, () => dice.pick(steps));
  draft.main.routineLines.push(
    `function ${make}(const From: ${lease}): ${lease}; begin Write('make', Result.Id, ' '); Result.Note := From.Note + '+' end;`,
    `procedure ${take}(Given: ${lease}; out Made: ${lease}); begin Write('take', Given.Id, Made.Id, ' ') end;`,
    `procedure ${user}(N: LongInt); var A, B, C: ${lease}; P, Q: ${pair}; D: array of ${lease}; H: ^${lease}; O: ${holder};`,
    `begin P.Tag := 0; P.Sum := 0; ${chosen.join(" ")} if N = 0 then raise TObject.Create; WriteLn('done') end;`,
  );
  return user;
}

function useRecords(scope: Scope): Lines | undefined {
  if (!mayConstruct(scope)) return undefined;
  const call = `${applied(declareUser(scope), `${scope.dice.below(4)}`)};`;
  return [...protectedBy([call], "except", ["Write('raised');"]), "WriteLn;"];
}

export const managedRecords: Feature = { name: "managed records", statements: [useRecords] };
