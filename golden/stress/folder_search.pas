program folder_search;
{ FindFirst, the current folder and the clock, which the interpreters leave to the executable. }
{$mode objfpc}{$H+}
uses SysUtils;
const
  Names: array[0..3] of string = ('a.txt', 'ab.txt', 'abc.dat', '.hidden');

{ A folder's order is not defined, so this gives totals. }
procedure Search(const mask: string; attributes: LongInt);
var
  found: TSearchRec;
  files, folders, bytes: LongInt;
begin
  files := 0;
  folders := 0;
  bytes := 0;
  if FindFirst(mask, attributes, found) = 0 then
    repeat
      if found.Attr and faDirectory <> 0 then
        Inc(folders)
      else
      begin
        Inc(files);
        Inc(bytes, found.Size);
      end;
    until FindNext(found) <> 0;
  FindClose(found);
  WriteLn(mask, ': ', files, ' files of ', bytes, ' bytes, ', folders, ' folders');
end;

var
  name, start: string;
  f: Text;
  before: QWord;
begin
  start := GetCurrentDir;
  ForceDirectories('top/sub');
  ChDir('top');
  WriteLn(Copy(ExpandFileName('sub/../x'), Length(start) + 1, 99));
  for name in Names do
  begin
    Assign(f, name);
    Rewrite(f);
    Write(f, name);
    Close(f);
  end;
  WriteLn(Abs(FileDateToDateTime(FileAge('a.txt')) - Now) < 1, ' ', FileAge('none'), ' ', FileGetAttr('sub'));
  Search('*', faAnyFile);
  Search('*', 0);
  Search('a*.t?t', faAnyFile);
  Search('sub', faDirectory);
  WriteLn(SetCurrentDir('..'), GetCurrentDir = start, SetCurrentDir('top/a.txt'));
  Search('top/*b*', faDirectory);
  Search('none/*', faAnyFile);
  for name in Names do
    DeleteFile('top/' + name);
  WriteLn(RemoveDir('top/sub'), RemoveDir('top'));
  before := GetTickCount64;
  Sleep(20);
  WriteLn(GetTickCount64 >= before + 19);
end.
