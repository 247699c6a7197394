{ Each argument reaches the overload for its own type. }
{$mode objfpc}{$H+}
uses SysUtils, StrUtils;

procedure Narrow(const S: AnsiString); begin Write('ansi ') end;
procedure Narrow(const S: RawByteString); begin Write('raw ') end;
procedure Wide(const S: WideString); begin Write('first ') end;
procedure Wide(const S: UnicodeString); begin Write('second ') end;

var
  U: UnicodeString;
  Raw: RawByteString;
  Chars: array[0..9] of WideChar;
  Search: TSearchRec;
  Mask: string = 'mine';
  Large: Int64 = 1 shl 33;
begin
  U := 'a/'#$20AC'.b';
  Narrow(Mask);
  Narrow(Raw);
  Narrow(UTF8String(Mask));
  Wide(U);
  with Search do
    WriteLn(Mask);
  WriteLn(Length(LowerCase(U)), Length(ExtractFileName(U)), Length(ChangeFileExt(U, '')), Length(RightStr(U, 3)));
  WriteLn(PosEx('b', U), RPos('.', U), Ord(MidStr(U, 3, 1)[1]), ' ', CharInSet(U[3], ['?', #$AC]));
  WriteLn(StrLen(StrCat(StrPCopy(Chars, U), 'c')), ' ', StrComp('a', 'c'));
  WriteLn(IntToBin(Large, 35), ' ', IntToBin(5, 6, 4), ' ', IntToHex(PopCnt(Byte(Large - 1))), ' ', PosSet('ei', Mask));
  WriteLn(Ord(AnsiLowerCase(#$C8)[1]), ' ', Ord(LowerCase(#$C8)), ' ', ExtractFileDrive('//host/share/a'));
  WriteLn(FormatDateTime('yyyy-mm-dd x hh:nn', StrToDateTime('00001-2-02003- pm 0001:2')), ' ', StrToDate('3/2/1900', '/'):0:0);
end.
