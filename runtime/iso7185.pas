{ The library of modes iso and extendedpascal, which use it without naming it. }
unit Iso7185;
{$mode objfpc}{$H+}{$R-}{$Q-}{$I-}

interface

type
  Integer = LongInt;

const
  MaxInt = MaxLongInt;

{ A file that has not been assigned becomes a temporary one. }
procedure Reset(var F: Text); overload; iocheck;
procedure Reset(var F: Text; const Name: AnsiString); overload; iocheck;
procedure Rewrite(var F: Text); overload; iocheck;
procedure Rewrite(var F: Text; const Name: AnsiString); overload; iocheck;

procedure Get; overload; iocheck;
procedure Get(var F: Text); overload; iocheck;
procedure Get(var F: TypedFile); overload; iocheck;
procedure Put; overload; iocheck;
procedure Put(var F: Text); overload; iocheck;
procedure Put(var F: TypedFile); overload; iocheck;
procedure Page; overload; iocheck;
procedure Page(var F: Text); overload; iocheck;

function Eof: Boolean; overload; iocheck;
function Eof(var F: Text): Boolean; overload; iocheck;
function Eof(var F: TypedFile): Boolean; overload;
function Eoln: Boolean; overload; iocheck;
function Eoln(var F: Text): Boolean; overload; iocheck;

{ These count the item in the buffer as not yet read. }
procedure Seek(var F: TypedFile; Position: Int64); overload; iocheck;
function FilePos(var F: TypedFile): Int64; overload; iocheck;

{ Halves go away from zero. }
function Round(X: Double): Int64;
function Round(X: Extended): Int64;

{$I iso7185/compiler-calls.inc}

implementation

{$I iso7185/bindings.inc}
{$I iso7185/text-files.inc}
{$I iso7185/typed-files.inc}
{$I iso7185/read.inc}
{$I iso7185/fields.inc}
{$I iso7185/arithmetic.inc}

finalization
  EndBindings;
end.
