package reprise.internal.weigh;

/** Doubts a path that runs into a wall: for the fact, and for how much of it is blocked. */
public final class WallDoubt implements Difference {
  /** Brings the mere fact of a wall in the way to the size of the other differences. */
  private static final float BLOCKED = 0.2f;

  @Override
  public void write(Paths paths, int first) {
    for (int path = 0; path < paths.size; path++) {
      paths.differences[first][path] = BLOCKED * paths.blocked[path];
      paths.differences[first + 1][path] = paths.blockedFor[path];
    }
  }

  @Override
  public int column(int id) {
    return id == 1 || id == 2 ? id - 1 : -1;
  }
}
