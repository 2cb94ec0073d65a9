static int ids[9000], count;
int more (void), next (void);
int
find (int id)
{
  for (int i = 0; i < count; i++)
    if (ids[i] == id)
      return i;
  return -1;
}
int
main (void)
{
  while (more ())
    find (next ());
}
