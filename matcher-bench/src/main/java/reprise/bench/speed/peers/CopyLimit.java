package reprise.bench.speed.peers;

/**
 * The least that touching every frame can cost: one {@code System.arraycopy} of an {@code int} for
 * each. It shifts one array in place, which is quicker than copying to a second. It searches
 * nothing; its one result is the number that has come through the whole array.
 */
final class CopyLimit implements Contestant.WindowSearch {
  private final int[] values;
  private int newest = -1;

  CopyLimit(int frames) {
    values = new int[frames + 1];
  }

  @Override
  public void append(double velocity, double turnRadians, boolean wallContact) {
    values[0] = ++newest;
  }

  @Override
  public void markBreak() {}

  @Override
  public int search() {
    System.arraycopy(values, 0, values, 1, values.length - 1);
    return 1;
  }

  @Override
  public long frame(int rank) {
    return values[values.length - 1];
  }

  @Override
  public int score(int rank) {
    return 0;
  }
}
