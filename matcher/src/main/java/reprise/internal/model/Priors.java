package reprise.internal.model;

/**
 * What a metric believes of its weights before it has met its enemy. A weight is the hyperbolic
 * sine of an <em>exponent</em>, so that it can pass through 0 and still grows by ratios when large.
 * The exponents are taken to be normally distributed over enemies.
 */
public interface Priors {
  /** Those of a metric that has only {@link Columns#SHIFT}, and leaves that at 0. */
  Priors NONE =
      new Priors() {
        @Override
        public int columns() {
          return 1;
        }

        @Override
        public double mean(int column) {
          return 0;
        }

        @Override
        public double covariance(int one, int other) {
          return 0;
        }
      };

  int columns();

  double mean(int column);

  double covariance(int one, int other);
}
