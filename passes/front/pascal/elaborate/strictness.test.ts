/** What fpc refuses though its meaning is evident. In a row, `«wrong¦right»` gives the refused program and its valid neighbour. */
import { describe, expect, test } from "vitest";
import { after, refusal } from "../../../../properties/testing/pascal.ts";

type Row = readonly [mode: string, code: string, text: string];

function check(mode: string, code: string, text: string) {
  const [wrong, right] = ["$1", "$2"].map((side) => {
    const chosen = text.replace(/«(.*?)¦(.*?)»/g, side);
    return `{$mode ${mode}} ${chosen}${chosen.endsWith("end.") ? "" : " begin end."}`;
  });
  expect(/error\[(.*?)\]/.exec(refusal(wrong))?.[1]).toBe(code);
  expect(() => after("elaborate", right)).not.toThrow();
}

const declarations = (rows: readonly Row[]) => test.each(rows)("%s, %s: %s", check);

const variables = `type TDay = (Mon, Tue); TCell = record b: Byte end; TRow = array[1..2] of Byte;
  var n: LongInt; b: Byte; c: Char; w: WideChar; x: Double; s: AnsiString; p: Pointer; day: TDay; cell: TCell;
    row: TRow; list: array of Byte; bytes: set of Byte; id: TGuid;
  function Made: TCell; begin end;`;

const statements = (rows: readonly Row[]) =>
  test.each(rows)("%s, %s: %s", (mode, code, text) => check(mode, code, `${variables} begin ${text} end.`));

// biome-ignore format: a row is a line
describe("names", () => declarations([
  ["fpc", "duplicate", "program Sum; «var sum: Byte¦procedure Sum; begin end»;"],
  ["tp", "duplicate", "program Sum; procedure «Sum¦Add»; begin end;"],
  ["fpc", "duplicate", "uses Strings; type «Strings¦TStrings» = record end;"],
  ["delphi", "duplicate", "program «Strings¦Main»; uses Strings; var Main: Byte;"],
  ["fpc", "duplicate", "«function F(f: Byte): Byte¦procedure F(f: Byte)»; begin end;"],
  ["objfpc", "duplicate", "function F: Byte; var «f¦g»: Byte; begin end;"],
  ["delphi", "duplicate", "function F(«result¦f»: Byte): Byte; begin end;"],
  ["delphi", "duplicate", "type T = «object¦class» k: Byte; procedure P; end; procedure T.P; var k: Byte; begin end;"],
  ["objfpc", "duplicate", "type T = class k: Byte; procedure P; end; procedure T.P; type «k¦m» = Byte; begin end;"],
  ["objfpc", "duplicate", "type A = class k: Byte end; B = class(A) const «k¦m» = 1; end;"],
  ["fpc", "not-a-type", "type Day = Byte; procedure P; var day: «Day¦System.Byte»; begin end;"],
  ["fpc", "not-a-type", "type Word = array[1..2] of «Word¦System.Word»;"],
  ["fpc", "invalid-type", "type P = ^«P¦Byte»;"],
  ["fpc", "duplicate", "uses «System¦Strings»;"],
  ["fpc", "unknown-identifier", "var f: Text; begin «AssignFile¦Assign»(f, 'a') end."],
]));

// biome-ignore format: a row is a line
describe("headings", () => declarations([
  ["delphi", "duplicate", "procedure P(a: Byte); «¦overload;» begin end; procedure P(a: Char); overload; begin end;"],
  ["fpc", "heading-mismatch", "procedure P(a: Byte); forward; procedure P(«b¦A»: Byte); begin end;"],
  ["objfpc", "heading-mismatch", "procedure P(a: Byte = 1); forward; procedure P(a: Byte «= 2¦»); begin end;"],
  ["fpc", "heading-mismatch", "procedure P; «¦overload;» forward; procedure P; overload; begin end;"],
  ["fpc", "heading-mismatch", "procedure P; cdecl; forward; procedure P; «¦cdecl;» begin end;"],
  ["delphi", "heading-mismatch", "procedure P; cdecl; forward; procedure P; «stdcall;¦» begin end;"],
  ["fpc", "missing-body", "procedure P(a: Real); forward; procedure P(a: «Double¦Real»); begin end;"],
  ["fpc", "ambiguous-call", "procedure P(a: Byte); begin end; procedure P(a: «Word¦Int64»); begin end; var n: LongInt; begin P(n) end."],
  ["fpc", "invalid-type", "function F: «Text¦Byte»; begin end;"],
  ["fpc", "invalid-type", "procedure P(«const¦var» f: Text); begin end;"],
  ["fpc", "syntax", "«¦{$modeswitch objpas}» procedure P(a: array of const); begin end;"],
  ["objfpc", "syntax", "procedure P(a: array of const); «cdecl;¦» begin end;"],
  ["fpc", "wrong-arguments", "procedure P(a: array of Byte); cdecl; begin WriteLn(«High(a)¦a[0]») end;"],
  ["fpc", "syntax", "procedure P; deprecated; «deprecated¦platform»; begin end;"],
  ["fpc", "syntax", "procedure P; procedure Q; «export;¦» begin end; begin end;"],
  ["fpc", "type-mismatch", "procedure P; «local;¦» begin end; var a: procedure; begin a := @P end."],
  ["fpc", "type-mismatch", "procedure P; cdecl; begin end; var v: procedure; «¦cdecl;» begin v := @P end."],
  ["fpc", "type-mismatch", "var v: procedure; w: procedure; «cdecl¦register»; begin v := w end."],
  ["fpc", "type-mismatch", "«¦{$calling cdecl}» procedure P; begin end; var v: procedure; cdecl; begin v := @P end."],
]));

// biome-ignore format: a row is a line
describe("members", () => declarations([
  ["objfpc", "heading-mismatch", "type T = class procedure P; virtual; end; procedure T.P; «virtual;¦» begin end;"],
  ["objfpc", "heading-mismatch", "type T = class procedure P; «virtual;¦» end; procedure T.P; inline; begin end;"],
  ["objfpc", "invalid-member", "type T = class procedure P; «virtual;¦» inline; end; procedure T.P; begin end;"],
  ["objfpc", "invalid-member", "type T = class procedure P; «abstract; virtual¦virtual; abstract»; end;"],
  ["objfpc", "invalid-member", "type T = class destructor Done«(a: Byte)¦»; virtual; abstract; end;"],
  ["objfpc", "invalid-member", "type T = class «published¦public» a: Byte end;"],
  ["objfpc", "invalid-property", "type T = class a: «Pointer¦Byte»; published property P: «Pointer¦Byte» read a; end;"],
  ["objfpc", "invalid-property", "type T = class function G(i: «Byte¦LongInt»): Byte; virtual; abstract; property P: Byte index 1 read G; end;"],
  ["objfpc", "invalid-property", "type T = class function G(«var¦const» i: Byte): Byte; virtual; abstract; property P[i: Byte]: Byte read G; end;"],
  ["objfpc", "invalid-override", "type A = class strict «private¦protected» procedure P; virtual; abstract; end; B = class(A) procedure P; override; abstract; end;"],
  ["objfpc", "invalid-override", "type A = class procedure P; virtual; abstract; end; B = class(A) procedure P(n: Byte); «¦overload;» virtual; abstract; end; C = class(B) procedure P; override; abstract; end;"],
  ["objfpc", "heading-mismatch", "type A = class procedure P; cdecl; virtual; abstract; end; B = class(A) procedure P; «stdcall;¦» override; abstract; end;"],
  ["objfpc", "missing-method", "type I = interface procedure P; cdecl; end; T = class(TInterfacedObject, I) procedure P; «stdcall¦cdecl»; virtual; abstract; end;"],
  ["objfpc", "missing-method", "type I = interface procedure P; end; A = class(TInterfacedObject) procedure P; virtual; abstract; end; B = class(A, I) procedure P(n: Byte); «¦overload;» virtual; abstract; end;"],
  ["objfpc", "illegal-cast", "var o: «TObject¦TInterfacedObject»; i: IUnknown; begin i := IUnknown(o) end."],
  ["objfpc", "type-mismatch", "var o: TObject; p: Pointer; begin if «o¦Pointer(o)» = p then end."],
  ["objfpc", "not-a-value", "type T = class function F: T; end; function T.F: T; begin Result := «¦T.»Create end;"],
  ["objfpc", "not-callable", "type A = class n: Byte end; B = class(A) procedure P; end; procedure B.P; begin WriteLn(«inherited¦» n) end;"],
  ["objfpc", "type-mismatch", "var o: TObject; p: Pointer; begin p := @«o¦TObject».Free end."],
  ["objfpc", "type-mismatch", "var o: TObject; p: procedure of object; begin p := @«TObject¦o».Free end."],
  ["delphi", "not-a-variable", "var o: TObject; p: procedure of object; begin p := «@¦»o.Free end."],
  ["objfpc", "invalid-operator", "type T = record end; operator «add¦+» (a, b: T): T; begin end;"],
  ["fpc", "invalid-operator", "type T = record end; operator + (a, b: T) «¦sum»: T; begin end;"],
  ["objfpc", "invalid-operator", "operator «explicit¦:=» (a: LongInt): Boolean; begin end;"],
  ["objfpc", "invalid-operator", "type T = class function MoveNext«(a: Byte)¦»: Boolean; virtual; abstract; public n: Byte; property Current: Byte read n; end; operator enumerator(a: Byte): T; begin end;"],
]));

// biome-ignore format: a row is a line
describe("types and typed constants", () => declarations([
  ["fpc", "invalid-type", "type T = (A = 1, B = 5); TRow = array[«T¦A..B»] of Byte;"],
  ["fpc", "type-mismatch", "type T = (A = 0, B = «5¦1»); var v: T; begin v := Succ(v) end."],
  ["delphi", "type-mismatch", "type T = (A = 0, B = «5¦1»); var v: T; begin for v in T do end."],
  ["fpc", "type-mismatch", "type T = (A = «True¦'a'»);"],
  ["fpc", "syntax", "const N = 3; type T = «¦+»(N - 1)..5;"],
  ["objfpc", "out-of-range", "{$R«+¦-»} procedure P(a: array of const); begin end; begin P([$F0F0F0F0]) end."],
  ["fpc", "too-large", "type T = array[«0¦1»..High(Int64)] of Byte;"],
  ["fpc", "type-mismatch", "type T = record a, b: Byte end; const R: T = («b¦a»: 1);"],
  ["fpc", "not-constant", "«var k: Byte¦const k = 1»; type T = record case Byte of k: () end;"],
  ["fpc", "not-constant", "var p: ^Byte; b: Byte absolute p«^¦»;"],
  ["fpc", "not-constant", "var a: array«¦[0..3]» of Byte; b: Byte absolute a[1];"],
  ["fpc", "not-a-variable", "procedure P(«const¦var» a: Byte); var b: Byte absolute a; begin b := 1 end;"],
  ["fpc", "invalid-counter", "var n: Byte« = 1¦»; begin for n := 1 to 2 do end."],
  ["fpc", "type-mismatch", "procedure P(var a: Byte); begin end; var n: «1..5¦0..255»; begin P(n) end."],
  ["fpc", "type-mismatch", "type T = «1..5¦Byte»; var p: ^T; q: PByte; begin q := p end."],
  ["delphi", "type-mismatch", "type A = array[1..2] of Byte; B = «array[1..2] of Byte¦A»; var x: A; y: B; begin x := y end."],
  ["tp", "type-mismatch", "var a«: array[1..2] of Byte;¦,» b: array[1..2] of Byte; begin a := b end."],
  ["fpc", "type-mismatch", "const Names = [«'ab'¦'a'», 'c'];"],
  ["fpc", "duplicate", "const Vowels = ['a', 'e', «'a'¦'i'»];"],
  ["fpc", "out-of-range", "{$R+} const Always: True..True = «False¦True»;"],
  ["fpc", "wrong-arguments", "var f: file of Byte; begin Write(f«¦, 1») end."],
  ["delphi", "unknown-identifier", "type «¦P = ^B;» A = record next: «^B¦P» end; B = record end;"],
  ["delphi", "invalid-type", "«var k: class of TObject¦type K = class of TObject»;"],
  ["delphi", "missing-body", "type T = class; «const N = 1; type¦» T = class end;"],
  ["objfpc", "type-mismatch", "«resourcestring¦const» S = 'ab'; var p: PChar; begin p := S end."],
  ["fpc", "out-of-range", `«¦{$H+}» const Half = '${"a".repeat(128)}'; Whole = Half + Half; begin WriteLn(Whole) end.`],
  ["fpc", "invalid-label", "label there; begin WriteLn(PtrInt(@there)); «¦there:» end."],
]));

// biome-ignore format: a row is a line
describe("modes and switches", () => declarations([
  ["fpc", "syntax", "«¦{$modeswitch class}» type I = interface end;"],
  ["tp", "syntax", "«var¦const» n: Byte = 1;"],
  ["tp", "syntax", "procedure P«()¦»; begin end;"],
  ["tp", "syntax", "procedure P; «inline¦far»; begin end;"],
  ["tp", "syntax", "type T = (A« = 1¦», B);"],
  ["delphi", "syntax", "type T = (A «:=¦=» 1, B);"],
  ["delphi", "syntax", "const N = «%11¦&3»;"],
  ["delphi", "type-mismatch", "const A: array of Byte = «(1, 2)¦[1, 2]»;"],
  ["fpc", "type-mismatch", "const A: array of Byte = «[1, 2]¦(1, 2)»;"],
  ["fpc", "syntax", "{$goto «off¦on»} label 1;"],
  ["fpc", "syntax", "{$coperators «off¦on»} var n: Byte; begin n += 1 end."],
  ["objfpc", "directive", "{$«mode delphi¦H+»}"],
  ["fpc", "not-a-statement", "{$X«-¦+»} function F: Byte; begin end; begin F end."],
  ["delphi", "type-mismatch", "var p: ^Byte; «¦{$pointermath on}» begin p := p + 1 end."],
  ["delphi", "type-mismatch", "var p: «^Byte¦PByte»; begin p[1] := 1; Inc(p) end."],
  ["delphi", "type-mismatch", "var p: procedure; q: Pointer; begin q := «¦@»p end."],
  ["delphi", "out-of-range", "{$R«+¦-»} const B: Byte = 256;"],
  ["delphi", "not-a-value", "var p: procedure; begin if «¦@»p = nil then end."],
]));

// biome-ignore format: a row is a line
describe("statements", () => statements([
  ["fpc", "duplicate", "bytes := «[1..5, 3]¦[1..5] + [3]»"],
  ["fpc", "duplicate", "«if b in [1, 1] then¦list := [1, 1]»"],
  ["fpc", "type-mismatch", "if c in [«w¦Char(w)»] then"],
  ["fpc", "not-a-statement", "«¦s := »Copy(s, 1, 2)"],
  ["fpc", "not-a-statement", "«Sqr(x)¦Pos('a', s)»"],
  ["fpc", "not-a-variable", "Move(«n + 1¦Made», b, 1)"],
  ["fpc", "not-a-variable", "Move(PChar(s)«¦^», b, 1)"],
  ["fpc", "not-a-variable", "p := @«Made¦cell».b"],
  ["fpc", "out-of-range", "c := s[«0¦1»]"],
  ["fpc", "out-of-range", "case day of TDay(«7¦1»): end"],
  ["delphi", "type-mismatch", "case «s¦c» of 'a': end"],
  ["fpc", "type-mismatch", "Inc(c, «c¦b»)"],
  ["fpc", "type-mismatch", "b := Byte(«p¦PByte(p)»[1])"],
  ["fpc", "type-mismatch", "Dispose(«p¦PByte(p)»)"],
  ["fpc", "type-mismatch", "p := «list¦Pointer(list)»"],
  ["fpc", "type-mismatch", "«list := row¦Insert(row, list, 0)»"],
  ["fpc", "type-mismatch", "list := «list + list¦Concat(list, list)»"],
  ["fpc", "type-mismatch", "if list «<¦<>» list then"],
  ["objfpc", "type-mismatch", "id := «'{01234567-89AB-CDEF-0123-456789ABCDEF}'¦IUnknown»"],
  ["fpc", "illegal-cast", "p := PChar(«c¦'c'»)"],
  ["fpc", "illegal-cast", "day := TDay(«p¦PtrInt(p)»)"],
  ["fpc", "illegal-cast", "n := «LongInt¦PtrInt»(s)"],
  ["fpc", "illegal-cast", "cell := TCell(«65¦b»)"],
  ["delphi", "illegal-cast", "x := Single(«x¦1.1»)"],
  ["tp", "illegal-cast", "x := «Double¦Single»(n)"],
]));

// biome-ignore format: a row is a line
describe("open arrays", () => declarations([
  ["fpc", "type-mismatch", "procedure P(a: array of Char); begin end; var s: string; begin P(«s¦'ab'») end."],
  ["fpc", "type-mismatch", "procedure P(a: array of LongInt); begin end; begin P(«1¦[1]») end."],
]));

const jumping = "{$modeswitch nonlocalgoto} label 1;";
const packing = "var a: array[1..4] of Char; z: bitpacked array[1..2] of Char; row: array[1..4] of Byte;";

// biome-ignore format: a row is a line
describe("labels", () => declarations([
  ["fpc", "invalid-label", `${jumping} procedure P; var s: AnsiString; begin «s := ''¦»; goto 1 end; begin 1: end.`],
  ["fpc", "invalid-label", `${jumping} procedure P(«¦const» s: AnsiString); begin Write(s); goto 1 end; begin 1: end.`],
  ["objfpc", "invalid-label", `${jumping} function F: AnsiString; var s: AnsiString; begin «s¦Result» := ''; goto 1 end; begin 1: end.`],
  ["fpc", "invalid-label", `${jumping} «¦{$implicitexceptions off}» procedure P(s: AnsiString); begin goto 1 end; begin 1: end.`],
  ["fpc", "invalid-label", "label 1; var b: Boolean; begin if «False¦b» then 1: Exit; goto 1 end."],
  ["fpc", "invalid-label", "label 1; begin if True then else begin 1: «end; begin¦» goto 1 end end."],
]));

// biome-ignore format: a row is a line
describe("types and constants", () => declarations([
  ["fpc", "type-mismatch", `${packing} y: «packed¦bitpacked» array[1..2] of Byte; begin Pack(row, 1, y) end.`],
  ["fpc", "type-mismatch", `${packing} begin Unpack(«a¦z», a, 1) end.`],
  ["fpc", "type-mismatch", `${packing} begin Pack(«z¦a», 1, z) end.`],
  ["fpc", "invalid-type", "type P = ^Byte; «¦type» T = array[1..SizeOf(P(nil)^)] of Byte;"],
  ["fpc", "not-a-variable", "type T = array of Byte; procedure P(a: array of Byte); begin end; begin P(«T(nil)¦[]») end."],
  ["objfpc", "missing-guid", "type I = interface end; const Id«: TGuid¦» = I;"],
  ["objfpc", "type-mismatch", "{$interfaces «corba¦com»} type I = interface ['{01234567-89AB-CDEF-0123-456789ABCDEF}'] end; const Id: TGuid = I;"],
  ["delphi", "unknown-identifier", "program System.«MaxInt¦Other».Main; const N = System.MaxInt;"],
  ["fpc", "syntax", `var ${"n".repeat(255)}«n¦»: Byte;`],
  ["fpc", "syntax", `{$define ${"n".repeat(255)}«n¦»}`],
]));

// biome-ignore format: a row is a line
describe("directives that change nothing", () => declarations([
  ["fpc", "directive", "{$hints «no¦off»}"],
  ["fpc", "directive", "{$warn 5024 «no¦off»}"],
  ["fpc", "directive", "{$interfaces «counted¦default»}"],
  ["fpc", "directive", "{$codealign «¦proc=»4}"],
  ["fpc", "directive", "{$codealign proc=16, loop=«3¦4»}"],
  ["fpc", "directive", "{$setpeflags «Large¦$20»}"],
  ["fpc", "directive", "const Large = «True¦32»; {$setpeoptflags Large}"],
]));

// biome-ignore format: a row is a line
test.each([
  ["label 1; begin goto 1;", "end."],
  ["procedure P; label 1; begin goto 1;", "end; begin end."],
  ["type T = record a: Byte; case Byte of 0: (a: Byte);", "end; begin end."],
  ["type T = record case Byte of 0: (a: Byte); 1: (case Byte of 0: (a: Byte)", ");\nend; begin end."],
  ["type T = record case Byte of 0: (a: Byte); 1: (", "a: Byte\n); end; begin end."],
  ["type P = ^Missing; T = Byte;", "var\nb: Byte; begin end."],
  ["{$mode delphi} var r: record", "class var\nb: Byte; end; begin end."],
  ["procedure P; procedure Q;", "external; begin end; begin end."],
  ["{$mode objfpc} type T = class(TObject, IUnknown)", "procedure Missing.P = Q; end; begin end."],
])("after %s, the error is on fpc's line, that of %j", (first, rest) => {
  expect(/:(\d+):\d+: error/.exec(refusal(`${first}\n${rest}`))?.[1]).toBe("2");
});
