{ The names of C's types. }
unit CTypes;

interface

{$I ctypes/integers-and-reals.inc}

type
  clongdouble = CExtended;
  pclongdouble = ^clongdouble;

implementation

end.
