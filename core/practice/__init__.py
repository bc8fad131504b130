"""Generators, exercises, counterexamples, stress runs and test packs."""
