package ru.ifmo.testlib;

/** Judges one output. It may return its outcome or throw it. */
public interface Checker {
  Outcome test(InStream inf, InStream ouf, InStream ans);
}
