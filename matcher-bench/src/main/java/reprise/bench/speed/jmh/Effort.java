package reprise.bench.speed.jmh;

/** How long JMH spends on each case, in one fresh JVM. */
public record Effort(int warmUps, int iterations, int iterationMillis) {
  public static final Effort QUICK = new Effort(4, 3, 150);
  public static final Effort FULL = new Effort(3, 5, 1000);
}
