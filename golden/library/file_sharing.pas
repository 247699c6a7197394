{ Which second FileOpen each way of sharing lets in, and what a handle that only writes can do. }
{$mode objfpc}
uses SysUtils;
const
  Ways: array[0..4] of LongInt = (fmShareCompat, fmShareExclusive, fmShareDenyWrite, fmShareDenyRead, fmShareDenyNone);
var
  First, Second: LongInt;
  A, B: THandle;
  C: Char = 'c';
begin
  FileClose(FileCreate('shared'));
  for First in Ways do
  begin
    for Second in Ways do
    begin
      A := FileOpen('shared', fmOpenRead or First);
      B := FileOpen('shared', fmOpenReadWrite or Second);
      Write(Ord(A >= 0), Ord(B >= 0), ' ');
      FileClose(A);
      FileClose(B);
    end;
    WriteLn;
  end;
  A := FileOpen('shared', fmOpenWrite);
  Write(FileWrite(A, C, 1), ' ');
  FileSeek(A, 0, fsFromBeginning);
  WriteLn(FileRead(A, C, 1));
  FileClose(A);
  WriteLn(DeleteFile('shared'));
end.
