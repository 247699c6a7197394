{ What the compiler calls under ISO's mode switches. Stored snapshots depend on these, so none may change. }

{ Names a file after the program's argument at Position, and has it closed when the program ends. }
procedure BindText(var F: Text; Position: LongInt);
procedure BindItems(var F: TypedFile; Position: LongInt);
{ Closes and erases the temporary files in a variable that is about to vanish. }
procedure ReleaseFiles(Variable: Pointer; Size: Int64);

{ The address of F^. That of a typed file lies just after its FileRec. }
function TextBuffer(var F: Text): Pointer; iocheck;
function ItemBuffer(var F: TypedFile): Pointer; inline;

procedure ResetItems(var F: TypedFile; Size: Int64); iocheck;
procedure RewriteItems(var F: TypedFile; Size: Int64); iocheck;
procedure ReadItem(var F: TypedFile; var Item); iocheck;

function NextChar(var F: Text): Char; iocheck;
function NextSigned(var F: Text): Int64; iocheck;
function NextUnsigned(var F: Text): QWord; iocheck;
function NextReal(var F: Text): Extended; iocheck;
procedure NextLine(var F: Text); iocheck;

{ The items of Write. A Width of -1 is the default one. }
function IntegerWidth(Width: LongInt): LongInt; inline;
function StringField(const S: AnsiString; Width: LongInt): AnsiString;
function BooleanField(Value: Boolean; Width: LongInt): AnsiString;
function SingleField(Value: Single; Width, Decimals: LongInt): AnsiString;
function DoubleField(Value: Double; Width, Decimals: LongInt): AnsiString;
function ExtendedField(Value: Extended; Width, Decimals: LongInt): AnsiString;

{ Never negative. }
function Modulo(Dividend, Divisor: Int64): Int64; inline;
