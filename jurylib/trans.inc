{ The settings that checkers written for the Testsys version of testlib start by including. }
{$MODE DELPHI}
{$I+,Q+,R+}
