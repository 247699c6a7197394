{ Uses every unit of the runtime, so that compiling this program compiles the library. }
program Runtime;

uses
  CThreads, Modula, Strings, SysUtils, Utf8;

begin
end.
