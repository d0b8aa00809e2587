// Starting a test file takes longer than these tests do, so they all run as one.
import "./_tests/classic.ts";
import "./_tests/hills.ts";
import "./_tests/levels.ts";
import "./_tests/rules.ts";
import "./_tests/solve.ts";
import "./_tests/text.ts";
