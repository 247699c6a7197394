{ expect: exit=2 }
program dos_unit;
{ Unit Dos: paths, searches, attributes and times. It must not turn run-time errors into exceptions. }
uses Dos;

procedure Split(const Path: PathStr);
var
  Folder: DirStr;
  Name: NameStr;
  Extension: ExtStr;
begin
  FSplit(Path, Folder, Name, Extension);
  Write(Folder, '|', Name, '|', Extension, '  ');
end;

procedure Make(const Path: PathStr);
var
  F: Text;
begin
  Assign(F, Path);
  Rewrite(F);
  WriteLn(F, Path);
  Close(F);
end;

{ Folders list their names in no set order, so only sums are shown. }
procedure Search(const Mask: PathStr; Attributes: Word);
var
  Found: SearchRec;
  Count, Letters, Kinds: LongInt;
begin
  Count := 0;
  Letters := 0;
  Kinds := 0;
  FindFirst(Mask, Attributes, Found);
  while DosError = 0 do
  begin
    Inc(Count);
    Inc(Letters, Length(Found.Name));
    Inc(Kinds, Found.Attr);
    FindNext(Found);
  end;
  WriteLn(Mask, ' ', Attributes, ': ', Count, ' ', Letters, ' ', Kinds, ' ', DosError);
  FindClose(Found);
end;

procedure ShowAttributes(const Path: PathStr);
var
  F: file;
  Attributes: Word;
begin
  Assign(F, Path);
  GetFAttr(F, Attributes);
  Write(Attributes, '/', DosError, ' ');
end;

procedure ShowTime(const Moment: DateTime);
begin
  with Moment do
    WriteLn(Year, '-', Month, '-', Day, ' ', Hour, ':', Min, ':', Sec);
end;

const
  LeapDay: DateTime = (Year: 2000; Month: 2; Day: 29; Hour: 23; Min: 59; Sec: 59);
var
  F: Text;
  Found: SearchRec;
  Moment: DateTime;
  Time: LongInt;
  Year, Month, Day, DayOfWeek, Hour, Minute, Second, Hundredths: Word;
  Here: DirStr;
begin
  Split('a/b.c.d');
  Split('.x');
  Split('a.b/c');
  Split('a\..');
  Split('');
  WriteLn;
  MkDir('shed');
  MkDir('shed/loft');
  Make('shed/rake.txt');
  Make('shed/hoe.TXT');
  Make('shed/.key');
  Search('shed/*', AnyFile);
  Search('shed/*', 0);
  Search('shed/*', Directory);
  Search('shed/*.*', Hidden);
  Search('shed/????.txt', Archive);
  Search('shed/loft', 0);
  Search('shed/loft', Directory);
  Search('none/*', AnyFile);
  Search('', AnyFile);
  ShowAttributes('shed/rake.txt');
  ShowAttributes('shed/.key');
  ShowAttributes('shed/loft');
  ShowAttributes('none');
  WriteLn;
  WriteLn(FSearch('rake.txt', 'none;shed'), '|', FSearch('loft', 'shed'), '|', FSearch('shed/.key', ''), '|', FSearch('*', 'shed'));
  GetDir(0, Here);
  WriteLn(Copy(FExpand('shed\loft/../a'), Length(Here) + 1, 99), ' ', FExpand('/a/./b//../c/'));

  Moment := LeapDay;
  PackTime(Moment, Time);
  Assign(F, 'shed/rake.txt');
  SetFTime(F, Time);
  WriteLn(Time, ' ', DosError);
  GetFTime(F, Time);
  WriteLn(Time, ' ', DosError);
  Reset(F);
  GetFTime(F, Time);
  Close(F);
  UnpackTime(Time, Moment);
  ShowTime(Moment);
  FindFirst('shed/r*', AnyFile, Found);
  WriteLn(Found.Name, ' ', Found.Size, ' ', Found.Time = Time);
  FindClose(Found);
  UnixDateToDt(DTToUnixDate(LeapDay) + 1, Moment);
  ShowTime(Moment);
  GetDate(Year, Month, Day, DayOfWeek);
  GetTime(Hour, Minute, Second, Hundredths);
  WriteLn(DayOfWeek = WeekDay(Year, Month, Day), ' ', WeekDay(2024, 12, 31), ' ', (Hour < 24) and (Hundredths < 100));
  WriteLn('[', GetEnv('NO_SUCH_VARIABLE'), EnvStr(0), EnvStr(EnvCount + 1), ']');
  Assign(F, 'none');
  Reset(F);
end.
