{ Threads are part of System. This unit exists because programs written for fpc must name it. }
unit CThreads;

interface

implementation

end.
