program posix_calls;
{ The part of BaseUnix, Unix and Errors that needs no real system, and so is also interpreted. }
{$mode objfpc}{$H+}
uses BaseUnix, Unix, Errors, CTypes;

procedure Show(const What: string; Outcome: Int64);
begin
  Write(What, ' ', Outcome);
  if Outcome < 0 then
    Write(' ', StrError(ErrNo));
  WriteLn;
end;

procedure Goodbye;
begin
  WriteLn('added last, run first');
end;

procedure Farewell;
begin
  WriteLn('added first, run last');
end;

var
  Handle: cint;
  Piece: string;
  Letters: array[0..3] of Char;
  Untyped: Pointer;
  Signals: TSigSet;
  Handles: TFDSet;
  Span: TimeSpec;
begin
  AddExitProc(@Farewell);
  AddExitProc(@Goodbye);
  Show('folder', FpMkdir('shelf', &755));
  Show('again', FpMkdir('shelf', &755));
  Handle := FpOpen('shelf/log', O_RDWR or O_CREAT or O_EXCL, &644);
  Piece := 'north east';
  Untyped := PChar(Piece);
  Show('write', FpWrite(Handle, Piece[1], 6) + FpWrite(Handle, Untyped + 6, 4));
  Show('write at', FpPWrite(Handle, PChar('N'), 1, 0));
  Show('read at', FpPRead(Handle, Letters, 4, 6));
  Show(Letters, FpLseek(Handle, 0, SEEK_CUR));
  Show('before the start', FpPRead(Handle, Letters, 4, -1));
  Show('truncate', FpFtruncate(Handle, 5));
  Show('close', FpClose(Handle));
  Show('again', FpClose(Handle));
  Show('only new', FpOpen('shelf/log', O_WRONLY or O_CREAT or O_EXCL));
  Show('below a file', FpOpen('shelf/log/x', O_RDONLY));
  Handle := FpOpen(@PChar('shelf/log')[0], O_WRONLY or O_APPEND or O_CREAT);
  FpWrite(Handle, PChar('ern'), 3);
  FpClose(Handle);
  Show('rename', FpRename('shelf/log', 'shelf/old'));
  Show('exists', FpAccess('shelf/log', F_OK));
  Handle := FpOpen('shelf/old', O_RDONLY);
  SetLength(Piece, FpRead(Handle, Piece[1], Length(Piece)));
  Show(Piece, FpClose(Handle));
  Show('remove', FpRmdir('shelf'));
  Show('unlink', FpUnlink('shelf/old') + FpRmdir('shelf'));

  FpSigEmptySet(Signals);
  FpSigAddSet(Signals, SIGTERM);
  FpSigAddSet(Signals, SIGHUP);
  WriteLn(Signals[0], ' ', FpSigIsMember(Signals, SIGTERM), FpSigDelSet(Signals, SIGTERM), FpSigIsMember(Signals, SIGTERM));
  Show('no such signal', FpSigAddSet(Signals, 0));
  FpFD_ZERO(Handles);
  FpFD_SET(65, Handles);
  WriteLn(Handles[1], ' ', FpFD_ISSET(65, Handles), FpFD_ISSET(64, Handles), FpFD_SET(FD_MAXFDSET, Handles));
  WriteLn(WIfExited($300), WExitStatus($300), WIfSignaled($8B), WTermSig($8B), WIfStopped(W_StopCode(SIGSTOP)));
  WriteLn(FpS_ISDIR(&40755), FpS_ISREG(&40755), FpS_ISLNK(&120777), ' ', StrError(500), ' ', SizeOf(Stat));
  ErrNo := ESysEPIPE;
  Span.tv_sec := 0;
  Span.tv_nsec := 1000;
  WriteLn(FpNanoSleep(@Span, nil), ' ', FpGetErrno, ' ', ArgC, ' ', ArgV[1] = nil, ' ', '\' in AllowDirectorySeparators);
end.
