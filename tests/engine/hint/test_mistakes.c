/* Which wrong bridge a hint names, and the reason that it gives. */
#include "tests/support/engine/hints.h"
#include "tests/support/test.h"

static const struct {
    const char *rows, *bridges, *hint;
} cases[] = {
    {"2.2/.../2.2", "0=1", "remove 0-1 1: -> sealed_group 0 1"},
    {"2.2/.../2.2", "0=1 2=3", "remove 0-1 1: -> sealed_group 0 1"},
    {"3.3/.../1.1", "2-3", "remove 2-3 0: -> sealed_group 2 3"},
    {"2.3/.../..1", "1=2", "remove 1-2 1: -> island_over 2"},
    /* Of two bridges that cross, the wrong one. */
    {"23./1.1/.32", "1-4 2-3", "remove 2-3 0: -> crossing 1 4 2 3"},
    /* An overfull island, where the wrong bridge is not its first. */
    {"3.3/.../1.1", "0-2 2-3", "remove 2-3 0: -> island_over 2"},
    /* No rule is broken yet. */
    {"2.1.2/...../3...3/...../2...1", "1-2",
     "remove 1-2 0: only_neighbor 0-3>=2, capacity 3-4>=1 -> island_under 5"},
    {"2.1.2/...../3...3/...../2...1", "0=3",
     "remove 0-3 1: only_neighbor 1-2>=1, capacity 3-5>=1 -> island_under 4"},
    /* Of two mistakes, the one that breaks a rule. */
    {"2.1.2/...../3...3/...../2...1", "1-2 5=6", "remove 5-6 1: -> island_over 6"},
};

TEST_EACH(a_mistake_is_named_with_its_reason, LENGTH(cases))
{
    ck_assert_str_eq(hint_line(cases[_i].rows, cases[_i].bridges), cases[_i].hint);
}
