{ What Strings and SysUtils both offer for strings that end in #0. A Limit counts characters, without that terminator.
  PCharacter and TCharacter are macros, so that SysUtils can include this once for each width. }

function StrLen(P: PCharacter): SizeInt; export;
function StrEnd(P: PCharacter): PCharacter; export;
function StrMove(Target, Source: PCharacter; Count: SizeInt): PCharacter; export;
function StrLCopy(Target, Source: PCharacter; Limit: SizeInt): PCharacter; overload; export;
function StrCopy(Target, Source: PCharacter): PCharacter; overload; export;
function StrECopy(Target, Source: PCharacter): PCharacter; export;
function StrCat(Target, Source: PCharacter): PCharacter; export;
function StrLCat(Target, Source: PCharacter; Limit: SizeInt): PCharacter; export;
function StrComp(A, B: PCharacter): SizeInt; export;
function StrLComp(A, B: PCharacter; Limit: SizeInt): SizeInt; export;
function StrIComp(A, B: PCharacter): SizeInt; export;
function StrLIComp(A, B: PCharacter; Limit: SizeInt): SizeInt; export;
function StrScan(P: PCharacter; C: TCharacter): PCharacter; export;
function StrRScan(P: PCharacter; C: TCharacter): PCharacter; export;
function StrPos(P, Part: PCharacter): PCharacter; export;
function StrUpper(P: PCharacter): PCharacter; export;
function StrLower(P: PCharacter): PCharacter; export;
