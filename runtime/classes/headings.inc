{ The routines of Classes. }

function Point(X, Y: LongInt): TPoint;
function SmallPoint(X, Y: SmallInt): TSmallPoint;
function Rect(Left, Top, Right, Bottom: LongInt): TRect;
function Bounds(Left, Top, Width, Height: LongInt): TRect;
function PointsEqual(const A, B: TPoint): Boolean;
function PointsEqual(const A, B: TSmallPoint): Boolean;
function InvalidPoint(X, Y: LongInt): Boolean;
function InvalidPoint(const P: TPoint): Boolean;
function InvalidPoint(const P: TSmallPoint): Boolean;

procedure BinToHex(Bytes, Digits: PChar; Size: LongInt);
function HexToBin(Digits, Bytes: PChar; Size: LongInt): LongInt;
function LineStart(Buffer, At: PChar): PChar;
function ExtractStrings(Separators, Blanks: TSysCharSet; Content: PChar; Strings: TStrings;
  KeepsEmpty: Boolean = False): LongInt;

procedure RegisterClass(NewClass: TPersistentClass);
procedure RegisterClasses(NewClasses: array of TPersistentClass);
procedure RegisterClassAlias(NewClass: TPersistentClass; const Alias: string);
procedure UnRegisterClass(OldClass: TPersistentClass);
procedure UnRegisterClasses(OldClasses: array of TPersistentClass);
function GetClass(const Name: string): TPersistentClass;
function FindClass(const Name: string): TPersistentClass;

type
  TIdentMapEntry = record
    Value: LongInt;
    Name: string;
  end;
  TIdentToInt = function(const Ident: string; var Int: LongInt): Boolean;
  TIntToIdent = function(Int: LongInt; var Ident: string): Boolean;
  TFindGlobalComponent = function(const Name: string): TComponent;

function IdentToInt(const Ident: string; out Int: LongInt; const Map: array of TIdentMapEntry): Boolean;
function IntToIdent(Int: LongInt; var Ident: string; const Map: array of TIdentMapEntry): Boolean;
procedure RegisterIntegerConsts(IntegerType: Pointer; ToInt: TIdentToInt; ToIdent: TIntToIdent);
function FindIdentToInt(IntegerType: Pointer): TIdentToInt;
function FindIntToIdent(IntegerType: Pointer): TIntToIdent;

procedure RegisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
procedure UnregisterFindGlobalComponentProc(Finder: TFindGlobalComponent);
function FindGlobalComponent(const Name: string): TComponent;
procedure GlobalFixupReferences;
function FindNestedComponent(Root: TComponent; Path: string; AllowsArrows: Boolean = True): TComponent;

function ReadComponentResFile(const Path: string; Instance: TComponent): TComponent;
procedure WriteComponentResFile(const Path: string; Instance: TComponent);
function CollectionsEqual(A, B: TCollection): Boolean;
function CollectionsEqual(A, B: TCollection; RootOfA, RootOfB: TComponent): Boolean;
procedure ObjectBinaryToText(Source, Target: TStream);
procedure ObjectBinaryToText(Source, Target: TStream; Form: TObjectTextEncoding);
procedure ObjectTextToBinary(Source, Target: TStream);
procedure ObjectResourceToText(Source, Target: TStream);
procedure ObjectTextToResource(Source, Target: TStream);

{ A designer sets the variables, to hear of the components that a package offers. }
procedure RegisterComponents(const Page: string; Offered: array of TComponentClass);
procedure RegisterNoIcon(Offered: array of TComponentClass);

var
  RegisterComponentsProc: procedure(const Page: string; Offered: array of TComponentClass);
  RegisterNoIconProc: procedure(Offered: array of TComponentClass);
  ApplicationHandleException: procedure(Sender: TObject) of object;
  ApplicationShowException: procedure(E: Exception) of object;
