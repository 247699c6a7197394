{ What a program that has code pages calls, on the terms of compiler-calls.inc. As a Page, CP_ACP is the system's, and
  CP_NONE is the one that the text has. }

procedure UseCodePages(Assumed: TSystemCodePage);
{ The same text, in a new block. }
function StringRecode(Handle: Pointer; Page: TSystemCodePage; Tag: LongInt): Pointer;
function InPage(S: AnyString; Page: TSystemCodePage): RawByteString;
{ The same bytes. }
function Labelled(const S: RawByteString; Page: TSystemCodePage): RawByteString;
function JoinInPage(A, B: Pointer; Page: TSystemCodePage; Tag: LongInt): Pointer;
procedure AppendInPage(var Target: Pointer; Part: Pointer; Page: TSystemCodePage; Tag: LongInt);
{ Negative, zero or positive. }
function OrderAcrossPages(A, B: Pointer): LongInt;
{ Page is for a string that was empty. }
procedure SetLengthInPage(var S: RawByteString; Count: Int64; Page: TSystemCodePage);
procedure SetStringInPage(var S: RawByteString; Chars: PChar; Count: SizeInt; Page: TSystemCodePage);
procedure SetStringInPage(var S: RawByteString; Chars: PWideChar; Count: SizeInt; Page: TSystemCodePage);
function CharInSystemPage(C: WideChar): Char;
function WideFromSystemPage(C: Char): WideChar;
{ An item of Write, padded by its own number of elements, and in the file's page. }
function ForText(var F: Text; S: AnyString; Width: LongInt): RawByteString;
{ What Read has taken from the file, in Page. }
function FromText(var F: Text; const S: RawByteString; Page: TSystemCodePage): RawByteString;
function WideCharFromText(var F: Text): WideChar; iocheck;
