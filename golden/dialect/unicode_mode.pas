{ Mode delphiunicode, in a source that is saved in Latin-2, with strings that count from 0. }
{$mode delphiunicode}{$codepage 8859-2}

procedure Take(const S: AnsiString); overload;
begin
  WriteLn('narrow ', StringCodePage(S), ' ', Ord(S[1]));
end;

procedure Take(const S: UnicodeString); overload;
begin
  WriteLn('wide ', Length(S), ' ', Ord(S[1]));
end;

var
  S: string;
  Narrow: AnsiString;
  C: Char;
  P: PChar;
begin
  S := '£ód¼';
  C := '¿';
  P := PChar(S);
  WriteLn(SizeOf(C), SizeOf(P^), SizeOf(AnsiChar), ' ', Ord(C), ' ', Ord(P[3]), ' ', Ord(WideChar(#163)));
  Take('£ód¼');
  Narrow := '£ód¼';
  Take(Narrow);
  Take('£'#$20AC);
  {$ifdef UNICODE}
  {$zerobasedstrings on}
  S[0] := 'L';
  WriteLn(Low(S), ' ', High(S), ' ', Ord(S[0]), ' ', Ord(S[High(S)]), ' ', Pos('d', S));
  {$endif}
end.
