package reprise.bench.speed.jmh;

/** How long JMH spends on each case, in one fresh JVM. */
public record Effort(int warmUps, int iterations, int iterationMillis) {
  public static final Effort QUICK = new Effort(4, 3, 150);
  public static final Effort FULL = new Effort(3, 5, 1000);

  /** About what a recorded battle takes, which is one iteration of {@link TurnBenchmark}. */
  private static final int BATTLE_MILLIS = 250;

  /** The JIT needs as many to compile the work that only some turns do. */
  private static final int LEAST_WARM_UP_BATTLES = 8;

  public int warmUpBattles() {
    return LEAST_WARM_UP_BATTLES + warmUps * iterationMillis / BATTLE_MILLIS;
  }

  public int battles() {
    return Math.max(iterations, iterations * iterationMillis / BATTLE_MILLIS);
  }
}
