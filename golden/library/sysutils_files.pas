program sysutils_files;
{ Files by handle and by name, and making and removing folders. }
{$mode objfpc}{$H+}
uses SysUtils;
var
  handle: THandle;
  text: string;
begin
  WriteLn(DirectoryExists('top'), ForceDirectories('top/sub/'), DirectoryExists('top/sub'), CreateDir('top'));
  WriteLn(FileExists('top'), CreateDir('no/such'), FileCreate('no/such'), FileOpen('top/a', fmOpenRead));
  handle := FileCreate('top/a');
  text := 'abcdef';
  WriteLn(FileWrite(handle, text[1], 6), FileSeek(handle, -2, fsFromEnd), FileTruncate(handle, 5));
  FileClose(handle);
  WriteLn(RenameFile('top/a', 'top/sub/b'), FileExists('top/a'), FileExists('top/sub/b'), RemoveDir('top/sub'));
  handle := FileOpen('top/sub/b', fmOpenRead or fmShareDenyNone);
  FileSeek(handle, 1, fsFromBeginning);
  SetLength(text, FileRead(handle, text[1], 6));
  FileClose(handle);
  WriteLn(text, DeleteFile('top/sub/b'), DeleteFile('top/sub/b'), RemoveDir('top/sub'));
  try
    MkDir('top');
  except
    on e: EInOutError do WriteLn(e.Message);
  end;
  RmDir('top');
  WriteLn(DirectoryExists('top'));
end.
