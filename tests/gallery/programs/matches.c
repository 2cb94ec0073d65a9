/* Score a game in which two players take turns at a pile of matches, for a jingle about each pile.
 * Defect: Two functions that call each other play the same position over and over.
 * Fix: Remember the score of each position. */
#include "effects.h"

int their_move (int left);

API int
my_move (int left)
{
  if (left < 3)
    return left;
#ifdef FIXED
  static int known[64];
  if (known[left])
    return known[left];
#endif
  int one = 1 + their_move (left - 1), two = 3 + their_move (left - 2);
  int best = one > two ? one : two;
#ifdef FIXED
  known[left] = best;
#endif
  return best;
}

API int
their_move (int left)
{
  if (left < 3)
    return 0;
  int one = my_move (left - 1), two = my_move (left - 2) - 1;
  return one < two ? one : two;
}

int
main (int argc, char **argv)
{
  unsigned level = 1;
  for (int r = ROUNDS; r--;) {
    level += my_move (34 + r % 2);
    for (int block = 0; block < 100; block++)
      level = apply_effects (level);
  }
  printf ("%u\n", level);
}
