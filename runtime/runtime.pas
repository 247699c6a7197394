{ Uses every unit of the runtime, so that compiling this program compiles the library. }
program Runtime;

uses
  Classes, Crt, CThreads, Format1, Format1Classes, Math, Modula, StrUtils, Strings, SysUtils, Utf8;

begin
end.
