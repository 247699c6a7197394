{ Conversions are part of System. This unit exists because programs written for fpc name it in order to get them. }
unit FPWideString;

interface

implementation

uses CWString;

end.
